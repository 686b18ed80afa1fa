/** Parseval for RST trees, in the three forms that papers report: Morey et al. (2017), Marcu's, and isanlp's. */
import { SPAN } from "../document/analysis.js";
import { byPosition, bySpan, countMatches, withLabel } from "./counts.js";
import type { Counts } from "./counts.js";
import type { TreePair } from "./levels.js";
import { placeCombinations } from "./positions.js";
import type { PlacedCombination } from "./positions.js";

export const PARSEVAL_MEASURES = [
  "originalSeg",
  "originalSpan",
  "originalNuc",
  "originalRel",
  "originalFull",
  "marcuSpan",
  "marcuNuc",
  "marcuRel",
  "marcuFull",
  "isanlpSeg",
  "isanlpSpan",
  "isanlpNuc",
  "isanlpRel",
  "isanlpFull",
] as const;
export type ParsevalMeasure = (typeof PARSEVAL_MEASURES)[number];

/** A labelled span. */
interface Item {
  readonly start: number;
  readonly end: number;
  readonly nuclearity: string;
  readonly relation: string;
}

/** Each inner node, the root included. */
const originalItems = (join: PlacedCombination): Item[] => [join];

/** Each node but the root, leaves included, with its own role and its relation to its parent. */
const marcuItems = ({ start, split, end, nuclearity, relation }: PlacedCombination): Item[] => [
  { start, end: split, nuclearity: nuclearity[0], relation: nuclearity === "NS" ? SPAN : relation },
  { start: split, end, nuclearity: nuclearity[1], relation: nuclearity === "SN" ? SPAN : relation },
];

/** isanlp_rst and DMRST know an EDU by its last token, so a node starts where its first EDU ends. */
const isanlpItems = (join: PlacedCombination): Item[] => [{ ...join, start: join.firstEduEnd }];

const byNuclearity = withLabel<Item>(bySpan, "nuclearity");
const byRelation = withLabel<Item>(bySpan, "relation");
const byBoth = withLabel(byNuclearity, "relation");

export function countParseval({ gold, predicted }: TreePair): Record<ParsevalMeasure, Counts> {
  const joins = [gold, predicted].map(placeCombinations);
  const count = (itemsOf: (join: PlacedCombination) => Item[]): Counts[] => {
    const [wanted, found] = joins.map((side) => side.flatMap(itemsOf));
    return [bySpan, byNuclearity, byRelation, byBoth].map((order) => countMatches(wanted, found, order));
  };
  const [originalSpan, originalNuc, originalRel, originalFull] = count(originalItems);
  const [marcuSpan, marcuNuc, marcuRel, marcuFull] = count(marcuItems);
  const [isanlpSpan, isanlpNuc, isanlpRel, isanlpFull] = count(isanlpItems);
  const originalSeg = countMatches(gold.edges.slice(1, -1), predicted.edges.slice(1, -1), byPosition);
  const isanlpSeg = countMatches(gold.edges.slice(1), predicted.edges.slice(1), byPosition);
  return {
    ...{ originalSeg, originalSpan, originalNuc, originalRel, originalFull },
    ...{ marcuSpan, marcuNuc, marcuRel, marcuFull },
    ...{ isanlpSeg, isanlpSpan, isanlpNuc, isanlpRel, isanlpFull },
  };
}

/** Original Parseval's Rel, relation by relation. */
export function countRelations({ gold, predicted }: TreePair): { relation: string; counts: Counts }[] {
  const joins = [gold, predicted].map(placeCombinations);
  return [...new Set(joins.flat().map((join) => join.relation))].map((relation) => {
    const [wanted, found] = joins.map((side) => side.filter((join) => join.relation === relation));
    return { relation, counts: countMatches(wanted, found, byRelation) };
  });
}
