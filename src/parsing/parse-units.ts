import type { RstTree } from "../document/analysis.js";
import { bestTrees } from "./best-trees.js";
import type { Recognizer } from "./recognizer.js";
import { searchText } from "./text-search.js";

export interface SearchOptions {
  readonly beam: number;
  readonly trees: number;
  readonly explain: boolean;
}

/** The best trees over a text's EDUs, given the break level before each. Fewer come back only if no more exist. */
export function parseUnits(levels: readonly number[], recognizer: Recognizer, options: SearchOptions): RstTree[] {
  const search = (beam: number): RstTree[] =>
    bestTrees(searchText(levels, recognizer, beam), recognizer, options.trees, options.explain);
  const trees = search(options.beam);
  // A short text under a narrow beam can run out of trees that a wider one would find.
  return trees.length < options.trees ? search(Math.max(options.beam, 2 * options.trees)) : trees;
}
