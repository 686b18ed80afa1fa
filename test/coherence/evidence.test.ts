import { expect, test } from "@jest/globals";
import { entityGrid, wordOverlap } from "../../src/coherence/entity-grid.js";
import { Evidence } from "../../src/coherence/evidence.js";
import type { Group } from "../../src/coherence/evidence.js";
import { readCoherenceModel } from "../../src/coherence/model.js";
import { transitionFeatures } from "../../src/coherence/transitions.js";
import { readDocument } from "../../src/read-document.js";
import { N, parsed, S, tree } from "../sketches.js";
import { figure1 } from "./lin-figure-1.js";

const DAM = await readDocument({
  format: "ptb",
  content: `(S (NP (DT The) (NN village) (NN council)) (VP (VBD built) (NP (NP (DT a) (NN dam)) (PP (IN near) (NP (DT the) (NN village))))))
    (S (NP (DT The) (NN dam)) (VP (VBD was) (VP (VBN paid) (PP (IN by) (NP (NNS villages))))))`,
});

test("the grid gives each noun its highest role, and a passive subject is an object", () => {
  const columns = entityGrid(DAM).columns.map(({ term, frequency, cells }) => [
    term,
    frequency,
    ...cells.map(({ roles }) => roles[0]),
  ]);
  expect(columns).toEqual([
    ["villag", 3, "S", "X"],
    ["council", 1, "S"],
    ["dam", 2, "O", "O"],
  ]);
});

test("word overlap is the cosine of neighbours' terms", () => {
  expect(wordOverlap(DAM)).toBeCloseTo(2 / Math.sqrt(4 * 3));
});

test("Table 1 of the paper gives its 2/25, each time", () => {
  const probability = () => transitionFeatures("t", figure1(), { salience: 1 }).get("t salient Comp.Arg2 Exp.Arg2");
  expect([probability(), probability()]).toEqual([2 / 25, 2 / 25]);
});

test.each<[Group, Record<string, number>]>([
  ["pdtb/Type+Arg+Sal", { "salient Cont.Arg1 Cont.Arg2": 1, "non-salient nil Cont.Arg2": 1 }],
  ["pdtb/Arg+Sal", { "salient Arg1 Arg2": 1, "non-salient nil Arg2": 1 }],
  ["pdtb/Type+Sal", { "salient Cont Cont": 1, "non-salient nil Cont": 1 }],
  ["pdtb/Type+Arg", { "salient Cont.Arg1 Cont.Arg2": 0.5, "salient nil Cont.Arg2": 0.5 }],
  ["rst/Type+Arg+Sal", { "salient causal.N causal.S": 1, "non-salient nil causal.S": 1 }],
  ["rst/Arg+Sal", { "salient N S": 1, "non-salient nil S": 1 }],
])("the transitions of length 2 in %s", (group, expected) => {
  const text = parsed(["The dam/NN", "The dam/NN fell/VBD"], tree(N(), S("causal-result")), "gum-32");
  const features = [...new Evidence(...text, readCoherenceModel()).features(group)];
  const pairs = features
    .map(([name, value]) => [name.slice(group.length + 1), value] as const)
    .filter(([name]) => name.split(" ").length === 3);
  expect(Object.fromEntries(pairs)).toEqual(expected);
});

test("Text 2 of the paper gives the relation bigram Comp, Cont", () => {
  const rst = tree(N(), S("adversative-concession", N(), S("causal-result")));
  const evidence = new Evidence(...parsed(["a", "However b", "c"], rst, "gum-32"), readCoherenceModel());
  expect(Object.fromEntries(evidence.features("pdtb/n-grams"))).toEqual({
    "pdtb/n-grams Comp": 0.5,
    "pdtb/n-grams Cont": 0.5,
    "pdtb/n-grams Comp Cont": 1,
  });
});
