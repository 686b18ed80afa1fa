import { expect, test } from "@jest/globals";
import { placeTree } from "../../src/evaluation/positions.js";
import { randomAnalysis } from "./fixtures.js";

const GOLD = ["The harbour board didn't meet (again)", "because Smith & Sons had asked for more time,", "it said."];

function place(texts: string[]): { edges: readonly number[]; warnings: string[] } {
  const warnings: string[] = [];
  const { edges } = placeTree(randomAnalysis(texts, 1), randomAnalysis(GOLD, 1), (text) => warnings.push(text));
  return { edges, warnings };
}

test("a position counts letters and digits", () => {
  expect(place(GOLD)).toEqual({ edges: [0, 29, 64, 70], warnings: [] });
});

test("tokenisation, escapes and the side that punctuation takes do not matter", () => {
  const texts = [
    "The harbour board did n't meet -LRB- again -RRB-",
    "because Smith &amp; Sons had asked for more time",
    ", it said .",
  ];
  expect(place(texts)).toEqual(place(GOLD));
});

test.each([
  ["a word spelt otherwise", ["The harbor board didn't meet (again)", GOLD[1], GOLD[2]]],
  ["a word missing at a boundary", [GOLD[0], "Smith & Sons had asked for more time,", GOLD[2]]],
  ["an added word", [`Update: ${GOLD[0]}`, GOLD[1], GOLD[2]]],
])("%s shifts no boundary, and gives a warning", (_, texts) => {
  expect(place(texts)).toEqual({ edges: place(GOLD).edges, warnings: [expect.stringContaining("differs")] });
});

test("a tree that stops early does not reach the end of the text", () => {
  expect(place(GOLD.slice(0, 2)).edges).toEqual([0, 29, 64]);
});

test("another text is refused", () => {
  expect(() => place(["Gulls nested on the roof.", "Work stopped."])).toThrow(/not that of the gold tree/);
});
