/** From tokens to sentences with syntax trees. */
import type { TokenPlace } from "./document/document.js";
import type { PlacedPassage, Prose } from "./formats/prose.js";
import type { TreebankSentence } from "./formats/ptb.js";
import { loadSentenceSplitter } from "./syntax/sentence-splitter.js";
import type { SentenceEvidence } from "./syntax/sentence-splitter.js";
import { loadSyntaxModel } from "./syntax/syntax-model.js";

export interface ParsedSentence extends TreebankSentence {
  readonly spans: readonly TokenPlace[];
}

/** A given sentence with more tokens is split all the same, which keeps its tree within the limit on depth. */
const LONGEST_GIVEN_SENTENCE = 500;

export async function parseProse(prose: Prose, evidence?: SentenceEvidence): Promise<ParsedSentence[]> {
  const { text, passages, isSplit, hint } = prose;
  const further = isSplit
    ? undefined
    : await evidence?.(
        text,
        passages.map(({ spans }) => spans),
      );
  let startToken = 0;
  return passages.flatMap((passage) => {
    const { spans } = passage;
    if (isSplit && spans.length <= LONGEST_GIVEN_SENTENCE) return parseSentences(passage, [0]);
    const splitter = loadSentenceSplitter();
    const odds = splitter
      .odds(passage)
      .map((own, i) => (further ? (own + further[startToken + i]) / 2 : own) + (hint?.(spans[i].start) ?? 0));
    startToken += spans.length;
    return parseSentences(passage, splitter.cut(passage, odds));
  });
}

/** For text that has no layout to speak of, such as the words between two given trees. */
export function parsePassage(passage: PlacedPassage): ParsedSentence[] {
  const splitter = loadSentenceSplitter();
  return parseSentences(passage, splitter.cut(passage, splitter.odds(passage)));
}

export function tagWords(words: string[]): readonly string[] {
  return loadSyntaxModel().tag(words);
}

function parseSentences(passage: PlacedPassage, starts: readonly number[]): ParsedSentence[] {
  if (passage.words.length === 0) return [];
  return starts.map((start, i) => {
    const words = passage.words.slice(start, starts[i + 1]);
    const tags = tagWords(words);
    return {
      words,
      tags,
      tree: loadSyntaxModel().parse(words, tags),
      spans: passage.spans.slice(start, starts[i + 1]),
    };
  });
}
