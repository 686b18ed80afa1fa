import { describe, expect, test } from "@jest/globals";
import { InputError } from "../../src/document/input-error.js";
import { loadParser } from "../../src/parser.js";
import { PAPER, penn, stripped } from "../penn.js";

const parser = await loadParser("rules");

async function segment(tree: string): Promise<string> {
  return (await parser.segment(await penn(tree))).map(({ text }) => text).join(" | ");
}

describe.each([
  ["from the treebank", (tree: string) => tree],
  ["without function tags or traces", stripped],
])("the paper's sentences, %s", (_, form) => {
  test("the host of a relative clause stays in its own clause", async () => {
    expect(await segment(form(PAPER.cathcart))).toBe(
      "Mr. Silas Cathcart built a shopping mall on some land | he owns.",
    );
  });

  test("example 1: an adverb goes with the strong cue after it", async () => {
    expect(await segment(form(PAPER.example1))).toBe(
      "In 1988, Kidder eked out a $46 million profit, | mainly because of severe cost cutting.",
    );
  });

  // The paper shows this boundary alone. Its own rule for a clause on a noun phrase also cuts round "the firm has to do".
  test("example 2: a strong cue's unit ends with its noun phrase", async () => {
    expect(await segment(form(PAPER.example2))).toMatch(
      /^According to a Kidder World story about Mr\. Megargel, \| all /,
    );
  });

  test("example 3: a reported clause and an adverbial one", async () => {
    expect(await segment(form(PAPER.example3))).toBe(
      "She knows | what time you will come | because I told her yesterday.",
    );
  });

  test("example 4: a noun phrase after a strong cue", async () => {
    expect(await segment(form(PAPER.example4))).toBe("He came late | because of the traffic.");
  });
});

test("a strong cue that completes its clause makes no unit", async () => {
  const tree = "(S (NP The/DT delay/NN) (VP was/VBD (ADJP due/JJ (PP to/TO (NP fog/NN)))) ./.)";
  expect(await segment(tree)).toBe("The delay was due to fog.");
});

test("a comma ends the unit before it, and a conjunction starts the unit after it", async () => {
  const tree = "(S (S (NP It/PRP) (VP rained/VBD)) ,/, but/CC (S (NP we/PRP) (VP stayed/VBD)) ./.)";
  expect(await segment(tree)).toBe("It rained, | but we stayed.");
});

test("an explanation names the rule behind each boundary", async () => {
  const edus = await parser.segment(await penn(PAPER.cathcart + PAPER.example4), { explain: true });
  expect(edus.map(({ rule }) => rule)).toEqual(["sentence", "relative-clause", "sentence", 'strong cue "because of"']);
});

test("given EDUs of another text are refused", async () => {
  const edus = ["He came late", "Quizzical jumbo xylophony"];
  await expect(parser.segment(await penn(PAPER.example4), { edus })).rejects.toThrow(InputError);
});
