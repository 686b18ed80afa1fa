import type { Sentence, SyntaxNode } from "../document/document.js";
import { isPunctuation } from "./words.js";

export type NodeTest = (node: SyntaxNode, sentence: Sentence) => boolean;

/** `...`: any run of siblings, or none. */
export const GAP = "...";
export type Item = NodeTest | typeof GAP;

/** One enclosing bracket of a pattern, as seen from the capture inside it. Both lists read outwards. */
export interface Frame {
  /** The categories that can pass the test, or undefined for any. */
  readonly labels?: readonly string[];
  readonly test: NodeTest;
  readonly left: readonly Item[];
  readonly right: readonly Item[];
}

/** A tree pattern, arranged to be matched outwards from its capture: the run of siblings between `<` and `>`. */
export interface Pattern {
  /** The categories that the capture can start with, or undefined for any. */
  readonly labels?: readonly string[];
  readonly first: NodeTest;
  readonly rest: readonly Item[];
  /** Innermost first; at least one. */
  readonly frames: readonly Frame[];
}

/** The way from the root to a node: each ancestor, and which of its children is the next step. */
export interface Trail {
  readonly ancestors: SyntaxNode[];
  readonly indexes: number[];
}

/** The most items in one bracket: a match in progress keeps one bit for each, and one for the end. */
export const MOST_ITEMS = 30;

/** The most siblings in one unit. Without a bound, each bracket that never closes would be followed to the end. */
const LONGEST_CAPTURE = 200;

/** If the capture can start at the trail's end, the index of the sibling after the shortest one; otherwise -1. */
export function matchPattern(pattern: Pattern, { ancestors, indexes }: Trail, sentence: Sentence): number {
  const { frames } = pattern;
  const last = ancestors.length - 1;
  if (frames.length > ancestors.length || !frames[0].test(ancestors[last], sentence)) return -1;
  const end = matchCapture(pattern, ancestors[last].children, indexes[last], sentence);
  if (end < 0) return -1;
  for (let up = 0; up < frames.length; up++) {
    const { test, left, right } = frames[up];
    const node = ancestors[last - up];
    const index = indexes[last - up];
    if (up > 0 && !(test(node, sentence) && matchToEdge(right, node.children, index + 1, 1, sentence))) return -1;
    if (!matchToEdge(left, node.children, index - 1, -1, sentence)) return -1;
  }
  return end;
}

export function matchChildren(items: readonly Item[], node: SyntaxNode, sentence: Sentence): boolean {
  return matchToEdge(items, node.children, 0, 1, sentence);
}

/** The end of the shortest capture from `start` that the rest of its bracket can follow, or -1. */
function matchCapture(pattern: Pattern, siblings: readonly SyntaxNode[], start: number, sentence: Sentence): number {
  const { first, rest, frames } = pattern;
  if (!first(siblings[start], sentence)) return -1;
  const complete = 1 << rest.length;
  for (let end = start + 1, states = passGaps(rest, 1); ; end++) {
    if (states & complete && matchToEdge(frames[0].right, siblings, end, 1, sentence)) return end;
    states &= ~complete;
    if (states === 0 || end === siblings.length || end - start === LONGEST_CAPTURE) return -1;
    states = advance(rest, states, siblings[end], sentence);
  }
}

/** Whether the items account for every sibling from `at` onwards, in the direction of `step`. */
function matchToEdge(
  items: readonly Item[],
  siblings: readonly SyntaxNode[],
  at: number,
  step: 1 | -1,
  sentence: Sentence,
): boolean {
  const complete = 1 << items.length;
  const isOpenEnded = items.at(-1) === GAP;
  let states = passGaps(items, 1);
  for (; states !== 0 && at >= 0 && at < siblings.length; at += step) {
    if (isOpenEnded && states & complete) return true;
    states = advance(items, states, siblings[at], sentence);
  }
  return (states & complete) !== 0;
}

/**
 * Reads one sibling in every way at once (Thompson 1968), so that nothing backtracks. Bit `i` of `states` says that
 * the first `i` items can account for the siblings so far. Punctuation may always be passed over.
 */
function advance(items: readonly Item[], states: number, node: SyntaxNode, sentence: Sentence): number {
  let next = isPunctuation(node.label) ? states : 0;
  for (let i = 0; i < items.length; i++) {
    if ((states & (1 << i)) === 0) continue;
    const item = items[i];
    if (item === GAP) next |= 1 << i;
    else if (item(node, sentence)) next |= 2 << i;
  }
  return passGaps(items, next);
}

/** A gap may be empty, so whatever reaches one also gets past it. */
function passGaps(items: readonly Item[], states: number): number {
  for (let i = 0; i < items.length; i++) if (items[i] === GAP && states & (1 << i)) states |= 2 << i;
  return states;
}
