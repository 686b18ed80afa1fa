import { spawnSync } from "node:child_process";
import { readdirSync, readFileSync, symlinkSync } from "node:fs";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { expect, test } from "@jest/globals";
import { CASES, folderWith } from "../evaluation/fixtures.js";

const LAUNCHER = fileURLToPath(new URL("../../bin/rhetor.js", import.meta.url));
const RAIN = "(S (NP (PRP It)) (VP (VBD rained)) (. .))\n(S (NP (PRP We)) (VP (VBD left)) (. .))\n";
const LIST = ["0\tROOT", "1\tlist_m", "1\tlist_m"]
  .map((link, i) => `${i + 1}\tword\t0\t_\t_\t_\t${link}\t_\t_\n`)
  .join("");
const copy = (...names: string[]) =>
  folderWith(Object.fromEntries(names.map((name) => [name, readFileSync(join(CASES, name))])));

function rhetor(cwd: string, call: string, input = "") {
  return spawnSync(process.execPath, [LAUNCHER, ...call.split(" ")], { cwd, input, encoding: "utf8" });
}

test("convert goes on past a bad file, and overwrites no input", () => {
  const folder = copy("cycle.rs3", "dual-name.rs3", "two-satellites.dis");
  const { status, stderr } = rhetor(folder, "convert . --format rs3 --out .");
  expect([status, stderr]).toEqual([
    1,
    expect.stringMatching(/cycle\.rs3: .*cycle.*\n.*dual-name\.rs3: this is an input/),
  ]);
  expect(readdirSync(folder)).toContain("two-satellites.rs3");
});

test("convert skips hidden files and linked subfolders, as parse does, whatever the folder is called", () => {
  const tree = readFileSync(join(CASES, "two-satellites.dis"));
  const folder = folderWith({ "[a](b)/all/A.DIS": tree, "[a](b)/all/._A.DIS": "\0" });
  symlinkSync(join(folder, "[a](b)/all"), join(folder, "[a](b)/latest"), "junction");
  expect(rhetor(folder, "convert [a](b) --format rsd --out out")).toMatchObject({
    status: 0,
    stderr: expect.stringMatching(/^.*latest: skipped.*link.*\n$/),
  });
  expect(readdirSync(join(folder, "out"))).toEqual(["A.rsd"]);
});

test("standard output stays a valid file: one header for a table, and one document of XML", () => {
  const json = rhetor(CASES, "convert dual-name.rs3 two-satellites.dis --format json").stdout;
  const rows = rhetor(CASES, "convert --format table", json).stdout.trimEnd().split("\n");
  expect(rows.map((row) => row.split("\t")[0])).toEqual([
    "document",
    "dual-name",
    "dual-name",
    "two-satellites",
    "two-satellites",
  ]);
  const { status, stdout, stderr } = rhetor(CASES, "convert --format rs3", json);
  expect([status, stdout.match(/<rst>/g), stderr]).toEqual([1, ["<rst>"], expect.stringContaining("--out")]);
});

test("a binarised run reaches rstWeb as one node", () => {
  const binary = rhetor(CASES, "convert --format dis --shape binary", LIST).stdout;
  const groups = (call: string) => rhetor(CASES, call, binary).stdout.match(/<group/g)?.length;
  expect([groups("convert --format rs3"), groups("convert --format rs3 --shape given")]).toEqual([1, 2]);
});

test("summarize and chunk write their records", () => {
  const run = (call: string) => rhetor(CASES, `${call} --model rules --from ptb`, RAIN).stdout.trimEnd().split("\n");
  expect(run("summarize --words 2")).toEqual(["It rained."]);
  expect(run("chunk --max-words 3").map((line) => JSON.parse(line))).toMatchObject([
    { id: "stdin", index: 0, start: 0, end: 10, text: "It rained." },
    { id: "stdin", index: 1, start: 11, end: 19, text: "We left." },
  ]);
});
