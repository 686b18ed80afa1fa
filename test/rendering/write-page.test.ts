import { readFileSync } from "node:fs";
import { expect, test } from "@jest/globals";
import { loadScorer } from "../../src/coherence-scorer.js";
import { loadParser } from "../../src/parser.js";
import { weakTransitions } from "../../src/write-page.js";

test("the page marks the transitions that the scorer finds weakest, whatever the tree's relations", async () => {
  const parser = await loadParser();
  const document = await parser.read(readFileSync(new URL("../../corpora/samples/ferry.txt", import.meta.url), "utf8"));
  const analysis = await parser.parse(document);
  const { weakest } = await (await loadScorer(undefined, { parser })).score(document, { analysis, shuffles: 0 });
  const nodes = analysis.trees[0].nodes.map((node) => ({ ...node, relation: "own" }));
  const marked = await weakTransitions(document, { ...analysis, relationSet: undefined, trees: [{ nodes }] });
  expect(marked).toEqual(weakest.slice(0, 2));
});
