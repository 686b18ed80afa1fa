import type { Recipe } from "./ranker.js";

/** For text of any kind. */
export const GENERAL: Recipe = {
  groups: ["flow", "parser", "grid", "pdtb/Type+Arg+Sal"],
  shares: [1, 0.05, 0.05, 0.05],
};

/** For one kind of text, whose wording has conventions of its own. */
export const OWN_KIND: Recipe = {
  groups: [...GENERAL.groups, "wording"],
  shares: [1, 0.1, 0.2, 0.2, 4],
};

/** For rated texts. Raters answer to the quality of the writing more than to the order of the sentences. */
export const RATED: Recipe = {
  groups: ["style", "phrasing", "flow", "grid"],
  shares: [1, 8, 0.1, 0.1],
  costFactor: 0.1,
};

/** An experiment chooses among these on inner folds. The first wins a tie. */
export const CANDIDATES: ReadonlyMap<string, Recipe> = new Map([
  ["general and much wording", OWN_KIND],
  ["general and some wording", { ...OWN_KIND, shares: [1, 0.1, 0.2, 0.2, 0.7] }],
  ["general", GENERAL],
]);
