import { readFileSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, test } from "@jest/globals";
import { loadScorer } from "../../src/coherence-scorer.js";
import { trainCoherence } from "../../src/coherence-training.js";
import { rankByScore } from "../../src/coherence/coherence.js";
import { reordered } from "../../src/coherence/reordering.js";
import { encodeModel } from "../../src/learning/model-file.js";
import { loadParser } from "../../src/parser.js";
import { folderOf } from "../sketches.js";
import { read, readReports, REPORTS } from "./texts.js";

const parser = await loadParser();
const scorer = await loadScorer(undefined, { parser });
const file = (path: string) => readFileSync(path, "utf8").trim();
const scoreOf = async (text: string, by = scorer) => (await by.score(text, { shuffles: 0 })).score as number;

const DAM = file("test/cases/coherent.txt");
const SENTENCES = DAM.split(/(?<=\.) /);
const FERRY = file("corpora/samples/ferry.txt");

describe("the shipped model", () => {
  test("puts a text above its shuffle, by both figures", async () => {
    const [good, bad] = [await scorer.score(DAM), await scorer.score(file("test/cases/coherent-shuffled.txt"))];
    expect(good.score).toBeGreaterThan(bad.score as number);
    expect(good.shufflesBeaten).toBeGreaterThan(0.6);
    expect(bad.shufflesBeaten).toBeLessThan(0.5);
  });

  test("quotes the transition to or from a sentence that does not belong", async () => {
    const stray = "She never liked his purple trousers anyway.";
    const text = SENTENCES.toSpliced(3, 0, stray);
    const [{ sentence, before, after }] = (await scorer.score(text.join(" "), { shuffles: 0 })).weakest;
    expect([before, after]).toContain(stray);
    expect([before, after]).toEqual([text[sentence - 1], text[sentence]]);
  });

  test.each([
    ["the text twice", `${DAM} ${DAM}`],
    ["each sentence twice", SENTENCES.flatMap((sentence) => [sentence, sentence]).join(" ")],
    ...SENTENCES.map((sentence, at) => [`sentence ${at} twice`, SENTENCES.toSpliced(at, 0, sentence).join(" ")]),
    ["one sentence throughout", `${SENTENCES[1]} `.repeat(5)],
    ["a word stuffed in", DAM.replaceAll(".", " dam dam dam.")],
    ["padding", `${DAM} Yes. Yes. Yes. Yes.`],
    [
      "a salad of its words",
      "Dam village river silt. Village dam silt river the. River the dam village. Silt river dam.",
    ],
    ["nonsense about its things", "The dam ate the village. The village sang the dam. The village drank the dam."],
  ])("is not won over by %s", async (_, text) => {
    expect(await scoreOf(text)).toBeLessThan(await scoreOf(DAM));
  });

  test("a text that repeats itself gets no credit for beating its shuffles", async () => {
    const { repetition, shufflesBeaten } = await scorer.score(`${DAM} ${DAM}`);
    expect(repetition).toBeGreaterThanOrEqual(0.5);
    expect(shufflesBeaten).toBeUndefined();
  });

  test("one sentence is not computable, and a text without entities is", async () => {
    expect(await scorer.score("It rained.")).toMatchObject({
      score: null,
      reason: expect.stringContaining("only one"),
    });
    expect(Number.isFinite(await scoreOf(file("test/cases/no-entities.txt")))).toBe(true);
  });

  test("paragraphs and line ends do not count", async () => {
    expect(await scoreOf(FERRY.replaceAll("\n", "\r\n"))).toBe(await scoreOf(FERRY.replace(/\n+/g, " ")));
  });

  test("a given analysis spares the parse, and gives the same transitions", async () => {
    const document = await read(FERRY);
    const idle = await loadScorer(undefined, {
      parser: { ...parser, parse: () => Promise.reject(new Error("parsed")) },
    });
    const given = await idle.score(document, { analysis: await parser.parse(document), shuffles: 0 });
    expect(given.weakest).toEqual((await scorer.score(document, { shuffles: 0 })).weakest);
  });
});

describe("training", () => {
  test.each(["0123", "3210"])("shuffles teach the order of the user's kind of text, here %s", async (order) => {
    const [unseen, ...texts] = (await readReports()).map((text) => reordered(text, [...order].map(Number)));
    const own = await loadScorer(await trainCoherence(texts, { parser, shuffles: 8 }), { parser });
    expect((await own.score(unseen)).shufflesBeaten).toBe(1);
  });

  test("ratings teach their own scale", async () => {
    const sloppy = (text: string) => text.replace("liked", "likd").replace("built", "bilt").replace(",", "");
    const rated = REPORTS.slice(1).flatMap((text) => [[text, 40] as const, [sloppy(text), 10] as const]);
    const texts = await Promise.all(rated.map(async ([text, score]) => ({ document: await read(text), score })));
    const own = await loadScorer(await trainCoherence(texts, { parser }), { parser });
    expect(await scoreOf(REPORTS[0], own)).toBeGreaterThan(30);
    expect(await scoreOf(sloppy(REPORTS[0]), own)).toBeLessThan(20);
  });

  test("texts that cannot teach anything are refused", async () => {
    const [a, b] = await readReports();
    await expect(trainCoherence([a], { parser })).rejects.toThrow("at least two texts");
    await expect(trainCoherence([a, { document: b, score: 1 }], { parser })).rejects.toThrow("all or none");
    await expect(
      trainCoherence(
        [a, b].map((document) => ({ document, score: 1 })),
        { parser },
      ),
    ).rejects.toThrow("two different scores");
  });
});

test("a model of another version, and a file that is no model, are refused by name", async () => {
  const newer = encodeModel({ kind: "coherence", about: { version: 99 }, networks: {} });
  const folder = folderOf({ "newer.model": newer as unknown as string, "notes.txt": "Not a model at all." });
  await expect(loadScorer(join(folder, "newer.model"))).rejects.toThrow(/newer.model: .*version 99/);
  await expect(loadScorer(join(folder, "notes.txt"))).rejects.toThrow(/notes.txt: this is not a rhetor model/);
});

test("equal scores share a rank, and no score has none", () => {
  const ranked = rankByScore([1, null, 2, 1, -3].map((score) => ({ score })));
  expect(ranked.map(({ rank, score }) => [rank, score])).toEqual([
    [1, 2],
    [2, 1],
    [2, 1],
    [4, -3],
    [null, null],
  ]);
});
