import { expect, test } from "@jest/globals";
import fc from "fast-check";
import { loadParser } from "../../src/parser.js";
import { brackets, faultsOf, PAPER, penn } from "../penn.js";

const parser = await loadParser("rules");

const MILL = "(NP (NP The/DT mill/NN) ,/, (SBAR (WHNP which/WDT) (S (VP was/VBD (ADJP old/JJ)))) ,/,)";
const BECAUSE = "(SBAR because/IN (S (NP it/PRP) (VP dried/VBD)))";
const EMBEDDED = `(S ${MILL} (VP burned/VBD ${BECAUSE}) ./.)`;
const TWICE_EMBEDDED = `(S ${MILL} (VP gave/VBD (NP (NP men/NNS) (VP living/VBG (ADVP here/RB))) (NP work/NN)) ./.)`;

test.each([
  ["the Cathcart sentence", PAPER.cathcart, "(1 elaboration:NS 2)"],
  ["example 1", PAPER.example1, "(1 cause:NS 2)"],
  ["example 3", PAPER.example3, "((1 elaboration:NS 2) cause:NS 3)"],
  ["example 4", PAPER.example4, "(1 cause:NS 2)"],
  ["an embedded unit", EMBEDDED, "(((1 elaboration:NS 2) same-unit:NN 3) cause:NS 4)"],
  ["two embedded units", TWICE_EMBEDDED, "((1 elaboration:NS 2) same-unit:NN ((3 elaboration:NS 4) same-unit:NN 5))"],
  ["a single clause", "(S (NP It/PRP) (VP rained/VBD) ./.)", "1"],
])("the tree of %s", async (_, tree, expected) => {
  const { trees } = await parser.parse(await penn(tree));
  expect(brackets(trees[0], true)).toBe(expected);
});

test("in example 2, with the paper's two units, the source is the nucleus of what it reports", async () => {
  const document = await penn(PAPER.example2);
  const { trees } = await parser.parse(document, { edus: document.text.split(/(?<=,) /) });
  expect(brackets(trees[0], true)).toBe("(1 elaboration:NS 2)");
});

test("the narrowest beam builds the same sentence tree", async () => {
  const { trees } = await parser.parse(await penn(EMBEDDED), { beam: 1 });
  expect(brackets(trees[0])).toBe("(((1 2) 3) 4)");
});

test("any given segmentation yields well-formed trees", async () => {
  const sentences = [...Object.values(PAPER), EMBEDDED, TWICE_EMBEDDED];
  const texts = await Promise.all(sentences.map(async (tree) => (await penn(tree)).text));
  const picks = fc.array(fc.tuple(fc.nat(sentences.length - 1), fc.constantFrom(" ", "\n\n")), {
    minLength: 1,
    maxLength: 4,
  });
  const cuts = fc.array(fc.nat(), { maxLength: 40, size: "max" });
  const property = fc.asyncProperty(picks, cuts, fc.boolean(), async (chosen, numbers, insideWords) => {
    const text = chosen.map(([i, space]) => texts[i] + space).join("");
    const document = await penn(chosen.map(([i]) => sentences[i]).join("\n"), text);
    const places = [...text.matchAll(insideWords ? /\S/g : /(?<!\S)\S/g)].map(({ index }) => index);
    const starts = [...new Set([0, ...numbers.map((n) => places[n % places.length])])].sort((a, b) => a - b);
    const given = starts.map((start, i) => text.slice(start, starts[i + 1]).trim());
    const { edus, trees } = await parser.parse(document, { edus: given, trees: 3, explain: true });
    expect(edus.map((edu) => edu.text)).toEqual(given);
    expect(trees.flatMap((tree) => faultsOf(tree, given.length))).toEqual([]);
  });
  await fc.assert(property, { seed: 1, numRuns: 150 });
});
