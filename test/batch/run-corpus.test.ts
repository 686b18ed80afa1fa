import { readdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "@jest/globals";
import { runCorpus } from "../../src/batch/run-corpus.js";
import type { CorpusOptions } from "../../src/batch/run-corpus.js";
import { folderWith } from "../evaluation/fixtures.js";

const RAIN = "(S (NP (PRP It)) (VP (VBD rained)) (. .))\n";

async function segment(folder: string, options: CorpusOptions = {}) {
  const task = { command: "segment", model: "rules", format: "edus" } as const;
  const run = await runCorpus([join(folder, "in")], task, { out: join(folder, "out"), ...options });
  const states = [];
  for await (const { id, content, error } of run) states.push(`${id}: ${error?.message ?? content ?? "skipped"}`);
  return { states, workers: run.workers };
}

test("a small job starts no pool, whatever jobs says", async () => {
  const folder = folderWith({ "in/a.mrg": RAIN, "in/b.mrg": RAIN });
  expect(await segment(folder, { jobs: 8 })).toEqual({ states: ["a: It rained.\n", "b: It rained.\n"], workers: 0 });
});

test("a file of one record starts no pool, however long it is", async () => {
  const folder = folderWith({ "in/r.jsonl": JSON.stringify({ id: "a", text: "Go.".padEnd(10_000_001) }) });
  const refusal = expect.stringMatching(/^a: .*longer than the limit/);
  expect(await segment(folder, { jobs: 8 })).toEqual({ states: [refusal], workers: 0 });
});

test("resume keeps whole results, makes missing and empty ones, and clears away a draft", async () => {
  const inputs = { "in/a.mrg": RAIN, "in/b.mrg": RAIN, "in/c.mrg": RAIN };
  const folder = folderWith({ ...inputs, "out/a.edus": "kept", "out/b.edus": "", "out/.c.edus.part": "It r" });
  const { states } = await segment(folder, { resume: true });
  expect(states).toEqual(["a: skipped", "b: It rained.\n", "c: It rained.\n"]);
  expect(readdirSync(join(folder, "out"))).toEqual(["a.edus", "b.edus", "c.edus"]);
  expect(readFileSync(join(folder, "out/a.edus"), "utf8")).toBe("kept");
});

test("a name belongs to the first input that has it, in every run, even while that input fails", async () => {
  const folder = folderWith({ "in/x/a.mrg": "(S", "in/y/a.mrg": "(S (UH No))" });
  const clash = expect.stringMatching(/two inputs are named a/);
  expect((await segment(folder)).states).toEqual([expect.stringMatching(/never closes/), clash]);
  writeFileSync(join(folder, "in/x/a.mrg"), RAIN);
  expect((await segment(folder, { resume: true })).states).toEqual(["a: It rained.\n", clash]);
  expect((await segment(folder, { resume: true })).states).toEqual(["a: skipped", clash]);
});

test("an id cannot name a file outside the folder", async () => {
  const folder = folderWith({ "in/r.jsonl": '{"id": "../up", "text": "Go."}' });
  await segment(folder);
  expect([readdirSync(folder), readdirSync(join(folder, "out"))]).toEqual([["in", "out"], [".._up.edus"]]);
});

test.each([
  [{ resume: true, out: undefined }, /--out/],
  [{ jobs: 0 }, /jobs is a whole number/],
])("%j is refused", async (options, message) => {
  await expect(segment(folderWith({ "in/a.mrg": RAIN }), options)).rejects.toThrow(message);
});
