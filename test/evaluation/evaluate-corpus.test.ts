import { join } from "node:path";
import { describe, expect, test } from "@jest/globals";
import { evaluateCorpus } from "../../src/evaluate-corpus.js";
import { writeReport } from "../../src/evaluation/report.js";
import { MEASURES } from "../../src/evaluation/scores.js";
import { writeDis } from "../../src/formats/dis.js";
import { analysisOf, CASES, folderWith } from "./fixtures.js";

const RST = join(CASES, "mock-ldc/rst");
const PTB = join(CASES, "mock-ldc/ptb");
const RIGHT = writeDis(analysisOf(["We left", "NS reason", "as it rained."]));
const WRONG = writeDis(analysisOf(["We left", "NN list", "as it rained."]));

describe("the LDC's layout", () => {
  test("gold against gold is 100 on every measure", async () => {
    const { documents, scores } = await evaluateCorpus(RST, { syntax: PTB, predicted: RST, split: "all" });
    expect(documents).toBe(2);
    expect(MEASURES.map((name) => scores[name]?.f)).toEqual(MEASURES.map(() => 100));
    expect([scores.level1?.gold, scores.level2?.gold, scores.level5?.gold]).toEqual([2, 2, 5]);
  });

  test("the test split is the default", async () => {
    const { split, byDocument } = await evaluateCorpus(RST, { predicted: RST });
    expect([split, byDocument.map(({ id }) => id)]).toEqual(["test", ["wsj_9901"]]);
  });

  test("a model is scored on both documents", async () => {
    const { documents, scores } = await evaluateCorpus(RST, { syntax: PTB, model: "rules", split: "all" });
    expect(documents).toBe(2);
    expect(scores.level1?.recall).toBe(100);
  });

  test("a model that is given the gold EDUs keeps them", async () => {
    const { scores, conventions } = await evaluateCorpus(RST, { syntax: PTB, model: "rules", goldEdus: true });
    expect(scores.originalSeg?.f).toBe(100);
    expect(conventions.edus).toMatch(/^Gold/);
  });

  test("without syntax trees a model starts from the text, as it does when told to", async () => {
    const bare = await evaluateCorpus(RST, { model: "rules" });
    const told = await evaluateCorpus(RST, { model: "rules", syntax: PTB, from: "text" });
    const given = await evaluateCorpus(RST, { model: "rules", syntax: PTB });
    expect(bare.scores.level1).toBeTruthy();
    expect(told.scores.originalSeg).toEqual(bare.scores.originalSeg);
    expect(told.scores.level1?.gold).toBe(given.scores.level1?.gold);
    expect(told.conventions.input).toMatch(/^Raw text/);
  });

  test("agreement scores the double folder against the main one", async () => {
    const folder = folderWith({
      "RSTtrees-WSJ-main-1.0/TRAINING/wsj_0001.out.dis": RIGHT,
      "RSTtrees-WSJ-main-1.0/TEST/wsj_0002.out.dis": RIGHT,
      "RSTtrees-WSJ-double-1.0/wsj_0001.out.dis": WRONG,
    });
    const evaluation = await evaluateCorpus(folder, { agreement: true });
    expect(evaluation).toMatchObject({ documents: 1, leftOut: [], scores: { level5: { f: 100 }, level6: { f: 0 } } });
    expect(writeReport(evaluation)).toMatch(/^Human agreement/);
  });
});

describe("pairing", () => {
  const gold = folderWith({ "a.dis": RIGHT, "b.dis": RIGHT, "c.dis": RIGHT, "d.dis": RIGHT });

  test("two files pair whatever their names", async () => {
    const { scores } = await evaluateCorpus(join(CASES, "metric-gold.dis"), {
      predicted: join(CASES, "metric-pred.dis"),
    });
    expect(scores.originalSpan).toMatchObject({ precision: 50, recall: 100 });
  });

  test("a missing, broken or foreign prediction fails by name, and the rest is scored", async () => {
    const predicted = folderWith({ "a.dis": RIGHT, "b.dis": "( Root", "c.dis": writeDis(analysisOf("Quick fox.")) });
    const errors: string[] = [];
    const evaluation = await evaluateCorpus(gold, { predicted, fail: (error) => errors.push(String(error)) });
    expect(errors).toEqual(
      [/b\.dis:1:/, /c\.dis: its text is not/, /d\.dis: no tree/].map((each) => expect.stringMatching(each)),
    );
    expect(evaluation.documents).toBe(1);
    expect(writeReport(evaluation)).toContain("Left out of every figure (3): b, c, d");
    await expect(evaluateCorpus(gold, { predicted })).rejects.toThrow(/b\.dis/);
  });

  test("no document in common is one error", async () => {
    await expect(evaluateCorpus(gold, { predicted: folderWith({ "z.dis": RIGHT }) })).rejects.toThrow(
      /such as a: no tree/,
    );
  });

  test("agreement warns of the unpaired documents on both sides", async () => {
    const warnings: string[] = [];
    const agreement = folderWith({ "a.dis": RIGHT, "b.dis": RIGHT, "c.dis": WRONG, "z.dis": RIGHT });
    const { documents } = await evaluateCorpus(gold, { agreement, warn: (message) => warnings.push(message) });
    expect(documents).toBe(3);
    expect(warnings).toEqual([expect.stringContaining("z.dis: left out"), expect.stringContaining("d.dis: left out")]);
  });

  test("a document whose words are withheld is left out", async () => {
    const folder = folderWith({ "a.dis": RIGHT, "b.dis": writeDis(analysisOf(["__ ___", "NN list", "_"])) });
    const { leftOut } = await evaluateCorpus(folder, { predicted: folder });
    expect(leftOut).toEqual([{ id: "b", reason: expect.stringContaining("withheld") }]);
  });

  test("two systems are compared on the documents that both have", async () => {
    const against = folderWith({ "a.dis": WRONG, "b.dis": WRONG });
    const evaluation = await evaluateCorpus(gold, { predicted: gold, against, samples: 2000, fail: () => undefined });
    expect(evaluation.documents).toBe(2);
    expect(evaluation.comparison?.differences).toMatchObject({
      level1: null,
      level5: { p: 1 },
      level6: { difference: 100 },
    });
    expect(writeReport(evaluation)).toMatch(/text: nuclearity +100\.0 +0\.0 +\+100\.0 +\+100\.0 to \+100\.0 +<0\.001/);
  });
});

describe("the report", () => {
  test("names its conventions, and says why a level is missing", async () => {
    const report = writeReport(await evaluateCorpus(RST, { predicted: RST })).replace(/\s+/g, " ");
    expect(report).toContain("1 EDU boundaries in sentences n/a");
    expect(report).toContain("Levels 1 to 4 are not available");
    expect(report).toContain("the classes of rstdt-fine (rstdt-18)");
  });

  test("prints the tables that are asked for, with no control characters from the input", async () => {
    const folder = folderWith({ "GUM_news_a.dis": RIGHT.replace("reason", "re\u202Eason") });
    const evaluation = await evaluateCorpus(folder, { predicted: folder });
    const report = writeReport(evaluation, { byDocument: true, byGenre: true, byRelation: true });
    expect(report).toMatch(/^re\uFFFDason +100\.0[^]*^news \(1\) [^]*^GUM_news_a /m);
    expect(writeReport(evaluation)).not.toContain("GUM_news_a");
  });
});
