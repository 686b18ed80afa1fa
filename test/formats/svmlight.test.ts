import { expect, test } from "@jest/globals";
import { writeSvmLight } from "../../src/formats/svmlight.js";

const part = (indices: number[], values: number[]) => ({
  indices: Int32Array.from(indices),
  values: Float64Array.from(values),
});

test("features are numbered from 1 in rising order, queries too, and a comment stays on its line", () => {
  const { rows, dictionary } = writeSvmLight({
    names: ["a", "unused", "b", "c"],
    queries: [
      [{ target: 2, item: [part([3], [1 / 3]), part([2, 0], [0.5, 0.25])], comment: "x\noriginal" }],
      [{ target: 1, item: [], comment: "y" }],
    ],
  });
  expect(rows.toString()).toBe("2 qid:1 1:0.25 2:0.5 3:0.333333 # x original\n1 qid:2 # y\n");
  expect(dictionary).toBe("1\ta\n2\tb\n3\tc\n");
});
