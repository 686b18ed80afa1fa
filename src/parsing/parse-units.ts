import type { RstTree } from "../document/analysis.js";
import { InputError } from "../document/input-error.js";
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
  if (levels.length === 0) throw new InputError("the document has no words. Give at least one sentence.");
  const search = (beam: number): RstTree[] =>
    bestTrees(searchText(levels, recognizer, beam), recognizer, options.trees, options.explain);
  const trees = search(options.beam);
  // A beam of n paths finds n trees, or all that exist. A narrower one nearly always does too, so it is tried first.
  return trees.length < options.trees && options.beam < options.trees ? search(options.trees) : trees;
}
