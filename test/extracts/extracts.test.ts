import { describe, expect, test } from "@jest/globals";
import fc from "fast-check";
import { chunk } from "../../src/extracts/chunks.js";
import { summarize } from "../../src/extracts/summary.js";
import { loadRelationSets } from "../../src/formats/relation-sets.js";
import { analysisOf, deepTree, M, N, S, tree, treesOf } from "../sketches.js";

const MILL = analysisOf(
  ["The mill,", "which was old,", "burned down", "after a storm.", "It will reopen", "if funds arrive."],
  tree(
    N(N(M("same-unit", N(), S("elaboration")), M("same-unit")), S("circumstance")),
    S("elaboration", N(), S("condition")),
  ),
);
const analyses = treesOf(loadRelationSets().get("gum-32")).map((one) =>
  analysisOf(
    Array.from({ length: one.nodes[0].endEdu }, (_, edu) => `w${edu} `.repeat(1 + (edu % 5)).trim()),
    one,
  ),
);
const cases = [analyses, fc.integer({ min: 1, max: 40 })] as const;
const deep = analysisOf(new Array<string>(20_001).fill("a"), deepTree(20_000, "right"));

describe("summarize", () => {
  test.each([
    [1, "The…"],
    [4, "The mill burned down"],
    [7, "The mill burned down It will reopen"],
    [10, "The mill burned down after a storm. It will reopen"],
    [99, MILL.text],
  ])("in %i words", (words, text) => {
    expect(summarize(MILL, words).text).toBe(text);
  });

  test("a satellite never stands without its nucleus", () => {
    const analysis = analysisOf(["a", "b b b", "c"], tree(N(), S("result", N(), S("cause"))));
    expect(summarize(analysis, 3)).toEqual({ text: "a", edus: [0] });
  });

  test("a summary is never empty or too long, and keeps the text's order", () => {
    const property = fc.property(...cases, (analysis, words) => {
      const { text, edus } = summarize(analysis, words);
      expect(text).not.toBe("");
      expect(text.split(" ").length).toBeLessThanOrEqual(words);
      expect(edus).toEqual(edus.toSorted((a, b) => a - b));
    });
    fc.assert(property, { seed: 1 });
  });
});

describe("chunk", () => {
  test("it cuts at the highest joint, although more would fit in the first chunk", () => {
    expect(chunk(MILL, 13).map(({ text }) => text)).toEqual([
      "The mill, which was old, burned down after a storm.",
      "It will reopen if funds arrive.",
    ]);
  });

  test("what lies between EDUs is kept, and a heading keeps its mark", () => {
    const text = "a b\n\n    code\n\n# c d";
    const edus = [
      { start: 0, end: 3, text: "a b" },
      { start: 17, end: 20, text: "c d" },
    ];
    const chunks = chunk({ id: "x", text, edus, trees: [tree(M("joint"), M("joint"))] }, 3);
    expect(chunks.map((piece) => piece.text)).toEqual(["a b\n\n    code", "# c d"]);
  });

  test("chunks hold every word once, within the limit, at their offsets", () => {
    const property = fc.property(...cases, (analysis, limit) => {
      const chunks = chunk(analysis, limit);
      expect(chunks.map(({ start, end }) => analysis.text.slice(start, end)).join(" ")).toBe(analysis.text);
      expect(chunks.filter(({ text, words }) => words > limit || text.split(" ").length !== words)).toEqual([]);
    });
    fc.assert(property, { seed: 1 });
  });
});

test("both take a tree 20,000 deep, and refuse a budget of nothing", () => {
  expect(summarize(deep, 3).edus).toEqual([0, 1, 2]);
  expect(chunk(deep, 100)).toHaveLength(201);
  for (const extract of [summarize, chunk]) expect(() => extract(MILL, 0)).toThrow(/whole number/);
});
