import { seededRandom, shuffle } from "./random.js";

export interface SparseVector {
  /** Distinct, in any order. */
  readonly indices: Int32Array;
  readonly values: Float64Array;
}

/** The features of one item, in parts that share no index, so that several models can share a part. */
export type Item = readonly SparseVector[];

export type Preference = readonly [better: Item, worse: Item];

export interface SvmOptions {
  /** C, the price of a unit of slack. Default: SVMlight's, the inverse square of the differences' mean length. */
  readonly cost?: number;
  /** Multiplies the cost. Default: 1. */
  readonly costFactor?: number;
  /** For each feature, the square of a factor by which to scale it. The weights apply to unscaled features. */
  readonly metric?: Float64Array;
  /** Training ends when the projected gradients lie this close together. Default: 0.1, as in LIBLINEAR. */
  readonly tolerance?: number;
}

const MAX_EPOCHS = 200;

/**
 * The linear ranking SVM of Joachims (2002). It minimises |w|²/2 + C Σ max(0, 1 - w·(better - worse)), by the dual
 * coordinate descent with shrinking of Hsieh et al. (2008). The same preferences always give the same weights.
 */
export function trainRankingSvm(
  preferences: readonly Preference[],
  dimension: number,
  { cost, costFactor = 1, metric = new Float64Array(dimension).fill(1), tolerance = 0.1 }: SvmOptions = {},
): Float64Array {
  const squares = new Float64Array(preferences.length);
  forEachDifference(preferences, dimension, (pair, index, value) => (squares[pair] += metric[index] * value * value));
  const meanLength = squares.reduce((total, square) => total + Math.sqrt(square), 0) / squares.length;
  const limit = costFactor * (cost ?? meanLength ** -2);

  const weights = new Float64Array(dimension);
  const alphas = new Float64Array(preferences.length);
  const random = seededRandom(1);
  const all = [...preferences.keys()].filter((pair) => squares[pair] > 0);
  let active = all;
  let [ceiling, floor] = [Infinity, -Infinity];
  for (let epoch = 0; epoch < MAX_EPOCHS; epoch++) {
    const sawAll = active.length === all.length;
    let [highest, lowest] = [0, 0];
    active = shuffle(active, random).filter((pair) => {
      const [better, worse] = preferences[pair];
      const alpha = alphas[pair];
      const gradient = dot(weights, better) - dot(weights, worse) - 1;
      if (alpha === 0 && gradient >= 0) return gradient <= ceiling;
      if (alpha === limit && gradient <= 0) return gradient >= floor;
      highest = Math.max(highest, gradient);
      lowest = Math.min(lowest, gradient);
      alphas[pair] = Math.min(limit, Math.max(0, alpha - gradient / squares[pair]));
      addScaled(weights, better, alphas[pair] - alpha, metric);
      addScaled(weights, worse, alpha - alphas[pair], metric);
      return true;
    });
    const settled = highest - lowest <= tolerance;
    if (settled && sawAll) break;
    if (settled) active = all;
    ceiling = settled || highest === 0 ? Infinity : highest;
    floor = settled || lowest === 0 ? -Infinity : lowest;
  }
  return weights;
}

export function dot(weights: Float64Array, item: Item): number {
  let total = 0;
  for (const { indices, values } of item) {
    for (let i = 0; i < indices.length; i++) total += weights[indices[i]] * values[i];
  }
  return total;
}

/** Differences below this are rounding errors: the same sum, taken in another order. */
export const NEGLIGIBLE = 1e-10;

/** Visits each feature in which the two items of a preference differ. */
export function forEachDifference(
  preferences: readonly Preference[],
  dimension: number,
  visit: (pair: number, index: number, difference: number) => void,
): void {
  const difference = new Float64Array(dimension);
  const ones = new Float64Array(dimension).fill(1);
  preferences.forEach(([better, worse], pair) => {
    addScaled(difference, better, 1, ones);
    addScaled(difference, worse, -1, ones);
    for (const { indices } of [...better, ...worse]) {
      for (let i = 0; i < indices.length; i++) {
        const index = indices[i];
        if (Math.abs(difference[index]) > NEGLIGIBLE) visit(pair, index, difference[index]);
        difference[index] = 0;
      }
    }
  });
}

function addScaled(weights: Float64Array, item: Item, factor: number, metric: Float64Array): void {
  for (const { indices, values } of item) {
    for (let i = 0; i < indices.length; i++) weights[indices[i]] += factor * metric[indices[i]] * values[i];
  }
}
