import { join } from "node:path";
import { afterEach, expect, jest, test } from "@jest/globals";
import { addParseCommands } from "../../src/cli/parse.js";
import { addSyntaxCommand } from "../../src/cli/syntax.js";
import type { Analysis } from "../../src/document/analysis.js";
import { CASES, folderWith } from "../evaluation/fixtures.js";
import { outputOf } from "./in-process.js";

const run = (...args: string[]) => outputOf(addParseCommands, ...args, "--model", "rules");

async function parsed(...args: string[]): Promise<Analysis[]> {
  const lines = (await run("parse", "--format", "json", ...args)).trimEnd().split("\n");
  return lines.map((line) => JSON.parse(line) as Analysis);
}

afterEach(() => {
  jest.restoreAllMocks();
  process.exitCode = undefined;
});

test("an empty or blank file is named, and the others are parsed", async () => {
  const stderr = jest.spyOn(process.stderr, "write").mockReturnValue(true);
  const results = await parsed(
    ...["one-word", "empty", "blank", "long-sentence"].map((id) => join(CASES, `${id}.txt`)),
  );
  expect(results.map((one) => [one.id, "error" in one ? "error" : one.edus.length > 1])).toEqual([
    ["one-word", false],
    ["empty", "error"],
    ["blank", "error"],
    ["long-sentence", true],
  ]);
  expect(stderr.mock.calls.join("")).toMatch(/empty.txt: found no text.*blank.txt: found no text/s);
  expect(process.exitCode).toBe(1);
});

test.each([
  ["one-edu.txt", 1],
  ["given-edus.edus", 3],
])("%s has %d units", async (name, count) => {
  expect((await parsed(join(CASES, name)))[0].edus).toHaveLength(count);
});

test("segment reads what syntax printed, and finds the same EDUs as in the text", async () => {
  const text = join(folderWith({ "a.txt": "We left because it rained (again). They didn't." }), "a.txt");
  const trees = join(folderWith({ "a.ptb": await outputOf(addSyntaxCommand, "syntax", text) }), "a.ptb");
  expect(await run("segment", trees)).toMatch(/^We left\nbecause it rained/);
  expect(await run("segment", trees)).toBe(await run("segment", text));
});

test("segment reads the CoNLL-U that it wrote", async () => {
  const text = join(folderWith({ "a.txt": "We left because it rained.\n\nThey didn't." }), "a.txt");
  const conllu = join(folderWith({ "a.conllu": await run("segment", text, "--format", "conllu") }), "a.conllu");
  expect(await run("segment", conllu)).toBe("We left\nbecause it rained.\n\nThey didn't.\n");
});

test("a table of several records has one header", async () => {
  const records = join(folderWith({ "a.jsonl": '{"text": "We left. It rained."}\n'.repeat(2) }), "a.jsonl");
  const [header, ...rows] = (await run("parse", records, "--format", "table")).trimEnd().split("\n");
  expect(rows).not.toContain(header);
  expect(new Set(rows.map((row) => row.split("\t")[0]))).toEqual(new Set(["a-1", "a-2"]));
});
