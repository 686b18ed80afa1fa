import { readFileSync } from "node:fs";
import { expect, jest, test } from "@jest/globals";
import { globSync } from "tinyglobby";
import { loadGrammar } from "../../src/grammar/grammar.js";
import { decodeModel } from "../../src/learning/model-file.js";
import { readDocument } from "../../src/read-document.js";
import { learnedBoundaries } from "../../src/segmentation/learned-boundaries.js";
import { grammarSplitter } from "../../src/segmentation/segmenter.js";

test("the screen spares the segmenter most gaps, and costs next to no boundary", async () => {
  const { screen, segmenter } = decodeModel(readFileSync("models/fast.model"), "discourse").networks;
  const texts = globSync("corpora/samples/*.txt").map((file) => readFileSync(file, "utf8"));
  const { sentences } = await readDocument(texts.join("\n\n"));
  const split = grammarSplitter(loadGrammar());
  const [all, screened] = [undefined, screen].map((screen) => {
    const weigh = jest.fn((logOdds: number) => logOdds);
    const choose = learnedBoundaries(segmenter, { screen, weigh });
    const found = sentences.flatMap((sentence) => choose(sentence, split(sentence), false));
    return { boundaries: found.length, gaps: weigh.mock.calls.length };
  });
  expect(all.boundaries).toBeGreaterThan(40);
  expect(screened.boundaries).toBeGreaterThan(0.98 * all.boundaries);
  expect(screened.gaps).toBeLessThan(all.gaps / 3);
});
