import { expect, test } from "@jest/globals";
import { addRelationsCommand } from "../../src/cli/relations.js";
import { folderOf } from "../sketches.js";
import { outputOf } from "./in-process.js";

const relations = (...args: string[]) => outputOf(addRelationsCommand, "relations", ...args);

test("with no set, it lists the sets, and a user's own", async () => {
  const grammar = folderOf({ "relations/recipes.txt": "@about  For recipes\ntip  mononuclear  Advice.\n" });
  expect(await relations("--grammar", grammar)).toMatch(/^gum-32 .*\nlethanh-22 .*\nrecipes +For recipes\n/);
});

test("a set's relations have a kind and a gloss", async () => {
  expect(await relations("lethanh-22")).toMatch(/^purpose +mononuclear +S is the aim of N\.$/m);
});

test("--to shows flips, and targets that depend on nuclearity", async () => {
  const output = await relations("gum-15", "--to", "lethanh-22");
  expect(output).toMatch(/^attribution +elaboration +nucleus and satellite swap$/m);
  expect(output).toMatch(/^adversative +concession +contrast if multinuclear$/m);
});

test("a wrong call says what would be right", async () => {
  await expect(relations("gum")).rejects.toThrow("Use one of gum-32");
  await expect(relations("--to", "gum-32")).rejects.toThrow("needs a set to map from");
});
