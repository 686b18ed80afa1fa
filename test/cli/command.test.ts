import { spawnSync } from "node:child_process";
import { readdirSync, readFileSync, symlinkSync } from "node:fs";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { describe, expect, test } from "@jest/globals";
import type { Analysis } from "../../src/document/analysis.js";
import { CASES, folderWith } from "../evaluation/fixtures.js";

const LAUNCHER = fileURLToPath(new URL("../../bin/rhetor.js", import.meta.url));
const RAIN = "(S (NP (PRP It)) (VP (VBD rained)) (. .))\n(S (NP (PRP We)) (VP (VBD left)) (. .))\n";

/** Runs the built command in a folder. */
function rhetor(cwd: string, call: string, input = "") {
  const args = [LAUNCHER, ...call.split(" "), ...(call.includes("--model") ? [] : ["--model", "rules"])];
  const { status, stdout, stderr } = spawnSync(process.execPath, args, { cwd, input, encoding: "utf8" });
  return { status, stdout, stderr };
}

function analyses(stdout: string): Analysis[] {
  const lines = stdout.trimEnd().split("\n");
  return lines.map((line) => JSON.parse(line) as Analysis);
}

describe("results", () => {
  test("parse draws the tree of standard input", () => {
    expect(rhetor(CASES, "parse", RAIN)).toEqual({
      status: 0,
      stdout: expect.stringMatching(/^stdin \(2 EDUs.*It rained\..*We left\./s),
      stderr: "",
    });
  });

  test("the LDC's folders give each document its text and its EDUs", () => {
    const { status, stdout } = rhetor(join(CASES, "mock-ldc"), "parse ptb --text rst --edus rst --format json");
    expect(status).toBe(0);
    const results = analyses(stdout);
    expect(results.map(({ id, edus }) => [id, edus.length])).toEqual([
      ["wsj_0430", 2],
      ["wsj_9901", 5],
    ]);
    for (const { text, edus } of results) for (const edu of edus) expect(text.slice(edu.start, edu.end)).toBe(edu.text);
  });

  test("parse --edus reads what segment --explain --out wrote", () => {
    const folder = folderWith({ "a.trees": RAIN });
    expect(rhetor(folder, "segment a.trees --from ptb --explain --out out")).toMatchObject({ status: 0, stdout: "" });
    const { stdout } = rhetor(folder, "parse a.trees --from ptb --edus out --format json");
    expect(analyses(stdout)[0].edus.map(({ text }) => text)).toEqual(["It rained.", "We left."]);
  });
});

describe("failures", () => {
  test("each bad input gets one line, the rest is written, and the exit code is 1", () => {
    const folder = folderWith({ "cut.mrg": RAIN.slice(0, -3), "empty.mrg": "", "a.odd": RAIN, "good.mrg": RAIN });
    const { status, stdout, stderr } = rhetor(folder, "parse gone.mrg cut.mrg empty.mrg a.odd good.mrg --format json");
    expect(status).toBe(1);
    expect(analyses(stdout).map((one) => ("error" in one ? "error" : one.id))).toEqual([
      ...Array(4).fill("error"),
      "good",
    ]);
    expect(stderr.trimEnd().split("\n")).toEqual([
      expect.stringMatching(/^rhetor: gone.mrg: cannot read/),
      expect.stringMatching(/^rhetor: cut.mrg:2:1: .*never closes/),
      expect.stringMatching(/^rhetor: empty.mrg: found no syntax tree/),
      expect.stringMatching(/^rhetor: a.odd: .*--from ptb/),
      expect.stringMatching(/^rhetor: 1 document done, 4 failed/),
    ]);
  });

  test.each([
    "--beam 0",
    "--format pdf",
    "--relations none",
    "--encoding none",
    "--model none",
    "--out --resume",
    "--out ",
    "--out -",
  ])("%s is a wrong call, with exit code 2", (flag) => {
    const stderr = expect.stringContaining(flag.slice(2).split(" ")[0]);
    expect(rhetor(CASES, `parse wrappers.mrg ${flag}`)).toEqual({ status: 2, stdout: "", stderr });
  });
});

describe("--out", () => {
  test("never overwrites an input, even through a link", () => {
    const folder = folderWith({ "in/a.mrg": RAIN, "in/a.edus": "It rained. We left.\n", "in/b.mrg": RAIN });
    symlinkSync(join(folder, "in"), join(folder, "link"), "junction");
    const { status, stderr } = rhetor(folder, "segment in --text in/a.edus --out link");
    expect([status, stderr]).toEqual([1, expect.stringMatching(/a.edus: this is an input/)]);
    expect(readFileSync(join(folder, "in/a.edus"), "utf8")).toBe("It rained. We left.\n");
    expect(readFileSync(join(folder, "in/b.edus"), "utf8")).toBe("It rained.\nWe left.\n");
  });

  test("replaces an earlier result, also inside the --text folder", () => {
    const folder = folderWith({ "a.mrg": RAIN, "a.txt": "It rained. We left.", "out/a.tree.txt": "old" });
    expect(rhetor(folder, "parse . --text . --out out")).toEqual({ status: 0, stdout: "", stderr: "" });
    expect(readFileSync(join(folder, "out/a.tree.txt"), "utf8")).toContain("We left.");
  });

  test("keeps the first of two documents of one name", () => {
    const folder = folderWith({ "x/a.mrg": RAIN, "y/a.mrg": "(S (UH No))" });
    const { status, stderr } = rhetor(folder, "segment x y --out out");
    expect([status, stderr]).toEqual([1, expect.stringMatching(/two inputs are named a/)]);
    expect(readdirSync(join(folder, "out"))).toEqual(["a.edus"]);
    expect(readFileSync(join(folder, "out/a.edus"), "utf8")).toBe("It rained.\nWe left.\n");
  });
});

test.each(["segment", "parse --explain", "parse --format dis", "parse --format json", "parse --\u001b[2J"])(
  "%j passes no control character to the terminal",
  (call) => {
    const tree = "(S (NN a\u001b[2J) (NN b\u009b\u202e) (NN \u0007))";
    const { stdout, stderr } = rhetor(CASES, `${call} - gone\u001b.mrg`, tree);
    expect(stdout + stderr).toContain("[2J");
    expect(stdout + stderr).not.toMatch(/[^\P{Cc}\n]|\u202e/u);
  },
);
