import { join } from "node:path";
import { expect, test } from "@jest/globals";
import { loadRelationSets } from "../../src/formats/relation-sets.js";
import { folderOf } from "../sketches.js";

const MINE = "Joke  mononuclear  S is funny.\nlist  multinuclear  Items.\n";

test("the built-in sets have the sizes that their names give", () => {
  const sets = loadRelationSets();
  expect(Object.fromEntries(sets.names.map((name) => [name, sets.get(name).relations.length]))).toEqual({
    "gum-32": 32,
    "gum-15": 15,
    "lethanh-22": 22 + 1,
    "lethanh-14": 14 + 1,
    "rstdt-fine": 57,
    "rstdt-18": 18,
  });
});

test("a grammar is read once", () => {
  expect(loadRelationSets()).toBe(loadRelationSets());
});

test("a user's set gains same-unit, and reaches every set through one mapping", () => {
  const files = { "relations/mine.txt": MINE, "relations/mine.to.lethanh-22.txt": "joke  evaluation\n" };
  const sets = loadRelationSets(folderOf(files));
  expect(["joke", "list", "same-unit"].map((name) => sets.mapRelation(name, "mine", "gum-15"))).toEqual([
    "evaluation",
    "joint",
    "same-unit",
  ]);
  expect(() => sets.mapRelation("joint", "gum-15", "mine")).toThrow("Add relations/gum-15.to.mine.txt");
});

test("a replaced set keeps the built-in rows that still fit, and asks for the rest when they are needed", () => {
  const sets = loadRelationSets(folderOf({ "relations/lethanh-22.txt": MINE }));
  expect(sets.mapRelation("list", "lethanh-22", "gum-32")).toBe("joint-list");
  expect(() => sets.mapRelation("joke", "lethanh-22", "gum-32")).toThrow("relations/lethanh-22.to.gum-32.txt");
});

test("a grammar folder need not have relations, but must exist", () => {
  const folder = folderOf({});
  expect(loadRelationSets(folder).names).toEqual(loadRelationSets().names);
  expect(() => loadRelationSets(join(folder, "missing"))).toThrow(/missing.*no such file/);
});

test.each([
  ["bad.txt", "# note\njoke mononuclear", /bad.txt:2: write a relation, its kind/],
  ["bad.txt", "joke  both\nJoke  both", /bad.txt:2: "joke" is listed twice/],
  ["bad.txt", "span  both", /bad.txt:1: "span" marks a nucleus/],
  ["bad.txt", "@course  gum-15", /bad.txt:1: "@course" is not a setting/],
  ["bad.txt", "@coarse  gum", /bad.txt:1: @coarse needs one of/],
  ["bad.txt", "@alias  gag  joke", /bad.txt:1: @alias needs/],
  ["mine.to.gum-15.txt", "joke  humour", /:1: "humour" is not a relation of gum-15/],
  ["mine.to.gum-15.txt", "joke  mode  flop", /:1: write a relation of mine/],
  ["mine.to.gum-15.txt", "joke  mode\njoke  topic", /:2: "joke" is mapped twice/],
  ["mine.to.yours.txt", "", /mine.to.yours.txt: there is no relation set "yours"/],
])("a mistake in %s (%j) is located", (name, content, message) => {
  const folder = folderOf({ "relations/mine.txt": MINE, [`relations/${name}`]: content });
  expect(() => loadRelationSets(folder)).toThrow(message);
});
