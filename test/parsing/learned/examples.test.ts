import { expect, test } from "@jest/globals";
import type { RstTree } from "../../../src/document/analysis.js";
import { combinations, treeFromCombinations } from "../../../src/document/rst-tree.js";
import { findCorpus } from "../../../src/formats/corpus.js";
import { loadGrammar } from "../../../src/grammar/grammar.js";
import { Features } from "../../../src/learning/features.js";
import { collectLabels, rankLabels } from "../../../src/parsing/learned/labels.js";
import { goldJoins } from "../../../src/parsing/learned/oracle.js";
import { joinExamples } from "../../../src/parsing/learned/pair-examples.js";
import { describeJoin, pairScorers } from "../../../src/parsing/learned/pair-scorer.js";
import { trainMerger } from "../../../src/parsing/learned/pair-training.js";
import { readLessons } from "../../../src/training/lessons.js";

const bySplit = (tree: RstTree) => combinations(tree).sort((a, b) => a.splitEdu - b.splitEdu);
const lessons = await readLessons(findCorpus("corpora/samples"), loadGrammar(), "", {});

test("replaying the oracle's joins rebuilds the gold tree", () => {
  for (const { gold } of lessons) {
    const joins = goldJoins(
      gold.trees[0],
      gold.edus.map(() => 0),
    );
    const replayed = joins.map(({ right, result, gold }) => ({ ...gold, ...result, splitEdu: right.startEdu }));
    expect(bySplit(treeFromCombinations(replayed))).toEqual(bySplit(gold.trees[0]));
  }
});

test("the oracle finishes a paragraph before it joins the next", () => {
  const join = (startEdu: number) =>
    ({ startEdu, splitEdu: startEdu + 1, endEdu: 3, nuclearity: "NS", relation: "x" }) as const;
  const joins = goldJoins(treeFromCombinations([join(1), join(0)]), [0, 1, 2]);
  expect(joins.map(({ result }) => [result.startEdu, result.endEdu])).toEqual([
    [0, 2],
    [0, 3],
  ]);
});

test("parsing scores a pair by the features that training saw, also when documents take turns", () => {
  const merger = trainMerger(lessons, 1);
  const turns = lessons.slice(0, 2).flatMap((lesson) => {
    const [score] = pairScorers([merger], lesson.discourse, lesson.outline);
    return joinExamples(lesson).map((example, i) => ({ ...lesson, ...example, score, turn: i >> 3 }));
  });
  expect(new Set(turns.map(({ targets }) => targets[0]))).toEqual(new Set([0, 1]));
  for (const { discourse, outline, left, right, score } of turns.sort((a, b) => a.turn - b.turn)) {
    const inParsing = [...score(left, right)];
    merger.evaluate(describeJoin(new Features(), discourse, outline, left, right), new Int32Array(merger.width));
    expect(inParsing).toEqual([0, 1, 2, 3].map((output) => merger.output(output)));
  }
});

test("kindred relations pool their votes", () => {
  const labels = collectLabels(
    ["a-1", "a-2", "b-1"].map((relation) => ({ relation, nuclearity: "NS" })),
    ([letter]) => letter,
  );
  const ranked = rankLabels(labels, Float64Array.of(0.25, 0.35, 0.4), 9);
  expect(ranked.map(({ index }) => labels[index].relation)).toEqual(["a-2", "a-1", "b-1"]);
  expect(ranked[0].probability).toBeCloseTo(0.6);
});
