import { readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "@jest/globals";
import { parseStringPromise } from "xml2js";
import { addCoherenceCommand } from "../../src/cli/coherence.js";
import { REPORTS } from "../coherence/texts.js";
import { folderOf } from "../sketches.js";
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

const run = (...args: string[]) => outputOf(addCoherenceCommand, "coherence", ...args);
const records = (output: string) =>
  output
    .trimEnd()
    .split("\n")
    .map((line) => JSON.parse(line));
const jsonl = (items: object[]) => items.map((item) => `${JSON.stringify(item)}\n`).join("");
const [GOOD, SHUFFLED, SHORT] = ["coherent", "coherent-shuffled", "one-edu"].map((name) => `test/cases/${name}.txt`);

test("the matrix of a given tree is the same with the tree as input or beside its text", async () => {
  const [alone] = records(await run("matrix", "corpora/samples/ferry.dis", "--json"));
  const [beside] = records(await run("matrix", "corpora/samples/ferry.txt", "--tree", "corpora/samples", "--json"));
  expect(alone.rst.columns.length).toBeGreaterThan(20);
  expect(beside.rst).toEqual(alone.rst);
});

test("the matrix of a pipe file has its relations", async () => {
  const pipe = `Implicit${"|".repeat(8)}Temporal.Synchronous${"|".repeat(6)}0..10${"|".repeat(6)}12..24${"|".repeat(13)}`;
  const folder = folderOf({ "a.txt": "Rain fell . Rain stopped .", "a.pipe": pipe });
  const [{ pdtb }] = records(await run("matrix", join(folder, "a.txt"), "--pdtb", folder, "--json"));
  expect(pdtb.columns[0].cells).toEqual([
    { sentence: 0, roles: ["Temp.Arg1"] },
    { sentence: 1, roles: ["Temp.Arg2"] },
  ]);
});

test("--pdtb-relations quotes connective and arguments", async () => {
  expect(await run("matrix", GOOD, "--pdtb-relations")).toMatch(
    /Cont, explicit: Because\n {2}Arg1 {2}silt gathered.*\n {2}Arg2 {2}Because the river/,
  );
});

test("score gives a figure, the shuffles beaten and two quoted sentences, or a reason", async () => {
  expect(await run("score", GOOD, SHORT, "--weakest", "1")).toMatch(
    /^coherent: score [\d.]+; beats \d+ of 20 shuffles.*\n {2}Weakest.*\n {4}\d\. .*\n {4}\d\. .*\none-edu: not computable: \w/,
  );
  expect(records(await run("score", GOOD, SHORT, "--json"))).toMatchObject([
    { version: 1, id: "coherent", score: expect.any(Number), shuffles: 20 },
    { id: "one-edu", score: null },
  ]);
});

test("rank puts the best version first", async () => {
  const ranking = records(await run("rank", SHORT, SHUFFLED, GOOD, "--json"));
  expect(ranking.map(({ rank, file }) => [rank, file])).toEqual([
    [1, GOOD],
    [2, SHUFFLED],
    [null, SHORT],
  ]);
});

test("train reads ratings, writes a model for --scorer, and overwrites no input", async () => {
  const folder = folderOf({ "rated.jsonl": jsonl(REPORTS.map((text, index) => ({ text, score: 100 + index }))) });
  const [rated, model] = [join(folder, "rated.jsonl"), join(folder, "own.model")];
  await expect(run("train", rated, "--out", rated)).rejects.toThrow("overwritten");
  expect(await run("train", rated, "--out", model)).toContain("ratings of 8 texts");
  expect(records(await run("score", rated, "--scorer", model, "--json"))[0].score).toBeGreaterThan(90);
});

test("experiment prints the table, and writes curves and features", async () => {
  const folder = folderOf({
    "texts.jsonl": jsonl(REPORTS.slice(0, 4).map((text, id) => ({ id, text }))),
    "orders.json": JSON.stringify({
      ...Array(4).fill([
        [3, 2, 1, 0],
        [1, 0, 2, 3],
      ]),
    }),
  });
  const [texts, orders, svg, features] = ["texts.jsonl", "orders.json", "curves.svg", "features"].map((name) =>
    join(folder, name),
  );
  const table = await run(
    "experiment",
    texts,
    "--permutations",
    orders,
    "--folds",
    "2",
    "--curves",
    svg,
    "--features",
    features,
  );
  expect(table).toContain("2 folds, 8 test pairs");
  expect(table.match(/^(Word overlap|Entity grid|pdtb|rst|Shipped|Best).* \d+\.\d\d\** /gm)).toHaveLength(16);
  const { svg: drawing } = await parseStringPromise(readFileSync(svg, "utf8"));
  expect(drawing.polyline.map(({ $ }: { $: { points: string } }) => $.points)).toEqual(
    Array(3).fill(expect.stringMatching(/^[\d, ]+$/)),
  );
  expect(readFileSync(features, "utf8").match(/^[12] qid:[1-4] 1?\d+:/gm)).toHaveLength(12);
  expect(readFileSync(`${features}.names`, "utf8")).toMatch(/^1\tgrid /);
});
