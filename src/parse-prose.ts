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

type BareSentence = Pick<ParsedSentence, "words" | "spans">;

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
  const sentences = passages.flatMap((passage) => {
    const { spans } = passage;
    if (isSplit && spans.length <= LONGEST_GIVEN_SENTENCE) return cutAt(passage, [0]);
    const splitter = loadSentenceSplitter();
    const odds = splitter
      .odds(passage)
      .map((own, i) => (further ? (own + further[startToken + i]) / 2 : own) + (hint?.(spans[i].start) ?? 0));
    startToken += spans.length;
    return cutAt(passage, splitter.cut(passage, odds));
  });
  return parseSentences(sentences);
}

/** For text that has no layout to speak of, such as the words between two given trees. */
export function parsePassage(passage: PlacedPassage): ParsedSentence[] {
  const splitter = loadSentenceSplitter();
  return parseSentences(cutAt(passage, splitter.cut(passage, splitter.odds(passage))));
}

export function tagWords(words: readonly string[]): readonly string[] {
  return loadSyntaxModel().tag(words);
}

function cutAt({ words, spans }: PlacedPassage, starts: readonly number[]): BareSentence[] {
  if (words.length === 0) return [];
  return starts.map((start, i) => ({
    words: words.slice(start, starts[i + 1]),
    spans: spans.slice(start, starts[i + 1]),
  }));
}

/** All are tagged before any is parsed, so that each network in turn has the processor's cache to itself. */
function parseSentences(sentences: readonly BareSentence[]): ParsedSentence[] {
  const tags = sentences.map(({ words }) => tagWords(words));
  return sentences.map(({ words, spans }, i) => ({
    words,
    tags: tags[i],
    tree: loadSyntaxModel().parse(words, tags[i]),
    spans,
  }));
}
