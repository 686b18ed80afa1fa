import { join } from "node:path";
import { expect, test } from "@jest/globals";
import { readAnalysisFile } from "../../src/formats/analysis-files.js";
import { writeTable } from "../../src/formats/table.js";
import { CASES } from "../evaluation/fixtures.js";
import { analysisOf, deepTree, M, N, S, tree } from "../sketches.js";

const rowsOf = (table: string) =>
  table
    .split("\n")
    .slice(0, -1)
    .map((row) => row.split("\t"));

test("a row gives a relation's spans, cue and confidence", () => {
  const cues = [{ description: 'cue phrase "when"', score: 9, words: { start: 0, end: 4 } }];
  const when = { ...S("circumstance"), confidence: 0.5, explanation: { heuristicScore: 9, blockLevelScore: 0, cues } };
  const analysis = analysisOf(["When it\trained,", "we left", "and ate."], tree(when, N(M("list"), M("list"))));
  expect(rowsOf(writeTable(analysis)).map((row) => row.join("|"))).toEqual([
    "sketch|1|circumstance|SN|1|1|2|3|When it rained,|we left and ate.|When|0.500",
    "sketch|1|list|NN|2|2|3|3|we left|and ate.||",
  ]);
});

test("an annotator's discourse markers are the cue", async () => {
  expect(rowsOf(writeTable(await readAnalysisFile(join(CASES, "secedge-signals.rs4"))))[0][10]).toBe("and");
});

test("a spreadsheet finds no formula", () => {
  const [row] = rowsOf(writeTable(analysisOf(["=1+1", "@x"], tree(N(), S("cause")))));
  expect(row.slice(8, 10)).toEqual(["'=1+1", "'@x"]);
});

test("a long span loses its middle, so that a deep tree gives a table of linear size", () => {
  const texts = Array.from({ length: 2001 }, (_, index) => `unit ${index}`);
  const rows = rowsOf(writeTable(analysisOf(texts, deepTree(2000, "right"))));
  expect(rows[0][9]).toMatch(/^unit 1 .* \[…\] .* unit 2000$/);
  expect(Math.max(...rows.map((row) => row[9].length))).toBeLessThan(1010);
});
