import type { RstTree } from "../../document/analysis.js";
import { combinations } from "../../document/rst-tree.js";
import type { Combination } from "../../document/rst-tree.js";
import { eduNode } from "../forest.js";
import type { Subtree } from "../recognizer.js";

/** One merge of a gold tree, as the search would meet it. */
export interface GoldJoin {
  readonly left: Subtree;
  readonly right: Subtree;
  readonly result: Subtree;
  /** The gold combination at the same split. Its span differs where a block forced the tree. */
  readonly gold: Combination;
}

/**
 * The gold tree as near as the blocks allow, children before parents: annotators often attach across a paragraph's
 * edge, which the search never does. Every split keeps its relation and, within one level, its rank.
 */
export function goldJoins(tree: RstTree, levels: readonly number[]): GoldJoin[] {
  const joins: GoldJoin[] = [];
  const order = combinations(tree).sort((a, b) => levels[a.splitEdu] - levels[b.splitEdu]);
  const startingAt: Subtree[] = levels.map((_, edu) => eduNode(edu));
  const endingAt: Subtree[] = [startingAt[0], ...startingAt];
  for (const gold of order) {
    const [left, right] = [endingAt[gold.splitEdu], startingAt[gold.splitEdu]];
    const { nuclearity } = gold;
    const { headEdu } = nuclearity === "SN" ? right : left;
    const result = { startEdu: left.startEdu, endEdu: right.endEdu, headEdu, nuclearity };
    startingAt[result.startEdu] = endingAt[result.endEdu] = result;
    joins.push({ left, right, result, gold });
  }
  return joins;
}
