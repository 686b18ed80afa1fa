import { spawnSync } from "node:child_process";
import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, test } from "@jest/globals";
import { evaluateCorpus, loadParser, trainModel, writeAnalysis } from "../../src/index.js";
import { CASES, folderWith } from "../evaluation/fixtures.js";

const SAMPLES = "corpora/samples";
const sample = (name: string) => readFileSync(join(SAMPLES, name), "utf8");

function saved(bytes: Uint8Array) {
  const file = join(folderWith({}), "own.model");
  writeFileSync(file, bytes);
  return file;
}

function train(...args: string[]) {
  return spawnSync(process.execPath, ["bin/rhetor.js", "train", ...args], { encoding: "utf8" });
}

test("a seed decides the bytes", async () => {
  const [first, again, other] = await Promise.all([1, 1, 2].map((seed) => trainModel(SAMPLES, { seed })));
  expect(Buffer.compare(first.bytes, again.bytes)).toBe(0);
  expect(Buffer.compare(first.bytes.subarray(-999), other.bytes.subarray(-999))).not.toBe(0);
});

test("a model learns its corpus, and records the scores that evaluation gives it", async () => {
  const { bytes, about } = await trainModel(SAMPLES, { dev: SAMPLES });
  const { scores, calibrationError } = await evaluateCorpus(SAMPLES, { model: saved(bytes) });
  expect(about.scores?.calibrationError).toBeCloseTo(calibrationError ?? NaN, 2);
  expect(about).toMatchObject({ corpus: "samples", documents: 3, relationSet: "gum-32" });
  expect(about.scores?.full).toBeCloseTo(scores.originalFull?.f ?? NaN, 0);
  expect(scores.originalSeg?.f).toBeGreaterThan(90);
  expect(scores.originalFull?.f).toBeGreaterThan(35);
});

test("bare trees in relations of their own give a model of those, and a tenth is held out", async () => {
  const own = sample("ferry.dis").replace(/rel2par (?!span)/g, "rel2par my-");
  const corpus = folderWith(Object.fromEntries([..."abcdefghij"].map((name) => [`${name}.dis`, own])));
  const { bytes, about } = await trainModel(corpus);
  expect([about.documents, about.scores?.documents, about.relationSet]).toEqual([9, 1, undefined]);
  const analysis = await (await loadParser(saved(bytes))).parse("It rained. We left.");
  expect(analysis.trees[0].nodes.some(({ relation }) => relation.startsWith("my-"))).toBe(true);
  expect((await writeAnalysis(analysis, "rs3")).match(/<rel name="my-/g)).toHaveLength(
    new Set(about.labels.map(({ relation }) => relation)).size,
  );
});

describe("the command", () => {
  test("trains on the LDC's folders, and never reads their test part", () => {
    const [ldc, out] = [join(CASES, "mock-ldc"), join(folderWith({}), "new", "rstdt.model")];
    const { status, stdout, stderr } = train(join(ldc, "rst"), "--syntax", join(ldc, "ptb"), "--out", out);
    expect([status, stdout]).toEqual([0, expect.stringMatching(/^Trained on 1 document:/)]);
    expect(stderr).toContain("training the labeller");
    expect(readFileSync(out, "latin1")).toMatch(/^RHETOR/);
  });

  test("overwrites nothing but a model", () => {
    const out = join(folderWith({ "a.dis": sample("ferry.dis") }), "a.dis");
    expect(train(SAMPLES, "--out", out)).toMatchObject({
      status: 1,
      stderr: expect.stringContaining("not overwritten"),
    });
    expect(readFileSync(out, "utf8")).toBe(sample("ferry.dis"));
  });
});

test("a damaged or missing model is named", async () => {
  const file = saved(readFileSync("models/fast.model").subarray(0, 5000));
  await expect(loadParser(file)).rejects.toThrow(`${file}: this model is damaged`);
  await expect(loadParser("fats")).rejects.toThrow(/no model "fats"/);
});
