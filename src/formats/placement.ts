import type { TextSpan, Token } from "../document/document.js";
import { describe, InputError, placeAt } from "../document/input-error.js";
import type { Warn } from "../document/input-error.js";
import { phraseNode, wordNode } from "../syntax/nodes.js";
import { isPunctuation, normalWord } from "../syntax/words.js";
import { alignPieces } from "./alignment.js";
import type { PlacedSentence } from "./assembly.js";
import { coverText } from "./coverage.js";
import { plainLayout } from "./layout.js";
import type { TreebankSentence } from "./ptb.js";
import { isSpace, looseWords } from "./white-space.js";

/** A sentence with a span for each word, and its extent: from the first word that the text has to the last. */
interface Located extends TextSpan {
  readonly sentence: TreebankSentence;
  readonly spans: readonly TextSpan[];
}

const WORDLIKE = /[\p{L}\p{N}]/u;

/** Gives each word of the sentences its span; `spans` runs through all of them. */
export function placeSentences(sentences: readonly TreebankSentence[], spans: readonly TextSpan[]): PlacedSentence[] {
  let next = 0;
  return sentences.map(({ words, tags, tree }) => ({
    tree,
    tokens: words.map((word, i): Token => {
      const { start, end } = spans[next++];
      return { start, end, word: normalWord(word), tag: tags[i] };
    }),
  }));
}

/**
 * Finds syntax trees in their raw text. The text rules: each of its visible characters ends up in a token, words
 * between the trees become flat sentences, and a tree of which it has no word is left out.
 */
export function placeInText(trees: readonly TreebankSentence[], text: string, warn?: Warn): PlacedSentence[] {
  const words = trees.flatMap((tree) => tree.words);
  const spans = alignPieces(words, text);
  checkAgreement(words, spans, text, warn);

  const located: Located[] = [];
  const unparsed: Located[] = [];
  const keepWordsBefore = (end: number): void => {
    const gap = { start: located.at(-1)?.end ?? 0, end };
    const loose = looseWords(text, gap, { left: located.length > 0, right: end < text.length });
    for (const flat of flatSentences(text, loose)) {
      located.push(flat);
      unparsed.push(flat);
    }
  };
  let next = 0;
  for (const sentence of trees) {
    const own = withoutStrayEdges(spans.slice(next, (next += sentence.words.length)), sentence.tags, text);
    const found = own.filter(({ start, end }) => start < end);
    if (found.length === 0) continue;
    keepWordsBefore(found[0].start);
    located.push({ sentence, spans: own, start: found[0].start, end: found[found.length - 1].end });
  }
  keepWordsBefore(text.length);
  if (unparsed.length > 0) {
    const count = unparsed.reduce((sum, flat) => sum + flat.spans.length, 0);
    const problem = `no tree has the words here (${count} in the whole text). They are kept, but not split into clauses.`;
    warn?.(describe(problem, placeAt(text, unparsed[0].start)));
  }

  // Sentences share the text out first, so that a word that the text lacks cannot take its neighbour's.
  const regions = coverText(located, text, { start: 0, end: text.length });
  return placeSentences(
    located.map(({ sentence }) => sentence),
    located.flatMap((one, i) => coverText(one.spans, text, regions[i])),
  );
}

function checkAgreement(words: readonly string[], spans: readonly TextSpan[], text: string, warn?: Warn): void {
  const lengthOf = (i: number): number => spans[i].end - spans[i].start;
  const matched = words.filter((word, i) => lengthOf(i) === word.length).length;
  if (2 * matched < words.length) {
    throw new InputError(
      `the raw text has only ${matched} of the trees' ${words.length} words. Check that it is the same document.`,
    );
  }
  const lacking = [...words.keys()].filter((i) => 2 * lengthOf(i) <= words[i].length && WORDLIKE.test(words[i]));
  if (lacking.length === 0) return;
  const [first] = lacking;
  const problem = `the raw text lacks the trees' word "${words[first].slice(0, 40)}" (${lacking.length} in all)`;
  warn?.(describe(`${problem}. The output follows the raw text.`, placeAt(text, spans[first].start)));
}

/** One sentence without syntax for each paragraph of a stretch, unless the stretch is only punctuation. */
function flatSentences(text: string, stretch: TextSpan): Located[] {
  if (!WORDLIKE.test(text.slice(stretch.start, stretch.end))) return [];
  return plainLayout(text, stretch).map(({ start, end }) => {
    const matches = [...text.slice(start, end).matchAll(/\S+/g)];
    const words = matches.map(([word]) => word);
    const spans = matches.map(({ 0: word, index }) => ({ start: start + index, end: start + index + word.length }));
    const leaves = words.map((_, i) => wordNode("X", i));
    return { start, end, spans, sentence: { words, tags: words.map(() => "X"), tree: phraseNode("X", leaves) } };
  });
}

/**
 * Treebanks sometimes give a quotation mark to the wrong sentence. Punctuation at a sentence's edge that stands apart
 * from it and touches the neighbouring text gives its span up to that text.
 */
function withoutStrayEdges(spans: TextSpan[], tags: readonly string[], text: string): TextSpan[] {
  const last = spans.length - 1;
  const touches = (offset: number): boolean => offset >= 0 && offset < text.length && !isSpace(text, offset);
  const release = (i: number, inside: number, outside: number): void => {
    if (isPunctuation(tags[i]) && touches(outside) && !touches(inside)) spans[i] = { start: 0, end: 0 };
  };
  if (last > 0) {
    release(last, spans[last].start - 1, spans[last].end);
    release(0, spans[0].end, spans[0].start - 1);
  }
  return spans;
}
