import type { Sentence, SyntaxNode, Token } from "../document/document.js";
import { isPunctuation, isVerb } from "../syntax/words.js";
import { ruleBoundaries } from "./segmenter.js";
import type { Split } from "./split.js";

/** A place before a token where an EDU may start. */
export interface Gap {
  readonly token: number;
  /** The grammar's rule for a boundary here, if it has one. */
  readonly rule: string | undefined;
  readonly followsRule: boolean;
  readonly precedesRule: boolean;
  /** The lowest phrase that holds the tokens on both sides. */
  readonly parent: SyntaxNode;
  readonly grandparent: SyntaxNode | undefined;
  /** The children of `parent` on each side, passing over punctuation. */
  readonly left: SyntaxNode;
  readonly right: SyntaxNode;
  /** `right`, or if that is a single word, the child after it. */
  readonly next: SyntaxNode;
  /** How far ahead the next verb, comma or colon is. */
  readonly verbDistance: number;
}

const NEVER_FIRST: ReadonlySet<string> = new Set([",", ".", "-RRB-", "POS", "RP"]);
const MODIFIERS: ReadonlySet<string> = new Set(["DT", "PRP$", "POS", "HYPH", "JJ", "IN", "TO", "MD", "$", "NNP"]);
const MODIFIED: ReadonlySet<string> = new Set(["NN", "NNS", "NNP", "NNPS", "JJ", "CD", "VB", "HYPH"]);

/** A sentence's gaps, in order. Those inside simple phrases are left out. */
export function findGaps(sentence: Sentence, splits: readonly Split[]): Gap[] {
  const { tokens, tree } = sentence;
  const rules = new Array<string | undefined>(tokens.length + 1);
  for (const { token, rule } of ruleBoundaries(sentence, splits)) rules[token] = rule;
  const gaps: Gap[] = [];
  let verbAt = 0;

  const addGap = (parent: SyntaxNode, index: number, grandparent: SyntaxNode | undefined): void => {
    const token = parent.children[index].startToken;
    const rule = rules[token];
    const { tag } = tokens[token];
    if (rule === undefined && (NEVER_FIRST.has(tag) || (MODIFIED.has(tag) && MODIFIERS.has(tokens[token - 1].tag))))
      return;
    while (verbAt < token || (verbAt < tokens.length && !isVerbOrPause(tokens[verbAt]))) verbAt++;
    const rightIndex = phraseFrom(parent, index, 1);
    const right = parent.children[rightIndex];
    gaps.push({
      token,
      rule,
      followsRule: rules[token - 1] !== undefined,
      precedesRule: rules[token + 1] !== undefined,
      parent,
      grandparent,
      left: parent.children[phraseFrom(parent, index - 1, -1)],
      right,
      next: right.children.length === 0 ? parent.children[phraseFrom(parent, rightIndex + 1, 1)] : right,
      verbDistance: verbAt - token,
    });
  };
  const visit = (parent: SyntaxNode, grandparent: SyntaxNode | undefined): void => {
    for (let index = 0; index < parent.children.length; index++) {
      const child = parent.children[index];
      if (index > 0) addGap(parent, index, grandparent);
      if (child.children.length > 0) visit(child, parent);
    }
  };
  visit(tree, undefined);
  return gaps;
}

function isVerbOrPause({ tag }: Token): boolean {
  return isVerb(tag) || tag === "MD" || tag === "," || tag === ":";
}

/** The index of a child, or if that is punctuation, of the one beyond it. */
function phraseFrom({ children }: SyntaxNode, index: number, step: number): number {
  const last = children.length - 1;
  return Math.max(0, Math.min(last, isPunctuation(children[Math.min(index, last)].label) ? index + step : index));
}
