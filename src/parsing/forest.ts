import type { Subtree } from "./recognizer.js";

/** A subtree with all the ways of building it that the search has scored. */
export interface ForestNode extends Subtree {
  /** Empty for an EDU. */
  readonly hypotheses: Hypothesis[];
  /** The hypothesis of its best derivation, and that derivation's total score, once its block is searched. */
  best: Hypothesis | undefined;
  total: number;
}

/** A scored proposal to join two adjacent subtrees. */
export interface Hypothesis {
  readonly left: ForestNode;
  readonly right: ForestNode;
  readonly heuristicScore: number;
  readonly blockLevelScore: number;
}

export function eduNode(edu: number): ForestNode {
  return {
    startEdu: edu,
    endEdu: edu + 1,
    headEdu: edu,
    nuclearity: undefined,
    hypotheses: [],
    best: undefined,
    total: 0,
  };
}

export function totalOf({ left, right, heuristicScore, blockLevelScore }: Hypothesis): number {
  return left.total + right.total + heuristicScore + blockLevelScore;
}

/** Finds a node's best derivation; its parts must be settled. Ties go to the right-branching one. */
export function settle(node: ForestNode): void {
  for (const hypothesis of node.hypotheses) {
    const total = totalOf(hypothesis);
    if (!node.best || total > node.total || (total === node.total && hypothesis.left.endEdu < node.best.left.endEdu)) {
      node.best = hypothesis;
      node.total = total;
    }
  }
}
