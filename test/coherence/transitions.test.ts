import { expect, test } from "@jest/globals";
import fc from "fast-check";
import { countTransitions, NIL, transitionProbabilities } from "../../src/coherence/transitions.js";
import { figure1 } from "./lin-figure-1.js";

test("in Lin's Table 1, Comp.Arg2 to Exp.Arg2 has the probability 2/25", () => {
  const { total, transitions } = countTransitions(figure1(), 2);
  expect(total).toBe(25);
  expect(transitions).toContainEqual({ roles: ["Comp.Arg2", "Exp.Arg2"], count: 2, probability: 2 / 25 });
});

test("salient and non-salient terms have their own denominators", () => {
  const { salient, nonSalient } = transitionProbabilities(figure1());
  expect(salient.map(({ length }) => length)).toEqual([1, 2, 3]);
  expect([salient[1].total, nonSalient[1].total]).toEqual([17, 8]);
  expect(transitionProbabilities(figure1(), { salience: 1 }).salient[1].total).toBe(25);
});

test.each([0, 1.5, 6])("the length %d is refused", (maxLength) => {
  expect(() => transitionProbabilities(figure1(), { maxLength })).toThrow("from 1 to 5");
});

test("the sparse count agrees with enumerating every window", () => {
  const cell = fc.oneof(fc.constant<string[]>([]), fc.subarray(["a", "b", "c"]));
  const grids = fc
    .nat(7)
    .chain((rows) => fc.array(fc.array(cell, { minLength: rows, maxLength: rows }), { maxLength: 4 }));
  fc.assert(
    fc.property(grids, fc.integer({ min: 1, max: 4 }), (grid, length) => {
      const sentenceCount = grid[0]?.length ?? 0;
      const all = grid.flatMap((column) =>
        Array.from({ length: Math.max(0, sentenceCount - length + 1) }, (_, start) =>
          column
            .slice(start, start + length)
            .reduce(
              (paths, roles) => paths.flatMap((path) => (roles.length ? roles : [NIL]).map((role) => path + role)),
              [""],
            ),
        ).flat(),
      );
      const columns = grid.map((column) => ({
        term: "term",
        frequency: 1,
        cells: column.map((roles, sentence) => ({ sentence, roles })).filter(({ roles }) => roles.length > 0),
      }));
      const { total, transitions } = countTransitions({ sentenceCount, columns }, length);
      expect(total).toBe(all.length);
      expect(transitions.flatMap(({ roles, count }) => Array(count).fill(roles.join(""))).sort()).toEqual(
        all.filter((path) => path !== NIL.repeat(length)).sort(),
      );
    }),
    { seed: 1, numRuns: 300 },
  );
});
