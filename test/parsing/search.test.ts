import { describe, expect, test } from "@jest/globals";
import fc from "fast-check";
import type { RstTree } from "../../src/document/analysis.js";
import { InputError } from "../../src/document/input-error.js";
import { combinations } from "../../src/document/rst-tree.js";
import { mix } from "../../src/learning/hashing.js";
import { seededRandom } from "../../src/learning/random.js";
import { searchBlock } from "../../src/parsing/beam-search.js";
import { bestTrees } from "../../src/parsing/best-trees.js";
import { BETWEEN_PARAGRAPHS, BETWEEN_SENTENCES, WITHIN_SENTENCE } from "../../src/parsing/block-levels.js";
import { eduNode } from "../../src/parsing/forest.js";
import { parseUnits } from "../../src/parsing/parse-units.js";
import type { Reading, Recognizer, Subtree } from "../../src/parsing/recognizer.js";
import { searchText, WINDOW } from "../../src/parsing/text-search.js";
import { brackets, faultsOf } from "../penn.js";

const UNLIMITED = 1000;
const NUCLEARITIES = ["NS", "SN", "NN"] as const;

function recognizerOf(readings: (left: Subtree, right: Subtree) => Reading[]): Recognizer {
  return {
    join: (left, right) => readings(left, right)[0],
    readings: (left, right, count) => readings(left, right).slice(0, count),
  };
}

/** One to `most` readings, which depend on the two spans alone unless `seesHeads`. */
function randomRecognizer(seed: number, most = 2, seesHeads = false): Recognizer {
  return recognizerOf((left, right) => {
    const heads = seesHeads ? [left.headEdu, right.headEdu] : [];
    const random = seededRandom([left.startEdu, left.endEdu, right.endEdu, ...heads].reduce((a, b) => mix(a, b), seed));
    const below = (limit: number): number => Math.floor(random() * limit);
    return Array.from({ length: 1 + below(most) }, (_, i) => ({
      relation: ["list", "cause"][i],
      nuclearity: NUCLEARITIES[below(3)],
      heuristicScore: below(100),
      cues: () => [],
    })).sort((a, b) => b.heuristicScore - a.heuristicScore);
  });
}

interface Enumerated extends Subtree {
  readonly drawn: string;
  readonly score: number;
}

/** Every tree that finishes each block before it leaves it, best first. */
function enumerate(levels: number[], recognizer: Recognizer, startEdu = 0, endEdu = levels.length): Enumerated[] {
  if (endEdu === startEdu + 1) {
    return [{ startEdu, endEdu, headEdu: startEdu, nuclearity: undefined, drawn: String(endEdu), score: 0 }];
  }
  const widest = Math.max(...levels.slice(startEdu + 1, endEdu));
  const blockLevelScore = widest === BETWEEN_PARAGRAPHS ? -1000 : 0;
  const trees: Enumerated[] = [];
  for (let split = startEdu + 1; split < endEdu; split++) {
    if (levels[split] !== widest) continue;
    const rights = enumerate(levels, recognizer, split, endEdu);
    for (const left of enumerate(levels, recognizer, startEdu, split)) {
      for (const right of rights) {
        for (const { relation, nuclearity, heuristicScore } of recognizer.readings(left, right, UNLIMITED)) {
          const { headEdu } = nuclearity === "SN" ? right : left;
          const drawn = `(${left.drawn} ${relation}:${nuclearity} ${right.drawn})`;
          const score = left.score + right.score + heuristicScore + blockLevelScore;
          trees.push({ startEdu, endEdu, headEdu, nuclearity, drawn, score });
        }
      }
    }
  }
  return trees.sort((a, b) => b.score - a.score);
}

function search(levels: number[], recognizer: Recognizer, beam: number, trees = 1): RstTree[] {
  return parseUnits(levels, recognizer, { beam, trees, explain: true });
}

const paragraph = (length: number): number[] => new Array<number>(length).fill(BETWEEN_SENTENCES);
const scoresOf = (trees: readonly { score?: number }[]): number[] => trees.map(({ score }) => score ?? NaN);

describe.each([
  ["one paragraph", fc.integer({ min: 1, max: 6 }).map(paragraph)],
  [
    "several blocks",
    fc.array(fc.constantFrom(WITHIN_SENTENCE, BETWEEN_SENTENCES, BETWEEN_PARAGRAPHS), { minLength: 3, maxLength: 7 }),
  ],
])("against enumeration, in %s", (_, texts) => {
  const counts = fc.integer({ min: 1, max: 60 });

  test("an unlimited beam finds the n best trees", () => {
    const property = fc.property(texts, fc.nat(), counts, (levels, seed, count) => {
      const recognizer = randomRecognizer(seed);
      const best = enumerate(levels, recognizer).slice(0, count);
      expect(scoresOf(search(levels, recognizer, UNLIMITED))).toEqual([best[0].score]);
      expect(scoresOf(search(levels, recognizer, UNLIMITED, count))).toEqual(scoresOf(best));
    });
    fc.assert(property, { seed: 1 });
  });

  test("any beam gives distinct, sorted, rightly scored trees, as many as asked for or as exist", () => {
    const [beams, mostReadings] = [fc.constantFrom(1, 2, 10, UNLIMITED), fc.constantFrom(1, 2)];
    const property = fc.property(texts, fc.nat(), counts, beams, mostReadings, (levels, seed, count, beam, most) => {
      const recognizer = randomRecognizer(seed, most);
      const all = new Map(enumerate(levels, recognizer).map(({ drawn, score }) => [drawn, score]));
      const trees = search(levels, recognizer, beam, count);
      const drawn = trees.map((tree) => brackets(tree, true));
      expect([drawn.length, new Set(drawn).size]).toEqual(new Array(2).fill(Math.min(count, all.size)));
      expect(scoresOf(trees)).toEqual(drawn.map((tree) => all.get(tree)));
      expect(scoresOf(trees)).toEqual(scoresOf(trees).sort((a, b) => b - a));
    });
    fc.assert(property, { seed: 1, numRuns: 200 });
  });
});

test("inside a block, the search is exact also for a recognizer that reads heads", () => {
  const property = fc.property(fc.integer({ min: 2, max: 6 }), fc.nat(), (length, seed) => {
    const recognizer = randomRecognizer(seed, 1, true);
    const best = enumerate(paragraph(length), recognizer).slice(0, 10);
    expect(scoresOf(search(paragraph(length), recognizer, UNLIMITED, 10))).toEqual(scoresOf(best));
  });
  fc.assert(property, { seed: 1, numRuns: 50 });
});

test("a beam of 10 escapes a first merge that traps a beam of 1", () => {
  const scores: Record<string, number> = { "1 2 3": 60, "0 1 2": 50, "2 3 4": 50, "0 2 4": 100 };
  const recognizer = recognizerOf((left, right) => {
    const heuristicScore = scores[`${left.startEdu} ${left.endEdu} ${right.endEdu}`] ?? 0;
    return [{ relation: "cause", nuclearity: "NS", heuristicScore, cues: () => [] }];
  });
  const [[narrow], [wide]] = [1, 10].map((beam) => search(paragraph(4), recognizer, beam));
  expect([narrow.score, wide.score, brackets(wide)]).toEqual([60, 200, "((1 2) (3 4))"]);
});

test("ties go to the right-branching tree", () => {
  const even = recognizerOf(() => [{ relation: "cause", nuclearity: "NS", heuristicScore: 0, cues: () => [] }]);
  expect(brackets(search(paragraph(6), even, 10)[0])).toBe("(1 (2 (3 (4 (5 6)))))");
});

test.each([12, 2 * WINDOW + 5])("StoredH scores no pair twice among %i units", (length) => {
  const recognizer = randomRecognizer(1);
  const pairs: string[] = [];
  const join: Recognizer["join"] = (left, right) => {
    pairs.push([left, right].flatMap((tree) => [tree.startEdu, tree.endEdu, tree.headEdu, tree.nuclearity]).join());
    return recognizer.join(left, right);
  };
  searchText(paragraph(length), { join }, 10);
  expect(pairs.length).toBeGreaterThan(length);
  expect(new Set(pairs).size).toBe(pairs.length);
});

describe("a block longer than the window", () => {
  test.each([WINDOW, WINDOW + 1, 3 * WINDOW])("of %i units gives distinct trees that add up", (length) => {
    const trees = search(paragraph(length), randomRecognizer(length), 10, 5);
    expect(new Set(trees.map((tree) => brackets(tree, true))).size).toBe(5);
    for (const tree of trees) {
      expect(faultsOf(tree, length)).toEqual([]);
      const scores = combinations(tree).map(({ explanation }) => explanation?.heuristicScore ?? NaN);
      expect(scores.reduce((a, b) => a + b)).toBe(tree.score);
    }
  });

  test("is cut at its weakest joint", () => {
    const weakest = WINDOW / 2 + 1;
    const recognizer = recognizerOf(({ endEdu }) => [
      { relation: "cause", nuclearity: "NS", heuristicScore: endEdu === weakest ? 0 : 50, cues: () => [] },
    ]);
    expect(combinations(search(paragraph(WINDOW + 5), recognizer, 10)[0]).at(-1)?.splitEdu).toBe(weakest);
  });
});

describe("20,000 EDUs do not overflow the stack", () => {
  const LENGTH = 20_000;
  const even = recognizerOf(() => [{ relation: "cause", nuclearity: "NS", heuristicScore: 1, cues: () => [] }]);

  test("in one paragraph", () => {
    expect(search(paragraph(LENGTH), even, 1, 2).map((tree) => faultsOf(tree, LENGTH))).toEqual([[], []]);
  });

  test("in a tree as deep as it is long", () => {
    let chain = eduNode(0);
    for (let edu = 1; edu < LENGTH; edu++) {
      chain = searchBlock([chain, eduNode(edu)], { recognizer: even, beam: 1, blockLevelScore: 0 });
    }
    expect(bestTrees(chain, even, 2, false).map((tree) => faultsOf(tree, LENGTH))).toEqual([[]]);
  });
});

test("a document with no EDU is refused", () => {
  expect(() => search([], randomRecognizer(1), 10)).toThrow(InputError);
});
