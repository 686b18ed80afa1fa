import { describe, expect, test } from "@jest/globals";
import fc from "fast-check";
import { LIMITS } from "../../src/document/limits.js";
import type { SyntaxNode } from "../../src/document/document.js";
import { readPtb, writePtb } from "../../src/formats/ptb.js";
import { loadSyntaxModel } from "../../src/syntax/syntax-model.js";
import { WORDNET_FILE } from "../../src/syntax/wordnet.js";

const model = loadSyntaxModel();

function phrases(sentence: string): string[] {
  const words = sentence.split(" ");
  const list = ({ label, functions, startToken, endToken, children }: SyntaxNode): string[] =>
    children.length === 0
      ? []
      : [
          `${[label, ...functions].join("-")} ${words.slice(startToken, endToken).join(" ")}`,
          ...children.flatMap(list),
        ];
  return list(model.parse(words, model.tag(words)));
}

function leaves(node: SyntaxNode): SyntaxNode[] {
  return node.children.length === 0 ? [node] : node.children.flatMap(leaves);
}

function depth(node: SyntaxNode): number {
  return 1 + node.children.reduce((deepest, child) => Math.max(deepest, depth(child)), 0);
}

describe("the shipped tagger", () => {
  test.each([
    ["They can book a room for the book club .", "PRP MD VB DT NN IN DT NN NN ."],
    ["The zorbles were glimfing quietly .", "DT NNS VBD VBG RB ."],
    ["She did n’t say “ no ” ( twice ) .", "PRP VBD RB VB `` UH '' -LRB- RB -RRB- ."],
    ['He called it " the end " .', "PRP VBD PRP `` DT NN '' ."],
  ])("tags %s", (sentence, tags) => {
    expect(model.tag(sentence.split(" ")).join(" ")).toBe(tags);
  });
});

describe("the shipped parser", () => {
  test.each([
    ["The old ferry left the harbour .", "NP-SBJ The old ferry"],
    ["If it rains , we will stay at home .", "SBAR-ADV If it rains"],
    ["They sold the farm to pay their debts .", "S-PRP to pay their debts"],
    ["People who live on the island need the ferry .", "SBAR who live on the island"],
  ])("in %s finds %s", (sentence, phrase) => {
    expect(phrases(sentence)).toContain(phrase);
  });

  test("ends a relative clause before the main verb", () => {
    expect(phrases("The man who sold the boat has left .")).toContain("SBAR who sold the boat");
  });

  test("any words with any tags give a phrase over those words and tags", () => {
    const word = fc.oneof(fc.constantFrom("the", "said", "(", ",", "😀"), fc.string({ unit: "binary" }));
    const tag = fc.oneof(fc.constantFrom("NN", "VBD", "IN", ",", "S VP", "constructor"), fc.string());
    const property = fc.property(fc.array(fc.tuple(word, tag), { minLength: 1, maxLength: 30 }), (tokens) => {
      const words = tokens.map(([word]) => word);
      const tree = model.parse(
        words,
        tokens.map(([, tag]) => tag),
      );
      expect(tree.children).not.toHaveLength(0);
      expect(leaves(tree).map(({ startToken, label }) => [words[startToken], label])).toEqual(tokens);
      expect(model.tag(words)).toHaveLength(words.length);
    });
    fc.assert(property, { seed: 1, numRuns: 100 });
  });

  test.each(["she said that", "cat of the"])("a long run of %s stays shallow, and can be written and read", (run) => {
    const cycle = run.split(" ");
    const words = Array.from({ length: 2 * LIMITS.syntaxDepth }, (_, i) => cycle[i % cycle.length]);
    const tree = model.parse(words, model.tag(words));
    expect(depth(tree)).toBeLessThan(LIMITS.syntaxDepth);
    expect(readPtb(writePtb([{ words, tree }]))[0].words).toEqual(words);
  });

  test("a sentence needs words, and a tag for each", () => {
    expect(() => model.parse([], [])).toThrow(RangeError);
    expect(() => model.parse(["It", "works"], ["PRP"])).toThrow(RangeError);
  });
});

test("a file that is no model is refused by name", () => {
  expect(() => loadSyntaxModel(WORDNET_FILE.pathname)).toThrow(/wordnet\.bin.*not a rhetor model/);
});
