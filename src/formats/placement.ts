import type { TextSpan, Token } from "../document/document.js";
import { InputError } from "../document/input-error.js";
import { isPunctuation, normalWord } from "../syntax/words.js";
import { alignPieces } from "./alignment.js";
import type { PlacedSentence } from "./assembly.js";
import { coverText, isSpace, trimSpan } from "./coverage.js";
import type { TreebankSentence } from "./ptb.js";

export interface Placement {
  readonly sentences: PlacedSentence[];
  /** Stretches of words between the sentences, which have no tree. */
  readonly unparsed: TextSpan[];
  /** How many trees have no word in the text. They are left out. */
  readonly unplaced: number;
}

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

/** Finds syntax trees in their raw text. Every visible character ends up in a token or in an unparsed stretch. */
export function placeInText(trees: readonly TreebankSentence[], text: string): Placement {
  const words = trees.flatMap((tree) => tree.words);
  const spans = alignPieces(words, text);
  refuseOtherText(words, spans);

  const unparsed: TextSpan[] = [];
  const found: TreebankSentence[] = [];
  const covered: TextSpan[][] = [];
  let run: TextSpan[] = [];
  let runStart = 0;
  let lastEnd = 0;
  const closeRunBefore = (start: number): void => {
    const stretch = wordsBetween(text, lastEnd, start);
    if (!stretch && start < text.length) return;
    covered.push(coverText(run, text, { start: runStart, end: stretch?.start ?? start }));
    if (stretch) unparsed.push(stretch);
    [run, runStart] = [[], stretch?.end ?? start];
  };
  let next = 0;
  for (const tree of trees) {
    const own = withoutStrayEdges(spans.slice(next, (next += tree.words.length)), tree.tags, text);
    const first = own.find(isFound);
    if (!first) continue;
    closeRunBefore(first.start);
    for (const span of own) run.push(span);
    lastEnd = (own.findLast(isFound) ?? first).end;
    found.push(tree);
  }
  closeRunBefore(text.length);
  return { sentences: placeSentences(found, covered.flat()), unparsed, unplaced: trees.length - found.length };
}

function isFound({ start, end }: TextSpan): boolean {
  return start < end;
}

function refuseOtherText(words: readonly string[], spans: readonly TextSpan[]): void {
  const matched = words.filter((word, i) => spans[i].end - spans[i].start === word.length).length;
  if (2 * matched >= words.length) return;
  throw new InputError(
    `the raw text has only ${matched} of the trees' ${words.length} words. Check that it is the same document.`,
  );
}

/** The whole words between two sentences, if there are any. */
function wordsBetween(text: string, start: number, end: number): TextSpan | undefined {
  if (start > 0) while (start < end && !isSpace(text, start)) start++;
  if (end < text.length) while (end > start && !isSpace(text, end - 1)) end--;
  return /[\p{L}\p{N}]/u.test(text.slice(start, end)) ? trimSpan(text, { start, end }) : undefined;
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
