import type { SyntaxNode } from "../../document/document.js";
import { hashString, mix } from "../../learning/hashing.js";
import { phraseNode, sharedLabel, wordNode } from "../nodes.js";
import { isNoun, isPunctuation, isVerb } from "../words.js";

/**
 * The transition system of Cross and Huang (2016). A stack of spans covers the words read so far. Each step labels the
 * top span or leaves it bare, and then shifts the next word or combines the two top spans. A sentence of n words takes
 * 2n - 1 steps, and every sequence of legal steps gives a tree.
 */
export const SHIFT = 0;
export const COMBINE = 1;
/** Added to `SHIFT` or `COMBINE`. */
export const LABEL = 2;
export const MOVES = 4;

/** A part of speech, or a chain of phrases over the same words, outermost first: `S VP`. */
export interface Category {
  readonly chain: readonly string[];
  readonly hash: number;
  /** How strongly a child of this category claims to supply its parent's verb, and its noun. */
  readonly verbRank: number;
  readonly nounRank: number;
}

const VERB_RANKS: ReadonlyMap<string, number> = new Map(
  Object.entries({ MD: 4, TO: 4, VP: 3, S: 2, SQ: 2, SINV: 2, SBARQ: 2, SBAR: 1 }),
);
const NOUN_WORD = 6;
const NOUN_RANKS: ReadonlyMap<string, number> = new Map(
  Object.entries({ PRP: 5, NP: 5, NX: 5, CD: 4, QP: 4, JJ: 3, JJR: 3, JJS: 3, ADJP: 3, S: 2, VP: 2, PP: 2 }),
);

export function category(name: string): Category {
  const chain = name.split(" ").map(sharedLabel);
  const [top] = chain;
  return {
    chain,
    hash: hashString(name),
    verbRank: isVerb(top) ? 4 : (VERB_RANKS.get(top) ?? 0),
    nounRank: isNoun(top) ? NOUN_WORD : isPunctuation(top) ? 0 : (NOUN_RANKS.get(top) ?? 1),
  };
}

const NO_FUNCTIONS: readonly string[] = [];

/** A word, a phrase, or a run of children that await their parent. It is also the stack, of which it is the top. */
export class Span {
  /** Set for a phrase. */
  label: Category | undefined = undefined;
  functions: readonly string[] = NO_FUNCTIONS;
  /** What a parent would see: the first and last child that this span gives it, and a hash of them all. */
  first: number = 0;
  last: number = 0;
  children: number = 0;
  /** For a phrase, the hash of its own children. */
  inside: number = 0;
  /** The tokens of the verb that shows the tense, or -1, and of the main noun or other content word. */
  verb: number = -1;
  verbRank: number = 0;
  noun: number = -1;
  nounRank: number = 0;
  depth: number = 0;

  private constructor(
    readonly startToken: number,
    readonly endToken: number,
    readonly below: Span | undefined,
    readonly left: Span | undefined,
    readonly right: Span | undefined,
  ) {}

  static shift(below: Span | undefined, tag: Category): Span {
    const token = below ? below.endToken : 0;
    const span = new Span(token, token + 1, below, undefined, undefined);
    span.verb = span.noun = token;
    return span.standAs(tag);
  }

  /** The stack must hold two spans. */
  combine(): Span {
    const left = this.below as Span;
    const span = new Span(left.startToken, this.endToken, left.below, left, this);
    const verbal = this.verbRank > left.verbRank ? this : left;
    const nominal = this.nounRank > left.nounRank || this.nounRank === NOUN_WORD ? this : left;
    span.first = left.first;
    span.last = this.last;
    span.children = mix(left.children, this.children);
    span.verb = verbal.verb;
    span.verbRank = verbal.verbRank;
    span.noun = nominal.noun;
    span.nounRank = nominal.nounRank;
    span.depth = Math.max(left.depth, this.depth);
    return span;
  }

  labelled(label: Category, functions: readonly string[]): Span {
    const span = new Span(this.startToken, this.endToken, this.below, this.left, this.right);
    span.label = label;
    span.functions = functions;
    span.inside = this.children;
    span.verb = this.verb;
    span.noun = this.noun;
    span.depth = this.depth + label.chain.length;
    return span.standAs(label);
  }

  private standAs({ hash, verbRank, nounRank }: Category): this {
    this.first = this.last = this.children = hash;
    this.verbRank = verbRank;
    this.nounRank = nounRank;
    if (verbRank === 0) this.verb = -1;
    return this;
  }
}

export function isLegal(move: number, top: Span, length: number): boolean {
  return move & COMBINE ? top.below !== undefined : top.endToken < length;
}

/** Recurses once for each labelled span, and never along a run of children. */
export function treeOf(span: Span, tags: readonly string[]): SyntaxNode {
  let children: SyntaxNode[] = [];
  if (!span.right) children.push(wordNode(tags[span.startToken], span.startToken));
  const pending = span.right ? [span.right, span.left] : [];
  for (let part = pending.pop(); part; part = pending.pop()) {
    if (part.label || !part.right) children.push(treeOf(part, tags));
    else pending.push(part.right, part.left);
  }
  const chain = span.label?.chain ?? [];
  for (let i = chain.length - 1; i >= 0; i--) {
    children = [phraseNode(chain[i], children, i === 0 ? span.functions : undefined)];
  }
  return children[0];
}
