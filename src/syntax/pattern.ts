import type { Sentence, SyntaxNode } from "../document/document.js";
import { isPunctuation } from "./words.js";

export type NodeTest = (node: SyntaxNode, sentence: Sentence) => boolean;

/** `...`: any run of siblings, or none. */
export const GAP = "...";
export type Item = NodeTest | typeof GAP;

/** One enclosing bracket of a pattern, as seen from the capture inside it. Both lists read outwards. */
export interface Frame {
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

/** If the capture can start at the trail's end, the index of the sibling after it; otherwise -1. */
export function matchPattern(pattern: Pattern, { ancestors, indexes }: Trail, sentence: Sentence): number {
  const { frames } = pattern;
  const last = ancestors.length - 1;
  if (frames.length > ancestors.length || !frames[0].test(ancestors[last], sentence)) return -1;
  const siblings = ancestors[last].children;
  if (!pattern.first(siblings[indexes[last]], sentence)) return -1;
  const end = matchRun(pattern.rest, siblings, indexes[last] + 1, 1, false, sentence);
  if (end === NO_MATCH) return -1;
  for (let up = 0; up < frames.length; up++) {
    const { test, left, right } = frames[up];
    const node = ancestors[last - up];
    const index = indexes[last - up];
    if (
      (up > 0 && !test(node, sentence)) ||
      matchRun(left, node.children, index - 1, -1, true, sentence) === NO_MATCH ||
      matchRun(right, node.children, up === 0 ? end : index + 1, 1, true, sentence) === NO_MATCH
    ) {
      return -1;
    }
  }
  return end;
}

export function matchChildren(items: readonly Item[], node: SyntaxNode, sentence: Sentence): boolean {
  return matchRun(items, node.children, 0, 1, true, sentence) !== NO_MATCH;
}

const NO_MATCH = -2;

/**
 * Wildcard matching over siblings, from `at` in the direction of `step`; gives the index after the match. Punctuation
 * that the items do not name is passed over. Only the latest gap ever needs to grow, so nothing is exponential.
 */
function matchRun(
  items: readonly Item[],
  siblings: readonly SyntaxNode[],
  at: number,
  step: 1 | -1,
  toEdge: boolean,
  sentence: Sentence,
): number {
  let next = 0;
  let afterGap = -1;
  let gapEnd = 0;
  for (;;) {
    const inside = at >= 0 && at < siblings.length;
    if (next === items.length && (!toEdge || !inside || afterGap === next)) return at;
    const item = next < items.length ? items[next] : undefined;
    if (item === GAP) {
      afterGap = ++next;
      gapEnd = at;
    } else if (!inside) {
      return NO_MATCH;
    } else if (item?.(siblings[at], sentence)) {
      next++;
      at += step;
    } else if (next !== afterGap && isPunctuation(siblings[at].label)) {
      at += step;
    } else if (afterGap >= 0) {
      next = afterGap;
      at = gapEnd += step;
    } else {
      return NO_MATCH;
    }
  }
}
