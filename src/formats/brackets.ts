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
const SPACE = 32;
const BANNER = /\*x\*.*|#.*|\.START/y;

/** Yields each outermost bracket of a Penn Treebank file, and skips the banners and comments between them. */
export function* readBrackets(source: string, warn?: Warn): Generator<Bracket> {
  const open: Bracket[] = [];
  let warned = false;
  let at = 0;
  const refuse = (problem: string, offset: number): never => {
    throw new InputError(problem, placeAt(source, offset));
  };
  // Some parsers leave an opening bracket unescaped inside a word, as in `(NN owner(s)`; a label never holds one.
  const takeWord = (stop: number): string => {
    const start = at;
    for (let c = source.charCodeAt(at); c > SPACE && c !== CLOSE && c !== stop; c = source.charCodeAt(at)) at++;
    return source.slice(start, at);
  };

  while (at < source.length) {
    const c = source.charCodeAt(at);
    if (c <= SPACE) {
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
      open[open.length - 1].children.push(takeWord(CLOSE));
    } else if (isUnescapedBracket(source, at, open.at(-1))) {
      open[open.length - 1].children.push(source[at++]);
    } else if (c === OPEN) {
      if (open.length === LIMITS.syntaxDepth) {
        refuse(`brackets nest deeper than the limit of ${LIMITS.syntaxDepth}. Is a closing bracket missing?`, at);
      }
      const offset = at++;
      while (source.charCodeAt(at) <= SPACE) at++;
      const bracket: Bracket = { label: takeWord(OPEN), offset, children: [] };
      open.at(-1)?.children.push(bracket);
      open.push(bracket);
    } else {
      at++;
      const closed = open.pop() as Bracket;
      if (open.length === 0) yield closed;
    }
  }
  if (open.length > 0) {
    refuse("the tree that opens here never closes. Add the missing ')', or get the whole file.", open[0].offset);
  }
}

/** `(-LRB- ()` and `(-RRB- ))`: a bracket that is all that a tag holds. */
function isUnescapedBracket(source: string, at: number, parent: Bracket | undefined): boolean {
  return (
    source.charCodeAt(at + 1) === CLOSE &&
    source.charCodeAt(at - 1) <= SPACE &&
    parent?.children.length === 0 &&
    parent.label !== "" &&
    (source.charCodeAt(at) === OPEN ? !/^(ROOT|TOP)$/.test(parent.label) : !/^(ROOT|TOP|S|X)$/.test(parent.label))
  );
}
