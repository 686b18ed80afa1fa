import { stripVTControlCharacters } from "node:util";
import { expect, test } from "@jest/globals";
import fc from "fast-check";
import { loadRelationSets } from "../../src/formats/relation-sets.js";
import { drawTree } from "../../src/rendering/terminal.js";
import { displayWidth } from "../../src/rendering/wrapping.js";
import { analysisOf, deepTree, M, N, S, tree, treesOf } from "../sketches.js";

const rain = analysisOf(
  ["When it rained,", "we packed", "and left", "to stay as dry as we could manage."],
  tree({ ...S("circumstance"), confidence: 0.874 }, N(N(M("list"), M("list")), S("purpose"))),
);

test("a tree shows nuclearity, relations, confidence and wrapped text", () => {
  expect(drawTree({ ...rain, relationSet: "lethanh-22" }, { width: 44 })).toBe(`sketch (4 EDUs, lethanh-22)
[1–4]
├─S↓ circumstance 87% [1] When it rained,
└─N [2–4]
  ├─N [2–3]
  │ ├─N list [2] we packed
  │ └─N list [3] and left
  └─S↑ purpose [4] to stay as dry as we
      could manage.
`);
});

test("one EDU is a tree", () => {
  expect(drawTree(analysisOf(["Hello."], tree()))).toBe("sketch (1 EDU)\n[1] Hello.\n");
});

test("several trees have ranks and scores", () => {
  const trees = [90, -1000.125].map((score) => ({ ...tree(N(), S("cause")), score }));
  expect(drawTree(analysisOf(["a", "b"], ...trees)).match(/^Tree.*/gm)).toEqual([
    "Tree 1 of 2, score 90",
    "Tree 2 of 2, score -1000.13",
  ]);
});

test("explanations stand under their nodes", () => {
  const explanation = {
    heuristicScore: 100,
    blockLevelScore: 0,
    cues: [{ description: 'cue phrase "as"', score: 100 }],
  };
  const analysis = analysisOf(["As it rained,", "we left."], tree({ ...S("cause"), explanation }, N()));
  const edus = analysis.edus.map((edu, index) => ({ ...edu, rule: ["sentence", "adverbial-clause"][index] }));
  expect(drawTree({ ...analysis, edus })).toContain(`
├─S↓ cause [1] As it rained,
│   · boundary: sentence
│   · heuristic score 100, block-level score 0
│   · +100 cue phrase "as"
└─N [2] we left.
    · boundary: adverbial-clause
`);
});

test("colour adds escapes and nothing else", () => {
  const coloured = drawTree(rain, { colour: true, width: 44 });
  expect(coloured).toContain("\u001B[");
  expect(stripVTControlCharacters(coloured)).toBe(drawTree(rain, { width: 44 }));
});

test("no control character passes, from any field", () => {
  const bad = "x\u001B[2J\u0007\r\u009B";
  const explanation = { heuristicScore: 0, blockLevelScore: 0, cues: [{ description: bad, score: 1 }] };
  const analysis = analysisOf([bad, bad], tree(N(), { ...S(bad), explanation }));
  const edus = analysis.edus.map((edu) => ({ ...edu, rule: bad }));
  expect(drawTree({ ...analysis, edus, id: bad, relationSet: bad })).not.toMatch(/(?!\n)\p{Cc}/u);
});

test("every line fits the width, and all the text is there in order", () => {
  const trees = fc.oneof(
    treesOf(loadRelationSets().get("gum-32")),
    fc.nat(60).map((depth) => deepTree(depth, "left")),
  );
  const text = fc.string({ unit: fc.constantFrom("ж", "жжжжж", "雨", "雨雨雨雨", " "), maxLength: 40 });
  fc.assert(
    fc.property(trees, text, fc.integer({ min: 40, max: 120 }), (rst, words, width) => {
      const texts = Array.from({ length: rst.nodes[0].endEdu }, (_, edu) => words + "αβγ"[edu % 3]);
      const drawing = drawTree(analysisOf(texts, rst), { width });
      expect(drawing.split("\n").filter((line) => displayWidth(line) > width)).toEqual([]);
      expect(drawing.replace(/[^ж雨αβγ]/g, "")).toBe(texts.join("").replaceAll(" ", ""));
    }),
    { seed: 1 },
  );
});

test("a deep subtree moves to the margin, and the way back is marked", () => {
  const drawing = drawTree(analysisOf(Array(13).fill("x"), deepTree(12, "left")), { width: 40 });
  expect(drawing).toContain("│ │ │ │ │ │ │ ├─N [1–5]\n╭───────────────╯\n├─N [1–4]\n");
  expect(drawing).toContain(
    "└─S↑ elaboration [5] x\n┄┄┄┄┄┄┄┄┄┄┄┄┄┄┄ back in [1–6]\n│ │ │ │ │ │ │ └─S↑ elaboration [6] x\n",
  );
});

test.each(["left", "right"] as const)("a tree 20,000 deep on the %s takes space in proportion", (side) => {
  const drawing = drawTree(analysisOf(Array(20_001).fill("word"), deepTree(20_000, side)));
  expect(drawing.match(/word/g)).toHaveLength(20_001);
  expect(drawing.length).toBeLessThan(20_000 * 100);
});
