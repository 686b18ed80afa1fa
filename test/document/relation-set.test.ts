import { describe, expect, test } from "@jest/globals";
import fc from "fast-check";
import { SPAN } from "../../src/document/analysis.js";
import type { RstTree } from "../../src/document/analysis.js";
import { InputError } from "../../src/document/input-error.js";
import { combinations, treeFromCombinations } from "../../src/document/rst-tree.js";
import { loadRelationSets } from "../../src/formats/relation-sets.js";
import { deepTree, M, N, S, tree, treesOf } from "../sketches.js";

const sets = loadRelationSets();
const pairs = sets.names.flatMap((from) => sets.names.map((to) => [from, to]));

describe("mapping a relation", () => {
  test.each(pairs)("every relation of %s becomes one of %s that has its kind", (from, to) => {
    for (const { name, kind } of sets.get(from).relations) {
      for (const use of kind === "both" ? ["mononuclear", "multinuclear"] : [kind]) {
        const mapped = sets.mapRelation(name, from, to, use === "multinuclear");
        const target = sets.get(to).relations.find((relation) => relation.name === mapped);
        expect([name, use, target?.kind === "both" ? use : target?.kind]).toEqual([name, use, use]);
      }
    }
  });

  test("GUM goes into the 22 by the fixed table", () => {
    const groups: Record<string, string[]> = {};
    for (const { name } of sets.get("gum-32").relations) {
      const mapped = sets.mapRelation(name, "gum-32", "lethanh-22");
      if (!name.split("-").includes(mapped) && mapped !== name) (groups[mapped] ??= []).push(name);
    }
    expect(groups).toEqual({
      elaboration: ["attribution-negative", "attribution-positive"],
      circumstance: ["context-background", "organization-phatic", "organization-preparation"],
      list: ["joint-disjunction"],
      summary: ["organization-heading", "restatement-partial", "restatement-repetition"],
      solutionhood: ["topic-question"],
    });
  });

  test.each([
    ["consequence-n-e", "cause"],
    ["Comment-Topic", "topic-comment"],
    ["TextualOrganization", "textual-organization"],
    ["elaboration-object-attribute-e", "elaboration"],
    ["Same-Unit", "same-unit"],
  ])("RST-DT's %s has the class %s", (label, expected) => {
    expect(sets.mapRelation(label, "rstdt-fine", "rstdt-18")).toBe(expected);
  });

  test("attribution-n is negative attribution", () => {
    expect(sets.mapRelation("attribution-n-e", "rstdt-fine", "gum-32")).toBe("attribution-negative");
  });

  test("a relation or a set that is not known is an error that names it", () => {
    expect(() => sets.mapRelation("joke", "gum-32", "gum-15")).toThrow(/"joke" is not a relation of gum-32/);
    expect(() => sets.mapRelation("joke", "mine", "gum-15")).toThrow(/\("mine"\) belong to no known set/);
    expect(() => sets.mapRelation("list", "lethanh-22", "gum")).toThrow(InputError);
  });
});

describe("mapping a tree", () => {
  const evidence = { confidence: 0.5, explanation: { heuristicScore: 80, blockLevelScore: 0, cues: [] } };

  test("into its own set changes nothing, even if the set is not known", () => {
    const own = tree(N(), S("joke"));
    expect(sets.mapTree(own, "mine", "mine")).toBe(own);
  });

  test("makes a reporting clause the nucleus, and keeps the score and the evidence", () => {
    const gum = { ...tree({ ...S("attribution-positive"), ...evidence }, N()), score: 7 };
    expect(sets.mapTree(gum, "gum-32", "lethanh-14")).toEqual({
      ...tree(N(), { ...S("elaboration"), ...evidence }),
      score: 7,
    });
  });

  test("does not flip between the two corpora", () => {
    expect(sets.mapTree(tree(S("attribution"), N()), "gum-15", "rstdt-18")).toEqual(tree(S("attribution"), N()));
  });

  test("splits a node whose nucleus also has another satellite", () => {
    expect(sets.mapTree(tree(S("attribution"), N(), S("purpose")), "rstdt-fine", "lethanh-22")).toEqual(
      tree(N(), S("elaboration", N(), S("purpose"))),
    );
  });

  test("chooses by nuclearity where a class has both kinds", () => {
    expect(sets.mapTree(tree(S("adversative"), N(M("adversative"), M("adversative"))), "gum-15", "lethanh-22")).toEqual(
      tree(S("concession"), N(M("contrast"), M("contrast"))),
    );
  });

  test("gives the same combinations before and after binarising", () => {
    const mapped = (source: RstTree) =>
      combinations(sets.mapTree(source, "gum-15", "lethanh-22")).sort((a, b) => a.splitEdu - b.splitEdu);
    fc.assert(
      fc.property(treesOf(sets.get("gum-15")), (source) => {
        expect(mapped(treeFromCombinations(combinations(source)))).toEqual(mapped(source));
      }),
      { seed: 1 },
    );
  });

  test("copes with any depth", () => {
    const { nodes } = sets.mapTree(deepTree(20_000, "right", "attribution"), "gum-15", "lethanh-22");
    expect(nodes.filter((node) => node.relation === "elaboration")).toHaveLength(20_000);
  });
});

test.each([
  [[SPAN, "joint-list", "causal-cause"], "gum-32"],
  [["adversative", "joint"], "gum-15"],
  [["cause", "elaboration"], "lethanh-22"],
  [["List", "attribution-e"], "rstdt-fine"],
  [["enablement", "temporal"], "rstdt-18"],
  [["cause", "joke"], undefined],
])("the labels %j are detected as %s", (labels, expected) => {
  expect(sets.detect(labels)).toBe(expected);
});

test("each set names its classes, and any other name stands for itself", () => {
  const names = ["gum-32", "lethanh-22", "rstdt-fine", "gum-15", "mine"];
  expect(names.map((name) => sets.coarse(name))).toEqual(["gum-15", "lethanh-14", "rstdt-18", "gum-15", "mine"]);
});
