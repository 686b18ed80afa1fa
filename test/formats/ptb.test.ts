import { join } from "node:path";
import { describe, expect, jest, test } from "@jest/globals";
import { LIMITS } from "../../src/document/limits.js";
import { readText } from "../../src/formats/files.js";
import { readPtb } from "../../src/formats/ptb.js";
import { spaceWords } from "../../src/formats/spacing.js";
import { CASES } from "../evaluation/fixtures.js";

const textOf = (source: string): string => spaceWords(readPtb(source)).text;
const wordsOf = (source: string): (readonly string[])[] => readPtb(source).map(({ words }) => words);
const WRAPPERS = readText(join(CASES, "wrappers.mrg"));

describe("reading trees", () => {
  test("wrappers, banners, traces and escapes leave ordinary text", () => {
    const warn = jest.fn();
    expect(readPtb(WRAPPERS, warn).map(({ tree }) => tree.label)).toEqual(["S", "S", "S", "S", "S"]);
    expect(warn).not.toHaveBeenCalled();
    expect(textOf(WRAPPERS)).toBe(
      "Prices were cut to clear 3/4 tons. It worked out. Low-cost lots sold. Buyers [sic] cheered. We left.",
    );
  });

  test("a label keeps its function tags, and loses its index and its alternative", () => {
    const { tree, tags } = readPtb(WRAPPERS)[1];
    expect(tree.children[0]).toMatchObject({ label: "NP", functions: ["SBJ"] });
    expect(tree.children[1].children[1].label).toBe("ADVP");
    expect(tags).toEqual(["PRP", "VBD", "RB", "."]);
  });

  test.each([
    ["unescaped-parens.mrg", "The barn (empty) burned."],
    ["paren-in-token.mrg", "The owner(s) must sign."],
  ])("%s has its brackets in the text", (name, text) => {
    expect(textOf(readText(join(CASES, name)))).toBe(text);
  });

  test.each([
    ["a trace is known by its tag", "(S (-NONE- 0) (CD 0) (SYM *))", ["0", "*"]],
    ["brackets need no space between them", "(S(NP(DT the)(NN cat)))", ["the", "cat"]],
    ["no-break spaces may indent", "(S (NN cats)\n\u00a0\u00a0(VBP\u00a0nap))", ["cats", "nap"]],
    ["a no-break space inside a word is a space", "(NP (CD 3\u00a01\\/2))", ["3 1/2"]],
    ["space at a word's ends is not part of it", "(NP (LS \u00a0A) (NN n\u200a))", ["A", "n"]],
    ["a word may be control characters", "(NP (NN \u0010\u0010) (NN x))", ["\u0010\u0010", "x"]],
  ])("%s", (_, source, words) => {
    expect(wordsOf(source)).toEqual([words]);
  });

  test.each([
    ["(S (NN a))\nstray\n(S (NN b))", /^line 2, column 1: text outside/],
    ["(S (NN a))\n(())\n(S (NN b))", /^line 2, column 1: this tree has no words/],
  ])("what is skipped in %j is reported", (source, message) => {
    const warn = jest.fn();
    expect(readPtb(source, warn)).toHaveLength(2);
    expect(warn.mock.calls).toEqual([[expect.stringMatching(message)]]);
  });
});

describe("refusing trees", () => {
  test.each([
    ["a truncated tree", "(S (NN a))\r\n  (S (NP (NN b", /^line 2, column 3: .*never closes/],
    ["a surplus bracket", "(S (NN a))\n(S (NN b)))", /^line 2, column 11: .*closes nothing/],
    ["two slips that cancel out", "(ROOT (S (NN a))\n(ROOT (S (NN b))))", /^line 1, column 1: .*never closes/],
    ["words without tags", "(S\n (NP the cat))", /^line 2, column 2: each word needs/],
    ["a word in the place of a tag", "(NP (DT the) (cat))", /^line 1, column 14: each word needs/],
    ["prose in brackets", "(see above)", /^line 1, column 1: each word needs/],
    ["too deep a tree", "(S ".repeat(LIMITS.syntaxDepth + 1), /^line 1, column \d+: .*deeper than the limit/],
    ["too long a tree", `(S ${"(X a)".repeat(LIMITS.sentenceTokens + 1)})`, /^line 1, column 1: .*more words/],
  ])("%s gets its line and column", (_, source, message) => {
    expect(() => readPtb(source)).toThrow(message);
  });

  test("a tree cut off anywhere is refused", () => {
    const tree = "( (S (NP-SBJ (NNS Cats) (-LRB- -LRB-)) (VP (VBP nap)) (. .) ))";
    for (let end = 1; end < tree.length; end++) {
      expect(() => readPtb(tree.slice(0, end))).toThrow(/^line 1, column 1: .*never closes/);
    }
  });
});

describe("spacing words", () => {
  test.each([
    ["(S (`` ``) (PRP I) (VBP do) (RB n't) (, ,) ('' '') (NN Al) (POS 's) (. .))", `"I don't," Al's.`],
    ["(S ($ $) (CD 5) (CC or) (CD 3) (NN %) (VBG gon) (TO na) (VB do))", "$5 or 3% gonna do"],
    ["(S (NNP U.S.) (. .)) (S (UH Yes) (. !))", "U.S. Yes!"],
  ])("%s reads %s", (source, text) => {
    expect(textOf(source)).toBe(text);
  });
});
