import { dot, forEachDifference, NEGLIGIBLE, trainRankingSvm } from "../learning/ranking-svm.js";
import type { Item, Preference, SparseVector } from "../learning/ranking-svm.js";
import type { Evidence, Group } from "./evidence.js";

/** A text's features, numbered. */
export type Sample = ReadonlyMap<Group, SparseVector>;
export type Pair = readonly [better: Sample, worse: Sample];

/** Which features a ranker has, and how they are weighed. */
export interface Recipe {
  readonly groups: readonly Group[];
  /**
   * Each group's share in the squared distance between two texts. Without it the features count as they are, as in
   * the paper.
   */
  readonly shares?: readonly number[];
  /** A multiple of SVMlight's default C. Default: 1. */
  readonly costFactor?: number;
}

/** Groups of a few measures in units of their own, each of which is scaled alone. */
const MEASURES: ReadonlySet<Group> = new Set(["flow", "parser", "style"]);

/** Numbers the features of many texts, and trains and applies linear rankers over them. */
export class FeatureSpace {
  readonly names: string[] = [];
  private readonly groups: Group[] = [];
  private readonly indices = new Map<string, number>();

  sample(evidence: Evidence, groups: readonly Group[]): Sample {
    return new Map(
      groups.map((group) => {
        const features = evidence.features(group);
        const vector = { indices: new Int32Array(features.size), values: new Float64Array(features.size) };
        let at = 0;
        features.forEach((value, name) => {
          vector.indices[at] = this.indices.get(name) ?? this.define(name, group);
          vector.values[at++] = value;
        });
        return [group, vector];
      }),
    );
  }

  /** A weight for each of `names`. */
  train(pairs: readonly Pair[], recipe: Recipe): Float64Array {
    const preferences = pairs.map(([better, worse]): Preference => [itemOf(better, recipe), itemOf(worse, recipe)]);
    const metric = recipe.shares && this.balance(preferences, recipe.groups, recipe.shares);
    return trainRankingSvm(preferences, this.names.length, { costFactor: recipe.costFactor, metric });
  }

  private define(name: string, group: Group): number {
    this.indices.set(name, this.names.length);
    this.groups.push(group);
    return this.names.push(name) - 1;
  }

  private balance(
    preferences: readonly Preference[],
    groups: readonly Group[],
    shares: readonly number[],
  ): Float64Array {
    const squares = new Float64Array(this.names.length);
    forEachDifference(preferences, squares.length, (_, index, value) => (squares[index] += value * value));
    const totals = new Map(groups.map((group, at) => [group, { share: shares[at], square: 0, count: 0 }]));
    squares.forEach((square, index) => {
      const total = square > 0 && totals.get(this.groups[index]);
      if (!total) return;
      total.square += square;
      total.count++;
    });
    return squares.map((square, index) => {
      const total = square > 0 && totals.get(this.groups[index]);
      if (!total) return 0;
      return total.share / (MEASURES.has(this.groups[index]) ? square * total.count : total.square);
    });
  }
}

export function itemOf(sample: Sample, { groups }: Recipe): Item {
  return groups.flatMap((group) => sample.get(group) ?? []);
}

/** Whether each pair is ranked rightly. A tie is not a win. */
export function wins(pairs: readonly Pair[], recipe: Recipe, weights: Float64Array): boolean[] {
  return pairs.map(([better, worse]) =>
    beats(dot(weights, itemOf(better, recipe)), dot(weights, itemOf(worse, recipe))),
  );
}

export function beats(score: number, other: number): boolean {
  return score > other + NEGLIGIBLE;
}
