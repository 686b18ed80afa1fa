import { expect, test } from "@jest/globals";
import { addCoherenceCommand } from "../../src/cli/coherence.js";
import { outputOf } from "./in-process.js";

const matrix = (...args: string[]) =>
  outputOf(addCoherenceCommand, "coherence", "matrix", "corpora/samples/ferry.mrg", "--model", "rules", ...args);

test("it prints the matrix and the transitions of both role sets", async () => {
  const output = await matrix();
  expect(output.match(/^ferry, \w+ roles/gm)).toEqual(["ferry, pdtb roles", "ferry, rst roles"]);
  expect(output.match(/^(Salient|Non-salient) terms, length \d/gm)).toHaveLength(12);
});

test("--json gives one line with every term, for the role set and lengths asked for", async () => {
  const record = JSON.parse(await matrix("--json", "--roles", "rst", "--max-length", "2", "--top", "1"));
  expect(Object.keys(record)).toEqual(["version", "id", "sentenceCount", "rst"]);
  expect(record.rst.columns.length).toBeGreaterThan(20);
  expect(record.rst.salient).toMatchObject([{ length: 1 }, { length: 2 }]);
});

test("too long a transition is a wrong call", async () => {
  await expect(matrix("--max-length", "9")).rejects.toThrow("from 1 to 5");
});
