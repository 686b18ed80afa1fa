import type { TextSpan, Token, TokenPlace } from "../document/document.js";
import { describe, InputError, placeAt } from "../document/input-error.js";
import type { Warn } from "../document/input-error.js";
import { isPunctuation, normalWord } from "../syntax/words.js";
import { alignPieces } from "./alignment.js";
import type { PlacedSentence } from "./assembly.js";
import { coverText } from "./coverage.js";
import type { TreebankSentence } from "./ptb.js";
import { isSpace, looseWords, paragraphBreaks } from "./white-space.js";

/** A sentence with a span for each word, and its extent: from the first word that the text has to the last. */
interface Located extends TextSpan {
  readonly sentence: TreebankSentence;
  readonly spans: readonly TextSpan[];
}

/** Finds the sentences in a stretch of the text, and their trees. */
type SpanParser = (span: TextSpan) => (TreebankSentence & { readonly spans: readonly TextSpan[] })[];

const WORDLIKE = /[\p{L}\p{N}]/u;

/** Gives each word of the sentences its span; `spans` runs through all of them. */
export function placeSentences(sentences: readonly TreebankSentence[], spans: readonly TokenPlace[]): PlacedSentence[] {
  let next = 0;
  return sentences.map(({ words, tags, tree }) => ({
    tree,
    tokens: words.map((word, i): Token => {
      const { start, end, outer } = spans[next++];
      const token = { start, end, word: normalWord(word), tag: tags[i] };
      return outer ? { ...token, outer } : token;
    }),
  }));
}

/**
 * Finds syntax trees in their raw text. The text rules: each of its visible characters ends up in a token, words
 * between the trees get theirs from `parse`, and a tree of which it has no word is left out.
 */
export function placeInText(
  trees: readonly TreebankSentence[],
  text: string,
  parse: SpanParser,
  warn?: Warn,
): { sentences: TreebankSentence[]; spans: TextSpan[] } {
  const words = trees.flatMap((tree) => tree.words);
  const spans = alignPieces(words, text);
  checkAgreement(words, spans, text, warn);

  const located: Located[] = [];
  const unparsed: Located[] = [];
  const keepWordsBefore = (end: number): void => {
    const gap = { start: located.at(-1)?.end ?? 0, end };
    const loose = looseWords(text, gap, { left: located.length > 0, right: end < text.length });
    for (const found of sentencesIn(text, loose, parse)) {
      located.push(found);
      unparsed.push(found);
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
    const count = unparsed.reduce((sum, { spans }) => sum + spans.length, 0);
    const problem = `no tree has the words here (${count} in the whole text). rhetor's own parser supplies their trees.`;
    warn?.(describe(problem, placeAt(text, unparsed[0].start)));
  }

  // Sentences share the text out first, so that a word that the text lacks cannot take its neighbour's.
  const regions = coverText(located, text, { start: 0, end: text.length });
  return {
    sentences: located.map(({ sentence }) => sentence),
    spans: located.flatMap((one, i) => coverText(one.spans, text, regions[i])),
  };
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

/** The sentences in each paragraph of a stretch, unless the paragraph is only punctuation. */
function sentencesIn(text: string, stretch: TextSpan, parse: SpanParser): Located[] {
  return [stretch.start, ...paragraphBreaks(text, stretch)]
    .map((start, i, starts) => ({ start, end: starts[i + 1] ?? stretch.end }))
    .filter(({ start, end }) => WORDLIKE.test(text.slice(start, end)))
    .flatMap((paragraph) => parse(paragraph))
    .map(({ spans, ...sentence }) => ({ sentence, spans, start: spans[0].start, end: spans[spans.length - 1].end }));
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
