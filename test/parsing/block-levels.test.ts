import { expect, test } from "@jest/globals";
import type { Block } from "../../src/document/document.js";
import { combinations } from "../../src/document/rst-tree.js";
import { loadParser } from "../../src/parser.js";
import { BETWEEN_PARAGRAPHS, breakLevels } from "../../src/parsing/block-levels.js";
import { penn } from "../penn.js";

const parser = await loadParser("rules");
const SENTENCE = "(S (NP Owls/NNS) (VP hoot/VBP) ./.)";

// A block is a heading, with a # for each level of depth, or a paragraph, with an s for each sentence.
// Each number is the paper's Li - L0 for the relation at one break between sentences.
test.each<[string, number[]]>([
  ["sss", [0, 0]],
  ["ss ss s", [0, 1, 0, 1]],
  ["# s", [1]],
  ["# ss s # s s", [1, 0, 1, 2, 1, 1]],
  ["s s # s", [1, 2, 1]],
  ["# # s", [2, 1]],
  ["# ## s s ## s # s s", [2, 1, 1, 2, 1, 3, 1, 1]],
  ["# s ## s", [2, 2, 1]],
  ["# ## s", [2, 1]],
  ["######### s ######### s", [1, 2, 1]],
])("block-level scores in the outline %j count in every tree's total", async (outline, heights) => {
  let endSentence = 0;
  const blocks = outline.split(" ").map((block): Block => {
    const depth = block.startsWith("#") ? block.length : 0;
    const startSentence = endSentence;
    endSentence += depth > 0 ? 1 : block.length;
    return { kind: depth > 0 ? "heading" : "paragraph", depth, startSentence, endSentence };
  });
  const document = { ...(await penn(SENTENCE.repeat(endSentence))), blocks };
  const { trees } = await parser.parse(document, { explain: true, trees: 3 });
  for (const tree of trees) {
    const joins = combinations(tree).sort((a, b) => a.splitEdu - b.splitEdu);
    const scores = joins.map(({ explanation }) => explanation?.blockLevelScore);
    expect(scores).toEqual(heights.map((height) => 0 - 1000 * height));
    const total = joins.reduce((sum, { explanation }) => sum + (explanation?.heuristicScore ?? NaN), 0);
    expect(tree.score).toBe(total - 1000 * heights.reduce((a, b) => a + b));
  }
});

test("a paragraph is finished first, however strong the cue across its edge", async () => {
  const cued = "(S (PP As/IN (NP a/DT result/NN)) ,/, (NP prices/NNS) (VP rose/VBD) ./.)";
  const text = "Owls hoot. Owls hoot.\n\nAs a result, prices rose. Owls hoot.";
  const { trees } = await parser.parse(await penn(SENTENCE + SENTENCE + cued + SENTENCE, text));
  expect(combinations(trees[0]).at(-1)).toMatchObject({ splitEdu: 2, relation: "result" });
});

test("a break holds when the text lacks the first word of the tree after it", async () => {
  const trees = `${SENTENCE} (S But/CC (NP prices/NNS) (VP rose/VBD (ADVP sharply/RB)) ./.)`;
  const document = await penn(trees, "Owls hoot.\n\nprices rose sharply.");
  const edus = [
    { startToken: 0, endToken: 3 },
    { startToken: 4, endToken: 8 },
  ];
  expect(breakLevels(document, edus)[1]).toBe(BETWEEN_PARAGRAPHS);
});
