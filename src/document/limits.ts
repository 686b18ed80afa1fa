import { InputError } from "./input-error.js";

/** Input past these limits is refused at once. Each lies well above real use. */
export const LIMITS = {
  /** Bytes in one file. */
  fileBytes: 64 * 1024 * 1024,
  /** Characters of text or Markdown in one document. */
  characters: 10_000_000,
  /** Words and punctuation marks in one document. At the limit, parsing fits in a heap of 2 GB. */
  tokens: 1_000_000,
  /** Brackets open at once in a syntax tree. */
  syntaxDepth: 1000,
  /** Tokens in one given syntax tree. */
  sentenceTokens: 20_000,
  /** Marks of emphasis, links and quotation between two blank lines of Markdown. */
  markdownMarks: 10_000,
  /** Of these, the marks of emphasis that have no partner, or other emphasis inside. */
  markdownUnpaired: 1000,
  /** HTML comments and declarations, link targets and backticks left open between two blank lines. */
  markdownUnclosed: 100,
  /** Spaces before a list's or a quotation's mark, and marks of emphasis in a row before a word. */
  markdownRun: 400,
  /** Lists and quotations that open on one line of Markdown. */
  markdownDepth: 99,
  /** Paths in the beam. */
  beam: 1000,
  /** Trees for one document. */
  trees: 1000,
  /** A document's EDUs times its trees, and times the beam. With its cues, an EDU takes 2 KB in each tree. */
  edusTimesTrees: 300_000,
  edusTimesBeam: 5_000_000,
  /** The same for its words, which can be counted before any work is done. */
  wordsTimesTrees: 2_000_000,
  wordsTimesBeam: 30_000_000,
} as const;

/** Close to the tokenizer's count, and many times faster. */
const WORD_OR_MARK = /[\p{L}\p{N}\p{M}]{1,200}|\S/gu;

export function refuseLongText(text: string): void {
  if (text.length > LIMITS.characters) throw tooLong(`${LIMITS.characters} characters`);
  refuseManyTokens(text, WORD_OR_MARK);
}

/** `token` is a global pattern that matches once for each. */
export function refuseManyTokens(content: string, token: RegExp): void {
  if (exceeds(content, token, LIMITS.tokens)) throw tooLong(`${LIMITS.tokens} words and punctuation marks`);
}

/** `edu` is a global pattern that matches once for each, in each of a document's trees. */
export function refuseManyEdus(content: string, edu: RegExp): void {
  if (exceeds(content, edu, LIMITS.edusTimesTrees)) throw tooLong(`${LIMITS.edusTimesTrees} EDUs`);
}

/** Counts before any reader builds anything. */
export function exceeds(content: string, pattern: RegExp, most: number): boolean {
  return content.length > most && countUpTo(content, pattern, most + 1) > most;
}

function countUpTo(content: string, pattern: RegExp, most: number): number {
  let count = 0;
  for (pattern.lastIndex = 0; count < most && pattern.test(content);) count++;
  return count;
}

/** `word` is a global pattern that matches once for each. */
export function refuseSearchOfManyWords(content: string, word: RegExp, beam: number, trees: number): void {
  if (content.length * trees <= LIMITS.wordsTimesTrees && content.length * beam <= LIMITS.wordsTimesBeam) return;
  const words = countUpTo(content, word, LIMITS.tokens);
  refuseProduct(words, "words", trees, "trees", LIMITS.wordsTimesTrees);
  refuseProduct(words, "words", beam, "beam", LIMITS.wordsTimesBeam);
}

/** The search keeps all that it scores until the last tree is built. */
export function refuseLargeSearch(edus: number, beam: number, trees: number): void {
  if (edus > LIMITS.edusTimesTrees) throw tooLong(`${LIMITS.edusTimesTrees} EDUs`);
  refuseProduct(edus, "EDUs", trees, "trees", LIMITS.edusTimesTrees);
  refuseProduct(edus, "EDUs", beam, "beam", LIMITS.edusTimesBeam);
}

function refuseProduct(size: number, unit: string, value: number, name: string, limit: number): void {
  if (size * value <= limit) return;
  const most = Math.floor(limit / size);
  throw new InputError(`for ${size} ${unit}, the limit of ${name} is ${most}. Ask for less, or split the document.`);
}

function tooLong(limit: string): InputError {
  return new InputError(`longer than the limit of ${limit} in one document. Split it into documents.`);
}
