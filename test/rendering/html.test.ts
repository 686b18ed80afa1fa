import { expect, test } from "@jest/globals";
import { writeHtml } from "../../src/rendering/html.js";
import { viewOf } from "../../src/rendering/make-view.js";
import type { View } from "../../src/rendering/view.js";
import { analysisOf, deepTree, N, parsed, S, tree } from "../sketches.js";

function viewIn(html: string): View {
  return JSON.parse(/id="view">(.*?)<\/script>/s.exec(html)?.[1] ?? "");
}

test("text that looks like markup adds no element, and arrives unchanged", () => {
  const markup = "</script></title><!--<script>";
  const analysis = { ...analysisOf([markup, "b"], tree(N(), S(markup))), id: markup };
  const html = writeHtml(analysis);
  expect(viewIn(html).analysis).toEqual(analysis);
  const tags = (page: string) => page.match(/<[/!]?[\w-]+/g);
  expect(tags(html)).toEqual(tags(writeHtml(analysisOf(["a"], tree()))));
});

test("the heat map has the terms that recur, as the text spells them", () => {
  const sentences = ["Ferries/NNS sail/VBP .", "The ferry/NN sank/VBD ."];
  const [document, analysis] = parsed(sentences, tree(N(), S("elaboration")), "lethanh-22");
  const weakest = [{ sentence: 1, strength: 0.25 }];
  expect(viewOf(analysis, { document, weakest }).heatMap).toEqual({
    sentences: [
      { start: 0, end: 14 },
      { start: 15, end: 31 },
    ],
    columns: [{ word: "ferries", cells: [0, 1].map((sentence) => ({ sentence, roles: [expect.any(String)] })) }],
    weakest,
  });
});

test("without a document there is no heat map, and blank lines part the paragraphs", () => {
  const analysis = { ...analysisOf(["a", "b"], tree(N(), S("cause"))), text: "a\r\n\r\nb" };
  expect(viewOf(analysis)).toEqual({ analysis, paragraphStarts: [2] });
});

test("a tree 20,000 deep is written whole", () => {
  const html = writeHtml(analysisOf(Array(20_001).fill("word"), deepTree(20_000, "right")));
  expect(viewIn(html).analysis.trees[0].nodes).toHaveLength(40_001);
  expect(html.length).toBeLessThan(20_000 * 400);
});
