import { expect, test } from "@jest/globals";
import { trainRankingSvm } from "../../src/learning/ranking-svm.js";
import type { Item, Preference } from "../../src/learning/ranking-svm.js";

const ROWS = [
  [1, 0, 2, 0.5],
  [0, 1, 1, 0],
  [2, 1, 0, 1],
  [0.5, 2, 1, 1.5],
  [1, 1, 1, 0],
  [0, 0, 3, 1],
];
/** They hold cycles, so no weights satisfy them all. */
const ORDERED = [
  [0, 1],
  [0, 2],
  [3, 1],
  [2, 4],
  [4, 5],
  [5, 3],
  [1, 2],
];

const item = (row: number[]): Item => [{ indices: Int32Array.from(row.keys()), values: Float64Array.from(row) }];
const preferences = (rows: number[][]): Preference[] => ORDERED.map(([a, b]) => [item(rows[a]), item(rows[b])]);
const near = (values: ArrayLike<number>) => Array.from(values, (value) => expect.closeTo(value, 4));

// SciPy 1.17's SLSQP on the primal problem and scikit-learn 1.9's LinearSVC on the differences both give these.
test.each([
  [0.1, [0, -0.2, 0.3, 0]],
  [2, [0.21477, 0.10738, 0.73826, 0.30872]],
])("with C = %d it finds the weights that independent solvers find", (cost, weights) => {
  expect([...trainRankingSvm(preferences(ROWS), 4, { cost, tolerance: 1e-7 })]).toEqual(near(weights));
});

test("a metric is the same as scaling the features", () => {
  const scales = [3, 1, 0.5, 2];
  const options = { cost: 0.1, tolerance: 1e-7 };
  const scaled = trainRankingSvm(preferences(ROWS.map((row) => row.map((x, i) => x * scales[i]))), 4, options);
  const metric = Float64Array.from(scales, (scale) => scale ** 2);
  expect([...trainRankingSvm(preferences(ROWS), 4, { ...options, metric })]).toEqual(
    near(scaled.map((w, i) => w * scales[i])),
  );
});

test("the default C makes the features' unit irrelevant", () => {
  const small = trainRankingSvm(preferences(ROWS.map((row) => row.map((x) => x / 100))), 4, { tolerance: 1e-7 });
  expect([...trainRankingSvm(preferences(ROWS), 4, { tolerance: 1e-7 })]).toEqual(near(small.map((w) => w / 100)));
});

test("items that do not differ teach nothing", () => {
  expect([...trainRankingSvm([[item([1, 2]), item([1, 2])]], 2)]).toEqual([0, 0]);
});
