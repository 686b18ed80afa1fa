import { expect, test } from "@jest/globals";
import { pairedBootstrap } from "../../src/evaluation/bootstrap.js";
import type { Counts } from "../../src/evaluation/counts.js";

const outOf100 = (correct: number): Counts => ({ correct, gold: 100, predicted: 100 });
const documents = (...pairs: [number, number][]): [Counts, Counts][] =>
  pairs.map(([first, second]) => [outOf100(first), outOf100(second)]);

test("a system does not differ from itself", () => {
  expect(pairedBootstrap(documents([20, 20], [80, 80]))).toEqual({ difference: 0, interval: [0, 0], p: 1 });
});

test("a small steady lead is significant, however much the documents vary", () => {
  const result = pairedBootstrap(documents([12, 10], [92, 90], [52, 50], [32, 30]));
  expect(result?.difference).toBe(2);
  expect(result?.p).toBeLessThan(0.001);
});

test("p approaches the exact share of resamples", () => {
  // The resampled differences are 30, 10, 10 and -10, and two of the four lie at least 10 from the observed 10.
  const result = pairedBootstrap(documents([80, 50], [40, 50]));
  expect(result).toMatchObject({ difference: 10, interval: [-10, 30] });
  expect(result?.p).toBeCloseTo(0.5, 1);
});

test("the seed alone decides the samples", () => {
  const data = documents([80, 50], [40, 50], [61, 57], [33, 35]);
  const [first, again, other] = [1, 1, 2].map((seed) => pairedBootstrap(data, { samples: 1000, seed }));
  expect(again).toEqual(first);
  expect(other).not.toEqual(first);
});

test("one document gives no test", () => {
  expect(pairedBootstrap(documents([80, 50]))).toBeNull();
});
