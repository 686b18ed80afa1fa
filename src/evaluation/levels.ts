/** The seven levels of LeThanh, Abeysinghe and Huyck (2004), section 4. */
import sortedLastIndex from "lodash/sortedLastIndex.js";
import { byPosition, bySpan, countMatches, withLabel } from "./counts.js";
import type { Counts, Order } from "./counts.js";
import { placeCombinations } from "./positions.js";
import type { Edges, PlacedCombination, PlacedTree } from "./positions.js";

export const LEVELS = [
  "level1",
  "level2",
  "level3",
  "level4a",
  "level4b",
  "level5",
  "level6",
  "level7a",
  "level7b",
] as const;
export type Level = (typeof LEVELS)[number];

export interface TreePair {
  readonly gold: PlacedTree;
  readonly predicted: PlacedTree;
}

/** The two trees in the paper's 22 relations, and in its 14. */
export interface PaperPairs {
  readonly in22: TreePair;
  readonly in14: TreePair;
}

const spans: Order<PlacedCombination> = (a, b) => bySpan(a, b) || a.split - b.split;
const nuclearity = withLabel(spans, "nuclearity");
const relation = withLabel(nuclearity, "relation");

/**
 * Levels 1 to 4 need the sentences, and levels 4 and 7 the paper's relations. Given those, levels 3 and 6 take their
 * nuclearity from them too, so that each level only adds a condition to the one before.
 */
export function countLevels(pair: TreePair, paper?: PaperPairs, sentences?: Edges): Partial<Record<Level, Counts>> {
  const [joins, joins14] = [paper?.in22 ?? pair, paper?.in14 ?? pair].map(({ gold, predicted }) => ({
    gold: placeCombinations(gold),
    predicted: placeCombinations(predicted),
  }));
  const count = (
    { gold, predicted }: typeof joins,
    order: Order<PlacedCombination>,
    keep: (join: PlacedCombination) => boolean = () => true,
  ): Counts => countMatches(gold.filter(keep), predicted.filter(keep), order);

  const textLevels = {
    level5: count(joins, spans),
    level6: count(joins, nuclearity),
    ...(paper && { level7a: count(joins, relation), level7b: count(joins14, relation) }),
  };
  if (!sentences) return textLevels;

  const sentenceEdges = new Set(sentences);
  const inner = ({ edges }: PlacedTree): number[] => edges.slice(1, -1).filter((edge) => !sentenceEdges.has(edge));
  const inSentence = ({ start, end }: PlacedCombination): boolean =>
    end <= (sentences[sortedLastIndex(sentences, start)] ?? Infinity);
  return {
    level1: countMatches(inner(pair.gold), inner(pair.predicted), byPosition),
    level2: count(joins, spans, inSentence),
    level3: count(joins, nuclearity, inSentence),
    ...(paper && { level4a: count(joins, relation, inSentence), level4b: count(joins14, relation, inSentence) }),
    ...textLevels,
  };
}
