import { readFileSync } from "node:fs";
import { beforeAll, describe, expect, test } from "@jest/globals";
import { combinations } from "../../../src/document/rst-tree.js";
import { loadParser } from "../../../src/index.js";
import type { Parser } from "../../../src/index.js";
import { brackets, faultsOf, topRelation } from "../../penn.js";

const FERRY = readFileSync("corpora/samples/ferry.txt", "utf8");
const STORM = "The ferry stayed in port because the wind was too strong.";

describe.each(["fast", "accurate"])("the %s model", (name) => {
  let parser: Parser;
  beforeAll(async () => {
    parser = await loadParser(name);
  });

  test("finds a cause, and names its cue", async () => {
    const analysis = await parser.parse(STORM, { explain: true });
    expect(analysis.edus.map(({ text }) => text)).toEqual([
      "The ferry stayed in port",
      "because the wind was too strong.",
    ]);
    expect(analysis.edus[1].rule).toMatch(/\w.*\d+%/);
    const { relation, nuclearity, explanation } = topRelation(analysis) ?? {};
    expect([relation, nuclearity]).toEqual(["causal-cause", "NS"]);
    expect(explanation?.cues.map(({ words }) => words && STORM.slice(words.start, words.end))).toContain("because");
  });

  test("is surer of an attribution than of the top of a whole text", async () => {
    const [clear, doubtful] = [
      await parser.parse("The captain said that the wind was too strong."),
      await parser.parse(FERRY),
    ];
    const confidences = combinations(doubtful.trees[0]).map(({ confidence }) => confidence ?? NaN);
    expect(confidences.every((confidence) => confidence >= 0 && confidence <= 1)).toBe(true);
    expect(topRelation(clear)?.confidence).toBeGreaterThan(Math.max(0.7, confidences[confidences.length - 1]));
  });

  test("gives distinct trees, best first, and the same best one whether it explains or not", async () => {
    const { trees, edus } = await parser.parse(FERRY, { trees: 12, explain: true });
    expect(trees.flatMap((tree) => faultsOf(tree, edus.length))).toEqual([]);
    expect(new Set(trees.map((tree) => brackets(tree, true))).size).toBe(12);
    const scores = trees.map(({ score }) => score ?? NaN);
    expect(scores).toEqual(scores.toSorted((a, b) => b - a));
    expect(brackets((await parser.parse(FERRY)).trees[0], true)).toBe(brackets(trees[0], true));
  });

  test("keeps given EDUs that cross a sentence's edge or cut a word", async () => {
    const edus = ["It rained. We stayed", "because it was un", "safe. Then", "we left."];
    const analysis = await parser.parse("It rained. We stayed because it was unsafe. Then we left.", { edus });
    expect(analysis.edus.map(({ text }) => text)).toEqual(edus);
    expect(faultsOf(analysis.trees[0], 4)).toEqual([]);
  });

  test("builds a tree over whole sentences when asked to", async () => {
    const { sentences, text } = await parser.read(FERRY);
    const { edus, trees } = await parser.parse(FERRY, { units: "sentences", trees: 2 });
    expect(edus.map((edu) => edu.text)).toEqual(
      sentences.map(({ tokens }) => text.slice(tokens[0].start, tokens.at(-1)?.end)),
    );
    expect(trees.map((tree) => faultsOf(tree, sentences.length))).toEqual([[], []]);
  });

  test("takes one word, and a text of many windows", async () => {
    expect((await parser.parse("Hello")).trees[0].nodes).toHaveLength(1);
    const { edus, trees } = await parser.parse("We left if it rained. ".repeat(150));
    expect(edus).toHaveLength(300);
    expect(faultsOf(trees[0], 300)).toEqual([]);
    expect(trees[0].score).toBeLessThan(0);
  });

  test("gives each document the same result alone, or with others under way", async () => {
    const alone = [await parser.parse(STORM), await parser.parse(FERRY)];
    expect(await Promise.all([STORM, FERRY].map((text) => parser.parse(text)))).toEqual(alone);
  });
});
