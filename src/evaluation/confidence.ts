/** Whether a parser's confidences can be taken at their word. */
import { combinations } from "../document/rst-tree.js";
import { calibrationError } from "../learning/logistic.js";
import type { TreePair } from "./levels.js";
import { placeCombinations } from "./positions.js";
import type { PlacedCombination } from "./positions.js";

/** For each predicted combination, whether the gold tree has its span, nuclearity and relation: Parseval's Full. */
export function judgeRelations({ gold, predicted }: TreePair): boolean[] {
  const keyOf = ({ start, end, nuclearity, relation }: PlacedCombination): string =>
    [start, end, nuclearity, relation].join();
  const wanted = new Set(placeCombinations(gold).map(keyOf));
  return placeCombinations(predicted).map((join) => wanted.has(keyOf(join)));
}

/** The expected calibration error, or null unless every predicted relation has a confidence. */
export function confidenceError(pairs: readonly TreePair[]): number | null {
  const confidences = pairs.flatMap(({ predicted }) =>
    combinations(predicted.tree).map(({ confidence }) => confidence ?? NaN),
  );
  if (confidences.length === 0 || confidences.some(Number.isNaN)) return null;
  return calibrationError(confidences, pairs.flatMap(judgeRelations));
}
