import { spawnSync } from "node:child_process";
import { mkdtempSync, readdirSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { afterAll, describe, expect, test } from "@jest/globals";
import { scoreSyntax } from "../../scripts/syntax-scores.js";
import { readTreebank } from "../../scripts/treebanks.js";
import type { SyntaxNode } from "../../src/document/document.js";
import { readPtb } from "../../src/formats/ptb.js";
import { seededRandom } from "../../src/learning/random.js";
import { Oracle } from "../../src/syntax/parsing/oracle.js";
import type { GoldPhrase } from "../../src/syntax/parsing/oracle.js";
import { functionTags } from "../../src/syntax/parsing/span-parser.js";
import { category, COMBINE, isLegal, LABEL, SHIFT, Span, treeOf } from "../../src/syntax/parsing/spans.js";
import { trainSyntax } from "../../src/syntax/parsing/training.js";
import { encodeSyntaxModel, loadSyntaxModel, syntaxModel } from "../../src/syntax/syntax-model.js";

const SAMPLES = "corpora/samples";
const sentences = readTreebank(SAMPLES).flatMap((file) => file.sentences);
const WORD = category("");

const step = (top: Span, move: number): Span => (move & COMBINE ? top.combine() : Span.shift(top, WORD));
const legalMoves = (top: Span, length: number): number[] => [SHIFT, COMBINE].filter((m) => isLegal(m, top, length));

describe("the oracle", () => {
  const outline = (node: SyntaxNode): unknown => [node.label, node.startToken, node.children.map(outline)];

  test("rebuilds every sample tree", () => {
    for (const { tags, tree } of sentences) {
      const oracle = new Oracle(tree as SyntaxNode);
      const label = (span: Span): Span => {
        const phrase = oracle.phraseAt(span) as GoldPhrase;
        return span.labelled(category(phrase.label), functionTags(phrase.functions));
      };
      let top = Span.shift(undefined, WORD);
      while (legalMoves(top, tags.length).length > 0) {
        const move = oracle.move(top);
        top = step(move & LABEL ? label(top) : top, move);
      }
      expect(outline(treeOf(label(top), tags))).toEqual(outline(tree as SyntaxNode));
    }
  });

  test("after any errors, finds as many gold phrases as exhaustive search", () => {
    const [{ tree, tags }] = readPtb(
      "(S (NP (DT a) (JJ b) (NN c)) (VP (VB d) (NP (NP (NN e)) (PP (IN f) (NN g))) (ADVP (RB h))) (. i))",
    );
    const oracle = new Oracle(tree);
    const found = (top: Span, byOracle: boolean): number => {
      const moves = legalMoves(top, tags.length).filter((move) => !byOracle || move === (oracle.move(top) & COMBINE));
      return (oracle.phraseAt(top) ? 1 : 0) + Math.max(0, ...moves.map((move) => found(step(top, move), byOracle)));
    };
    const random = seededRandom(1);
    for (let walk = 0; walk < 10; walk++) {
      let top = Span.shift(undefined, WORD);
      for (let moves = [SHIFT]; moves.length > 0; moves = legalMoves(top, tags.length)) {
        top = step(top, moves[Math.floor(random() * moves.length)]);
        expect(found(top, true)).toBe(found(top, false));
      }
    }
  });
});

test("bracket scores ignore punctuation and count each bracket once", () => {
  const [gold, guess] = readPtb(`(S (NP-SBJ (PRP We)) (VP (VBD gave) (PRT (RP up))) (. .))
    (S (NP (NP (PRP We))) (VP (VBD gave) (ADVP (RB up)) (. .)))`);
  const scores = scoreSyntax({ tag: () => [...guess.tags], parse: () => guess.tree }, [gold]);
  expect(scores).toEqual({ tags: 75, brackets: 800 / 9, functions: 75 });
});

describe("training", () => {
  const folder = mkdtempSync(join(tmpdir(), "rhetor-syntax-"));
  afterAll(() => rmSync(folder, { recursive: true }));
  const script = (...args: string[]) =>
    spawnSync(process.execPath, ["--import", "tsx", "scripts/train-syntax.ts", ...args], { encoding: "utf8" });

  test("the script writes a model that fits its corpus, and a held-out file for each document", () => {
    const [file, heldOut] = [join(folder, "syntax.model"), join(folder, "held-out")];
    expect(script(SAMPLES, "--out", file, "--held-out", heldOut, "--folds", "2").status).toBe(0);
    const fitted = scoreSyntax(loadSyntaxModel(file), sentences);
    expect(fitted.tags).toBeGreaterThan(85);
    expect(fitted.brackets).toBeGreaterThan(60);

    expect(readdirSync(heldOut)).toEqual(readTreebank(SAMPLES).map(({ id }) => `${id}.ptb`));
    const unseen = readTreebank(heldOut).flatMap((file) => file.sentences);
    expect(unseen.map(({ words }) => words)).toEqual(sentences.map(({ words }) => words));
  });

  test("the seed decides the bytes", () => {
    const train = (seed: number) => encodeSyntaxModel(trainSyntax([sentences.slice(0, 3)], { epochs: 2, seed }));
    expect(train(1).equals(train(1))).toBe(true);
    expect(train(1).equals(train(2))).toBe(false);
  });

  test("a corpus with dependencies alone teaches the parser", () => {
    const dependencies = (heads: number[]) => heads.map((head) => ({ head, relation: "dep" }));
    const [low, high] = readPtb(`(S (VB eat) (NP (NN rice) (PP (IN with) (NN beans))))
      (S (VB eat) (NN rice) (PP (IN with) (NN beans)))`);
    const [onNoun, onVerb] = [dependencies([-1, 0, 3, 1]), dependencies([-1, 0, 3, 0])];
    const paired = [
      { ...low, dependencies: onNoun },
      { ...high, dependencies: onVerb },
    ];
    const unparsed = [
      { words: ["eat", "soup", "with", "beans"], tags: low.tags, dependencies: onNoun },
      { words: ["eat", "cake", "with", "beans"], tags: low.tags, dependencies: onVerb },
    ];
    const corpora = [paired, unparsed].map((pair) => Array.from({ length: 40 }, () => pair).flat());
    const model = syntaxModel(trainSyntax(corpora, { epochs: 4, seed: 1 }));
    expect(unparsed.map(({ words, tags }) => model.parse(words, tags).children.length)).toEqual([2, 3]);
  });

  test("a first corpus without trees is refused", () => {
    const tagged = [{ words: ["Go"], tags: ["VB"] }];
    expect(() => trainSyntax([tagged], { epochs: 1, seed: 1 })).toThrow("Name a corpus of Penn trees first");
  });
});
