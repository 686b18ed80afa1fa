import { expect, test } from "@jest/globals";
import { loadCoherenceGrammar } from "../../src/coherence/grammar.js";
import { grammarFile, readTable } from "../../src/formats/grammar-files.js";
import { folderOf } from "../sketches.js";

test("every built-in row names a real relation, and gum-32 has all its rows", () => {
  const { pdtbClasses } = loadCoherenceGrammar();
  expect([...pdtbClasses.values()].flatMap((rows) => [...rows])).toHaveLength(
    readTable(grammarFile("coherence/pdtb-classes.txt")).length,
  );
  expect(pdtbClasses.get("gum-32")?.size).toBe(32);
});

test("a user's table replaces the built-in one", () => {
  const { connectives } = loadCoherenceGrammar(folderOf({ "coherence/connectives.txt": "Ergo  opener  Cont\n" }));
  expect([...connectives.keys()]).toEqual(["ergo"]);
});

test.each([
  ["connectives.txt", "ergo  opener", /connectives.txt:1: write a connective/],
  ["connectives.txt", "\nergo  first  Cont", /connectives.txt:2: "first" is not known/],
  ["pdtb-classes.txt", "gum-32  joint-list  Exp", /pdtb-classes.txt:1: write a relation set/],
  ["pdtb-classes.txt", "gum-32  list  Exp  Exp", /pdtb-classes.txt:1: there is no relation "list"/],
  ["pdtb-classes.txt", "gum-32  joint-list  Exp  Expansion", /pdtb-classes.txt:1: "Expansion" is not known/],
])("a mistake in %s (%j) is located", (name, content, message) => {
  expect(() => loadCoherenceGrammar(folderOf({ [`coherence/${name}`]: content }))).toThrow(message);
});
