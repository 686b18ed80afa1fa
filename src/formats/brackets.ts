import { describe, InputError, placeAt } from "../document/input-error.js";
import type { Warn } from "../document/input-error.js";
import { LIMITS } from "../document/limits.js";

/** `(LABEL child ...)` as it stands in a treebank file. A string child is a word. */
export interface Bracket {
  readonly label: string;
  readonly offset: number;
  readonly children: (Bracket | string)[];
}

const OPEN = 40;
const CLOSE = 41;
const LABEL = /[^\s()]*/y;
const BANNER = /\*x\*.*|#.*|\.START/y;

/** The labels of the bracket that parsers and treebanks put around a whole tree. */
export const WRAPPERS: ReadonlySet<string> = new Set(["", "ROOT", "TOP"]);

/** Yields each outermost bracket of a Penn Treebank file, and skips the banners and comments between them. */
export function* readBrackets(source: string, warn?: Warn): Generator<Bracket> {
  const open: Bracket[] = [];
  let warned = false;
  let words = 0;
  let at = 0;
  const refuse = (problem: string, offset: number): never => {
    throw new InputError(problem, placeAt(source, offset));
  };
  const refuseUnclosed = (): never =>
    refuse("the tree that opens here never closes. Add the missing ')', or get the whole file.", open[0].offset);
  // A word may hold an unescaped opening bracket, as in `(NN owner(s)`, and CoreNLP puts no-break spaces inside words.
  const takeWord = (stop: number): string => {
    const start = at;
    for (; at < source.length; at++) {
      const c = source.charCodeAt(at);
      if (isAsciiSpace(c) || c === CLOSE || c === stop || (c === OPEN && isSpaceAt(source, at - 1))) break;
    }
    return source.slice(start, at).trimEnd();
  };
  const addWord = (word: string): void => {
    open[open.length - 1].children.push(word);
    if (++words <= LIMITS.sentenceTokens) return;
    const problem = `this tree has more words than the limit of ${LIMITS.sentenceTokens}. Give one tree a sentence.`;
    refuse(problem, open[0].offset);
  };

  while (at < source.length) {
    const c = source.charCodeAt(at);
    if (isSpaceAt(source, at)) {
      at++;
    } else if (open.length === 0 && c !== OPEN) {
      if (c === CLOSE) refuse("this bracket closes nothing. Remove it, or write a bracket in a word as -RRB-.", at);
      BANNER.lastIndex = at;
      if (BANNER.test(source)) {
        at = BANNER.lastIndex;
        continue;
      }
      if (!warned) warn?.(describe("text outside the trees is skipped.", placeAt(source, at)));
      warned = true;
      takeWord(OPEN);
    } else if (c !== OPEN && c !== CLOSE) {
      addWord(takeWord(CLOSE));
    } else if (isUnescapedBracket(source, at, open.at(-1))) {
      addWord(source[at++]);
    } else if (c === OPEN) {
      if (open.length === LIMITS.syntaxDepth) {
        refuse(`brackets nest deeper than the limit of ${LIMITS.syntaxDepth}. Is a closing bracket missing?`, at);
      }
      const offset = at++;
      while (isSpaceAt(source, at)) at++;
      LABEL.lastIndex = at;
      const [label] = LABEL.exec(source) as RegExpExecArray;
      at += label.length;
      // A wrapper at the margin starts a new tree. Reading on could let a later surplus bracket merge the two.
      if (WRAPPERS.has(label) && source[offset - 1] === "\n" && open[0]?.children.length > 0) refuseUnclosed();
      const bracket: Bracket = { label, offset, children: [] };
      open.at(-1)?.children.push(bracket);
      open.push(bracket);
    } else {
      at++;
      const closed = open.pop() as Bracket;
      if (open.length > 0) continue;
      words = 0;
      yield closed;
    }
  }
  if (open.length > 0) refuseUnclosed();
}

/** `(-LRB- ()` and `(-RRB- ))`: a bracket that is all that a tag holds. */
function isUnescapedBracket(source: string, at: number, parent: Bracket | undefined): boolean {
  return (
    source.charCodeAt(at + 1) === CLOSE &&
    isSpaceAt(source, at - 1) &&
    parent?.children.length === 0 &&
    !WRAPPERS.has(parent.label)
  );
}

/** Other control characters are not space here: treebanks of web text have words that consist of them. */
function isAsciiSpace(code: number): boolean {
  return code === 32 || (code >= 9 && code <= 13);
}

function isSpaceAt(source: string, at: number): boolean {
  const code = source.charCodeAt(at);
  return isAsciiSpace(code) || (code > 127 && /\s/.test(source[at]));
}
