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
function exceeds(content: string, pattern: RegExp, most: number): boolean {
  let count = 0;
  pattern.lastIndex = 0;
  if (content.length > most) while (count <= most && pattern.test(content)) count++;
  return count > most;
}

/** The search keeps all that it scores until the last tree is built. */
export function refuseLargeSearch(edus: number, beam: number, trees: number): void {
  if (edus > LIMITS.edusTimesTrees) throw tooLong(`${LIMITS.edusTimesTrees} EDUs`);
  const check = (name: string, value: number, limit: number): void => {
    if (edus * value <= limit) return;
    const most = Math.floor(limit / edus);
    throw new InputError(`for ${edus} EDUs, the limit of ${name} is ${most}. Ask for less, or split the document.`);
  };
  check("trees", trees, LIMITS.edusTimesTrees);
  check("beam", beam, LIMITS.edusTimesBeam);
}

function tooLong(limit: string): InputError {
  return new InputError(`longer than the limit of ${limit} in one document. Split it into documents.`);
}
