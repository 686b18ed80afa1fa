import { expect, test } from "@jest/globals";
import fc from "fast-check";
import { runExperiment } from "../../src/coherence-experiment.js";
import { families } from "../../src/coherence/folds.js";
import { permutations, reordered } from "../../src/coherence/reordering.js";
import { signTest, spearman } from "../../src/coherence/statistics.js";
import { trialOf } from "../../src/coherence/trials.js";
import { seededRandom } from "../../src/learning/random.js";
import { loadParser } from "../../src/parser.js";
import { read, readReports, REPORTS } from "./texts.js";

const parser = await loadParser("rules");
const reports = await readReports();

test("permutations are distinct, never the original, and all that exist if those are few", () => {
  const property = fc.property(
    fc.integer({ min: 1, max: 7 }),
    fc.integer({ min: 1, max: 30 }),
    fc.nat(),
    (size, count, seed) => {
      const original = [...Array(size).keys()];
      const orders = permutations(size, count, seededRandom(seed));
      const possible = original.reduce((product, n) => product * (n + 1), 1) - 1;
      expect(new Set([original, ...orders].map(String)).size).toBe(Math.min(count, possible) + 1);
      for (const order of orders) expect(order.toSorted()).toEqual(original);
    },
  );
  fc.assert(property, { seed: 1 });
});

test("a reordered text is one paragraph whose tokens still point at their words", async () => {
  const { text, tokens, blocks } = reordered(await read("Rain\n\nIt rained\nall day. We left."), [2, 0, 1]);
  expect(text).toBe("We left. Rain It rained all day.");
  expect(tokens.map(({ start, end }) => text.slice(start, end).toLowerCase())).toEqual(tokens.map(({ word }) => word));
  expect(blocks).toMatchObject([{ kind: "paragraph", endSentence: 3 }]);
});

test("dropping an opening shortens given permutations, and leaves out those that become the original or each other", () => {
  const given = new Map([
    [
      "mill",
      [
        [1, 0, 2, 3],
        [0, 2, 1, 3],
        [2, 1, 0, 3],
        [3, 0, 1, 2],
      ],
    ],
  ]);
  const { original, orders } = trialOf(reports[0], { permutations: given, dropOpening: /pounds/ });
  expect(original.text).toMatch(/^However/);
  expect(orders).toEqual([
    [1, 0, 2],
    [2, 0, 1],
  ]);
});

test("given permutations that do not fit a text are refused", () => {
  expect(() => trialOf(reports[0], { permutations: new Map([["mill", [[1, 0, 2]]]]) })).toThrow(
    "mill: this text has 4",
  );
  expect(() => trialOf(reports[0], { permutations: new Map() })).toThrow("no permutations are given");
});

test("boilerplate does not make texts near-duplicates", async () => {
  const notice = "This report is preliminary and may well contain some errors.";
  const texts = await Promise.all(
    [...Array(12).keys()].map((n) => read(`${notice} ${n} boats left dock ${n} on day ${n}.`)),
  );
  expect(new Set(families(texts)).size).toBe(12);
});

test("cross-validation keeps near-duplicates in one fold, and learns the texts' convention", async () => {
  const update = await read(`${REPORTS[0]} Nobody rebuilt it.`, "update");
  const result = await runExperiment([...reports, update], { parser, permutations: 5, folds: 3, curves: true });
  expect(result).toMatchObject({ texts: 9, testPairs: 45, nearDuplicates: 2 });
  expect(result.folds.flat().sort()).toEqual([...reports.map(({ id }) => id), "update"].sort());
  expect(result.folds.find((fold) => fold.includes("mill"))).toContain("update");
  const accuracy = Object.fromEntries(result.rows.map(({ model, accuracy }) => [model, accuracy]));
  expect(accuracy["Best model"]).toBeGreaterThan(90);
  for (const { model, points } of result.curves ?? [])
    expect(points.at(-1)).toEqual({ pairs: 30, accuracy: accuracy[model] });
  expect(result.curves).toHaveLength(3);
});

test("a tie is not a win, and a test text that copies a training text is reported", async () => {
  const warnings: string[] = [];
  const texts = [await read("It rained. It rained. It rained.", "same")];
  const options = { parser, permutations: 3, warn: (message: string) => warnings.push(message) };
  const { rows } = await runExperiment([...reports.slice(0, 2), ...texts], { ...options, test: texts });
  expect(new Set(rows.map(({ accuracy }) => accuracy))).toEqual(new Set([0]));
  expect(warnings).toEqual([expect.stringContaining("nearly duplicate")]);
});

// The expected values are SciPy's binomtest and spearmanr.
test.each([
  [2, 10, 0.0385742],
  [950, 1050, 0.0268241],
  [0, 0, 1],
])("the sign test of %d against %d", (first, second, p) => {
  const wins = [...Array(first).fill(true), ...Array(second).fill(false)];
  expect(signTest([...wins, true, false], [...wins.map((won) => !won), true, false])).toBeCloseTo(p, 6);
});

test("Spearman's correlation shares ranks among ties", () => {
  expect(spearman([1, 2, 2, 4, 5], [2, 1, 4, 4, 9])).toBeCloseTo(0.763158, 6);
});
