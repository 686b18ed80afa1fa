/** Whether a parser's confidences can be taken at their word. */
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
