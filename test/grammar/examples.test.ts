import { describe, expect, test } from "@jest/globals";
import type { Sentence } from "../../src/document/document.js";
import { loadGrammar } from "../../src/grammar/grammar.js";
import { readDocument } from "../../src/read-document.js";
import { grammarSplitter, ruleBoundaries } from "../../src/segmentation/segmenter.js";
import { syntaxSplitter } from "../../src/segmentation/syntax-splits.js";
import { stripped } from "../penn.js";

const grammar = loadGrammar();
const split = grammarSplitter(grammar);

/** The example's sentence, and the token after each `|`. */
async function readExample(example: string): Promise<{ sentence: Sentence; marks: number[] }> {
  const parts = example.split("|");
  const wordsIn = (part: string): number => part.match(/\((?!-NONE-)[^\s()]+\s+[^\s()]+\)/g)?.length ?? 0;
  const { sentences } = await readDocument({ format: "ptb", content: parts.join("") });
  let token = 0;
  return { sentence: sentences[0], marks: parts.slice(0, -1).map((part) => (token += wordsIn(part))) };
}

describe.each(grammar.rules.map((rule) => [rule.name, rule] as const))("%s", (_, rule) => {
  test("has an example", () => {
    expect(rule.examples).not.toEqual([]);
  });

  rule.examples.forEach((example, i) => {
    test.each([
      ["as written", example],
      ["without function tags or traces", stripped(example)],
    ])(`decides example ${i + 1}, %s`, async (_, tree) => {
      const { sentence, marks } = await readExample(tree);
      const splits = split(sentence);
      expect(ruleBoundaries(sentence, splits).map(({ token }) => token)).toEqual(marks);
      // A keep rule leaves no trace, so it is given a relation in order to be seen.
      const signal = { relation: "joint", role: "member", score: 0 } as const;
      const showKept = syntaxSplitter(grammar.rules.map((other) => (other === rule ? { ...rule, signal } : other)));
      expect((rule.signal ? splits : showKept(sentence)).map((unit) => unit.rule)).toContain(rule.name);
    });
  });
});
