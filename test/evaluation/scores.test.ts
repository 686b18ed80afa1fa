import { join } from "node:path";
import { describe, expect, test } from "@jest/globals";
import fc from "fast-check";
import type { Analysis } from "../../src/document/analysis.js";
import { placeTree } from "../../src/evaluation/positions.js";
import { MEASURES, scoreSystem } from "../../src/evaluation/scores.js";
import type { DocumentPair, Measure, ScoringOptions, SystemScores } from "../../src/evaluation/scores.js";
import { readAnalysisFile } from "../../src/formats/analysis-files.js";
import { loadRelationSets } from "../../src/formats/relation-sets.js";
import { analysisOf, CASES, randomAnalysis } from "./fixtures.js";
import type { Nested } from "./fixtures.js";

const sets = loadRelationSets();

function pairOf(gold: Analysis, predicted: Analysis, sentences?: number[], id = "doc"): DocumentPair {
  return { id, gold: placeTree(gold, gold), predicted: placeTree(predicted, gold), sentences };
}

function score(gold: Nested, predicted: Nested, sentences?: number[], options?: Partial<ScoringOptions>): SystemScores {
  return scoreSystem([pairOf(analysisOf(gold), analysisOf(predicted), sentences)], { sets, ...options });
}

/** `correct/gold/predicted` for each measure. */
function counts({ scores }: SystemScores, ...measures: Measure[]): string[] {
  return measures.map((name) => `${scores[name]?.correct}/${scores[name]?.gold}/${scores[name]?.predicted}`);
}

describe("the seven levels", () => {
  const gold: Nested = [["a", "NS causal-cause", ["b", "NN joint-list", "c"]], "NN joint-sequence", "d"];
  const sentences = [0, 3, 4];

  test("level 1 counts only boundaries inside sentences, where Seg counts all", () => {
    const result = score(gold, [["a b", "NN joint-list", "c"], "NN joint-sequence", "d"], sentences);
    expect(counts(result, "level1", "originalSeg")).toEqual(["1/2/1", "2/3/2"]);
    expect(result.scores.level1).toMatchObject({ precision: 100, recall: 50, f: 200 / 3 });
  });

  test("a combination needs both of its spans, where Parseval needs only their union", () => {
    const result = score(
      gold,
      [[["a", "NN joint-list", "b"], "NS causal-cause", "c"], "NN joint-sequence", "d"],
      sentences,
    );
    expect(counts(result, "level2", "level5", "originalSpan")).toEqual(["0/2/2", "1/3/3", "2/3/3"]);
  });

  test("a combination across sentences counts on the text levels only", () => {
    const result = score(
      gold,
      ["a", "NS causal-cause", ["b", "NN joint-list", ["c", "NN joint-list", "d"]]],
      sentences,
    );
    expect(counts(result, "level2", "level5")).toEqual(["0/2/0", "0/3/3"]);
  });

  test("the 14 relations forgive what the 22 do not", () => {
    const result = score(["a", "NS causal-cause", "b"], ["a", "NS result", "b"], [0, 2]);
    expect(counts(result, "level3", "level4a", "level4b", "level7a", "level7b").map((each) => each[0])).toEqual([
      ..."10101",
    ]);
  });

  test("a relation is wrong with the wrong nuclearity, except for Parseval's Rel", () => {
    const result = score(["a", "NS causal-cause", "b"], ["a", "SN causal-cause", "b"]);
    expect(counts(result, "level6", "level7b", "originalRel", "originalFull").map((each) => each[0])).toEqual([
      ..."0010",
    ]);
  });

  test("the levels take a reporting clause as the nucleus, and Parseval takes the corpus's view", () => {
    const result = score(["a", "SN attribution-positive", "b"], ["a", "NS elaboration", "b"], [0, 2]);
    expect(counts(result, "level3", "level4a", "originalNuc")).toEqual(["1/1/1", "1/1/1", "0/1/1"]);
  });

  test("without sentences, levels 1 to 4 are not available", () => {
    const { scores } = score(gold, gold);
    expect(MEASURES.filter((name) => scores[name] === null)).toEqual([
      "level1",
      "level2",
      "level3",
      "level4a",
      "level4b",
    ]);
  });
});

describe("Parseval", () => {
  test("isanlp's key misses a span whose first EDU ends elsewhere", async () => {
    const [gold, predicted] = await Promise.all(
      ["metric-gold.dis", "metric-pred.dis"].map((name) => readAnalysisFile(join(CASES, name))),
    );
    const result = scoreSystem([pairOf(gold, predicted)], { sets });
    expect(counts(result, "originalSpan", "isanlpSpan", "isanlpSeg")).toEqual(["1/1/2", "0/1/2", "2/2/3"]);
  });

  test("Marcu's form credits the nucleus of a misnamed relation", () => {
    const result = score(["a", "NS causal-cause", "b"], ["a", "NS purpose-goal", "b"]);
    expect(counts(result, "marcuNuc", "marcuRel", "originalRel")).toEqual(["2/2/2", "1/2/2", "0/1/1"]);
  });

  test("on gold EDUs, Marcu's Span is 50 plus half the original, and isanlp's key changes nothing", () => {
    const property = fc.property(fc.integer({ min: 2, max: 25 }), fc.nat(), (size, seed) => {
      const texts = Array<string>(size).fill("word");
      const { scores } = scoreSystem([pairOf(randomAnalysis(texts, seed), randomAnalysis(texts, seed + 1))], { sets });
      expect(scores.marcuSpan?.correct).toBe(size - 1 + (scores.originalSpan?.correct ?? NaN));
      expect(scores.isanlpFull).toEqual(scores.originalFull);
    });
    fc.assert(property, { seed: 1 });
  });

  test("gold against gold is 100 on every measure, also with EDUs that have no letters", () => {
    const texts = fc.array(fc.constantFrom("word", "...", "é"), { maxLength: 20 });
    const property = fc.property(texts, fc.nat(), (more, seed) => {
      const gold = randomAnalysis(["one", "two", ...more], seed);
      const { scores } = scoreSystem([pairOf(gold, gold, [0, 1000])], { sets });
      expect(MEASURES.map((name) => scores[name]?.f)).toEqual(MEASURES.map(() => 100));
    });
    fc.assert(property, { seed: 1 });
  });
});

describe("relations", () => {
  const gold: Nested = ["a", "NS context-background", "b"];

  test("are compared by class, or whole when asked", () => {
    const predicted: Nested = ["a", "NS context-circumstance", "b"];
    expect(score(gold, predicted).scores.originalRel?.f).toBe(100);
    expect(score(gold, predicted, undefined, { fine: true }).scores.originalRel?.f).toBe(0);
  });

  test("of another set are mapped, unless that is turned off", () => {
    const predicted: Nested = ["a", "NS circumstance", "b"];
    expect(score(gold, predicted).scores.originalRel?.f).toBe(100);
    expect(score(gold, predicted, undefined, { map: false }).scores.originalRel?.f).toBe(0);
  });

  test("of no known set cost levels 4 and 7, and the known ones still count for Parseval", () => {
    const warnings: string[] = [];
    const predicted: Nested = [["a", "NS context-circumstance", "b"], "NS whimsy", "c"];
    const result = score([gold, "NS causal-cause", "c"], predicted, undefined, { warn: (text) => warnings.push(text) });
    expect(result.scores.level7a).toBeNull();
    expect(counts(result, "originalRel")).toEqual(["1/2/2"]);
    expect(warnings).toEqual([expect.stringMatching(/predicted relations .* gum-32, lacks whimsy/)]);
  });
});

describe("averages and tables", () => {
  const three = analysisOf(["a", "NN joint-list", ["b", "NN joint-list", ["c", "NN joint-list", "d"]]]);
  const result = scoreSystem(
    [
      pairOf(three, three, undefined, "GUM_news_a"),
      pairOf(
        analysisOf(["a", "NS causal-cause", "b"]),
        analysisOf(["a", "NN joint-list", "b"]),
        undefined,
        "GUM_bio_b",
      ),
      pairOf(analysisOf("a"), analysisOf("a"), undefined, "GUM_bio_c"),
    ],
    { sets },
  );

  test("micro pools the counts, and macro averages the documents that have any", () => {
    expect(result.scores.originalFull).toMatchObject({ f: 75, macroF: 50 });
    expect(result.byDocument.map(({ scores }) => scores.originalFull?.f)).toEqual([100, 0, null]);
  });

  test("genres come from the ids", () => {
    expect(result.byGenre.map(({ genre, documents, scores }) => [genre, documents, scores.originalFull?.f])).toEqual([
      ["bio", 2, 0],
      ["news", 1, 100],
    ]);
  });

  test("a relation that was never predicted has a recall but no precision", () => {
    expect(result.byRelation).toMatchObject([
      { relation: "joint", precision: 75, recall: 100 },
      { relation: "causal", precision: null, recall: 0 },
    ]);
  });
});
