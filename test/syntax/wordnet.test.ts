import { readFileSync } from "node:fs";
import { describe, expect, test } from "@jest/globals";
import { findSynset, keyOf, LISTS, readTable, writeTable } from "../../src/syntax/wordnet-table.js";
import { loadWordNet, WORDNET_FILE } from "../../src/syntax/wordnet.js";
import type { Sense } from "../../src/syntax/wordnet.js";

function sense(word: string, tag: string): Sense {
  const found = loadWordNet().sense(word, tag);
  if (!found) throw new Error(`No sense for ${word}/${tag}.`);
  return found;
}

describe("senses", () => {
  test("synonyms share a synset", () => {
    expect(sense("car", "NN").synset).toBe(sense("automobile", "NN").synset);
    expect(sense("buy", "VB").synset).toBe(sense("purchase", "VB").synset);
    expect(sense("car", "NN").synset).not.toBe(sense("truck", "NN").synset);
  });

  test("a hyponym's hypernym is the other word's synset", () => {
    expect(sense("poodle", "NN").hypernym).toBe(sense("dog", "NN").synset);
    expect(sense("stroll", "VB").hypernym).toBe(sense("walk", "VB").synset);
  });

  test("the top of a hierarchy has no hypernym", () => {
    expect(sense("entity", "NN").hypernym).toBe(-1);
  });

  test.each([
    ["teacher", "NN", "noun.person"],
    ["year", "NN", "noun.time"],
    ["said", "VBD", "verb.communication"],
    ["rain", "NN", "noun.phenomenon"],
    ["rain", "VB", "verb.weather"],
  ])("%s/%s is in %s", (word, tag, category) => {
    expect(sense(word, tag).category).toBe(category);
  });

  test.each([
    ["qzxv", "NN"],
    ["", "NNS"],
    ["ing", "VBG"],
    ["green", "JJ"],
    ["teacher", "VB"],
  ])("%j/%s has none", (word, tag) => {
    expect(loadWordNet().sense(word, tag)).toBeUndefined();
  });
});

describe("inflection", () => {
  test.each(
    `dogs dog, ferries ferry, boxes box, churches church, women woman, heroes hero, wolves wolf, caves cave,
    crises crisis, children child, people person, days day, species species`
      .split(",")
      .map((pair) => pair.trim().split(" ")),
  )("%s is the plural of %s", (form, lemma) => {
    expect(sense(form, "NNS")).toEqual(sense(lemma, "NN"));
  });

  test.each(
    `walks walk, tries try, carried carry, hoping hope, hopping hop, singing sing, dying die, travelled travel,
    traveled travel, panicked panic, went go, withdrew withdraw, was be, put put`
      .split(",")
      .map((pair) => pair.trim().split(" ")),
  )("%s is a form of %s", (form, lemma) => {
    expect(sense(form, "VBD")).toEqual(sense(lemma, "VB"));
  });

  test("the tag tells a lemma from an inflection that is spelt the same", () => {
    expect(sense("found", "VBD")).toEqual(sense("find", "VB"));
    expect(sense("found", "VB")).toEqual(sense("founded", "VBD"));
    expect(sense("found", "VB")).not.toEqual(sense("find", "VB"));
  });

  test("an inflected word is found under an uninflected tag", () => {
    expect(sense("are", "VBP")).toEqual(sense("be", "VB"));
    expect(sense("ferries", "NNP")).toEqual(sense("ferry", "NN"));
  });
});

describe("the table", () => {
  const small = (): Uint8Array =>
    writeTable(new Map([[keyOf("oak", LISTS.nouns), 0]]), [{ hypernym: 7, category: 20 }]);

  test("is loaded once", () => {
    expect(loadWordNet()).toBe(loadWordNet());
  });

  test("is under a megabyte", () => {
    expect(readFileSync(WORDNET_FILE).length).toBeLessThan(1_000_000);
  });

  test("reads back what was written", () => {
    const table = readTable(small());
    expect([findSynset(table, "oak", LISTS.nouns), findSynset(table, "oak", LISTS.verbs)]).toEqual([0, -1]);
    expect([...table.hypernyms, ...table.categories]).toEqual([7, 20]);
  });

  test.each([
    ["empty", new Uint8Array()],
    ["truncated", small().slice(0, -1)],
    ["of another version", small().with(4, 255)],
  ])("is refused when %s", (_, bytes) => {
    expect(() => readTable(bytes)).toThrow(/build:wordnet/);
  });
});
