import { expect, test } from "@jest/globals";
import { loadCoherenceGrammar } from "../../src/coherence/grammar.js";
import { parsedText } from "../../src/coherence/parsed-text.js";
import { pdtbRelations, relationsThroughout } from "../../src/coherence/pdtb-relations.js";
import type { RstTree } from "../../src/document/analysis.js";
import type { TokenSpan } from "../../src/document/document.js";
import { M, N, parsed, S, tree } from "../sketches.js";

const grammar = loadCoherenceGrammar();

/** Each relation as `type(connective): Arg1 / Arg2`. */
function relations(lines: string[], rst: RstTree, set = "gum-32"): string[] {
  const [document, analysis] = parsed(lines, rst, set);
  const words = ({ startToken, endToken }: TokenSpan) =>
    document.text.slice(document.tokens[startToken].start, document.tokens[endToken - 1].end);
  return pdtbRelations(parsedText(document, analysis, grammar.relationSets), grammar).map(
    ({ type, connective, arg1, arg2 }) =>
      `${type}${connective ? `(${words(connective)})` : ""}: ${arg1.map(words)} / ${arg2.map(words)}`,
  );
}

test("a fronted clause is Arg2, and the word before its subordinator links the sentences", () => {
  const rst = tree(M("adversative-contrast"), M("adversative-contrast", S("context-circumstance"), N()));
  expect(relations(["Bo stayed", "But as it rained | we left"], rst)).toEqual([
    "Comp(But): Bo stayed / But as it rained we left",
    "Temp(as): we left / But as it rained",
  ]);
});

test("the tree chooses among a connective's classes, but cannot overrule them", () => {
  expect(relations(["We left | as it rained"], tree(N(), S("causal-cause")))).toEqual([
    "Cont(as): We left / as it rained",
  ]);
  expect(relations(["We left", "Bo , however , stayed"], tree(N(), S("causal-cause")))).toEqual([
    "Comp(however): We left / Bo , however , stayed",
  ]);
});

test("the longest connective wins, and an adjective is none", () => {
  const rst = tree(N(), S("causal-result"));
  expect(relations(["It rained", "As a result we left"], rst)[0]).toMatch(/^Cont\(As a result\)/);
  expect(relations(["It rained", "Next/JJ year was dry"], rst)[0]).toMatch(/^Cont:/);
});

test("a connective serves one relation only", () => {
  const rst = tree(N(), S("causal-result", S("contingency-condition"), N()));
  expect(relations(["We left | if it rained | we would slip"], rst).map((line) => line.split(":")[0])).toEqual([
    "Cont",
    "Cont(if)",
  ]);
});

test("a reporting clause is in no relation", () => {
  expect(relations(["Bo asked | if it rained"], tree(S("attribution-positive"), N()))).toEqual([]);
  expect(relations(["Bo asked | if it rained"], tree(N(), S("elaboration")), "lethanh-22")).toEqual([]);
});

test.each([
  ["the mills/NNS shut", "EntRel"],
  ["it shut", "EntRel"],
  ["snow/NN fell", "NoRel"],
])("where the tree does not relate two neighbours, %j after a mill is %s", (third, type) => {
  const rst = tree(N(N(), S("elaboration-additional")), S("causal-result"));
  const types = relations(["Trade/NN fell", "The mill/NN is old", third], rst).map((line) => line.split(":")[0]);
  expect(types).toEqual(["Exp", type]);
});

test("an EDU may hold two sentences", () => {
  const [document] = parsed(["It rained", "But we left"], tree());
  const [, analysis] = parsed([document.text], tree());
  expect(pdtbRelations(parsedText(document, analysis, grammar.relationSets), grammar)).toMatchObject([
    { type: "Comp" },
  ]);
});

test.each([
  ["lethanh-22", "cause-result"],
  ["lethanh-14", "cause"],
  ["rstdt-fine", "Consequence"],
  ["rstdt-18", "cause"],
])("a multinuclear cause in %s is Contingency", (set, relation) => {
  expect(relations(["It rained", "We left"], tree(M(relation), M(relation)), set)).toEqual([
    "Cont: It rained / We left",
  ]);
});

test.each(grammar.relationSets.names)("each relation of %s gives one relation between two sentences", (set) => {
  for (const { name, kind } of grammar.relationSets.get(set).relations) {
    const rst = kind === "multinuclear" ? tree(M(name), M(name)) : tree(N(), S(name));
    expect(relations(["a", "b"], rst, set)).toEqual([expect.stringMatching(/^(Temp|Cont|Comp|Exp|NoRel): a \/ b$/)]);
  }
});

test("an adverbial after another connective makes a second relation", () => {
  expect(relations(["We ate | and then we left"], tree(M("joint-sequence"), M("joint-sequence")))).toEqual([
    "Exp(and): We ate / and then we left",
    "Temp(then): We ate / and then we left",
  ]);
});

test("a preposition is a connective only before a participle, and a circumstance needs one", () => {
  const rst = tree(N(), S("context-circumstance"));
  expect(relations(["We left | upon hearing/VBG it"], rst)).toEqual(["Temp(upon): We left / upon hearing it"]);
  expect(relations(["We left | upon the news"], rst)).toEqual([]);
});

test("only a connective links two paragraphs, except in the matrix", () => {
  const [document, analysis] = parsed(
    ["a", "b", "But c"],
    tree(M("joint-list"), M("joint-list"), M("joint-list")),
    "gum-32",
  );
  const blocks = [0, 1, 2].map((at) => ({ ...document.blocks[0], startSentence: at, endSentence: at + 1 }));
  const text = parsedText({ ...document, blocks }, analysis, grammar.relationSets);
  expect(pdtbRelations(text, grammar).map(({ type }) => type)).toEqual(["Comp"]);
  expect(relationsThroughout(text, grammar).map(({ type }) => type)).toEqual(["Exp", "Comp"]);
});
