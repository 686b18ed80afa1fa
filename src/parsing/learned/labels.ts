import type { Inventory, Nuclearity } from "../../document/analysis.js";

/** One output of the labeller. */
export interface Label {
  readonly nuclearity: Nuclearity;
  readonly relation: string;
  /** Labels of one nuclearity and one class of relations share this number, which is below the number of labels. */
  readonly group: number;
}

export interface RankedLabel {
  readonly index: number;
  /** That of the label's whole group. */
  readonly probability: number;
  readonly score: number;
}

export const NUCLEARITIES: readonly Nuclearity[] = ["NS", "SN", "NN"];

/** The distinct labels of some combinations, in an order that depends on their names alone. */
export function collectLabels(seen: readonly Omit<Label, "group">[], classOf: (relation: string) => string): Label[] {
  const distinct = [...new Map(seen.map((one) => [`${one.relation} ${one.nuclearity}`, one]))];
  const labels = distinct.sort(([a], [b]) => (a < b ? -1 : 1)).map(([, label]) => label);
  const groups = labels.map(({ nuclearity, relation }) => `${nuclearity} ${classOf(relation)}`);
  return labels.map(({ nuclearity, relation }, i) => ({ nuclearity, relation, group: groups.indexOf(groups[i]) }));
}

export function inventoryOf(labels: readonly Label[]): Inventory {
  const named = (isMultinuclear: boolean): string[] => [
    ...new Set(
      labels.filter(({ nuclearity }) => (nuclearity === "NN") === isMultinuclear).map(({ relation }) => relation),
    ),
  ];
  return { mononuclear: named(false), multinuclear: named(true), signalTypes: [] };
}

/** Scratch space: the sum and the highest of each group's probabilities, and each label's share of its group's. */
let [totals, peaks, shares]: Float64Array[] = [0, 1, 2].map(() => new Float64Array(0));

/**
 * The `count` best labels. Kindred relations split the vote, so a group is chosen first, by its summed probability, and
 * then a label in it.
 */
export function rankLabels(labels: readonly Label[], probabilities: Float64Array, count: number): RankedLabel[] {
  if (totals.length < labels.length) [totals, peaks, shares] = [0, 1, 2].map(() => new Float64Array(labels.length));
  totals.fill(0);
  peaks.fill(0);
  for (let index = 0; index < labels.length; index++) {
    const { group } = labels[index];
    totals[group] += probabilities[index];
    if (probabilities[index] > peaks[group]) peaks[group] = probabilities[index];
  }
  for (let index = 0; index < labels.length; index++) {
    const { group } = labels[index];
    shares[index] = (totals[group] * probabilities[index]) / (peaks[group] || 1);
  }
  const ranked: RankedLabel[] = [];
  while (ranked.length < Math.min(count, labels.length)) {
    let index = 0;
    for (let i = 1; i < labels.length; i++) if (shares[i] > shares[index]) index = i;
    ranked.push({ index, probability: totals[labels[index].group], score: Math.log(shares[index] + Number.MIN_VALUE) });
    shares[index] = -1;
  }
  return ranked;
}
