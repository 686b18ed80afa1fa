import { join } from "node:path";
import { describe, expect, jest, test } from "@jest/globals";
import fc from "fast-check";
import type { Document } from "../../src/document/document.js";
import type { Warn } from "../../src/document/input-error.js";
import { readEduLines, writeEduLines } from "../../src/formats/edus.js";
import { readText } from "../../src/formats/files.js";
import { readDocument } from "../../src/read-document.js";
import { givenSegments } from "../../src/segmentation/given-edus.js";
import { CASES } from "../evaluation/fixtures.js";

const tagOf = (word: string): string => (/^(\.|''|-LRB-)$/.test(word) ? word : "NN");
const flatTree = (sentence: string): string => `(S ${sentence.replace(/\S+/g, (word) => `(${tagOf(word)} ${word})`)})`;

function documentOf(sentences: string[], text?: string, warn?: Warn): Promise<Document> {
  const content = sentences.map(flatTree).join("\n");
  return readDocument({ format: "ptb", content, text, file: "a.mrg", textFile: "a.txt" }, { warn });
}

/** The text of each sentence, by block. */
function outline({ text, tokens, sentences, blocks }: Document): string[][] {
  return blocks.map(({ startSentence, endSentence }) =>
    sentences
      .slice(startSentence, endSentence)
      .map(({ startToken, endToken }) => text.slice(tokens[startToken].start, tokens[endToken - 1].end)),
  );
}

describe("trees with their raw text", () => {
  test.each(["\n", "\r\n", "\r"])("blank lines of %j give paragraphs, and line ends do not", async (end) => {
    const text = ["It rained.", "We left.", " ", "It stopped."].join(end);
    const document = await documentOf(["It rained .", "We left .", "It stopped ."], text);
    expect(outline(document)).toEqual([["It rained.", "We left."], ["It stopped."]]);
  });

  test("the .START line is not text, and offsets still count it", async () => {
    const document = await documentOf(["It rained ."], ".START \n\nIt rained.\n");
    expect(document.text).not.toContain("START");
    expect(document.tokens.map(({ start }) => start)).toEqual([9, 12, 18]);
  });

  test("a short line without a stop is a heading", async () => {
    const { blocks } = await documentOf(["Weather", "It rained ."], "Weather\n\nIt rained.");
    expect(blocks.map(({ kind }) => kind)).toEqual(["heading", "paragraph"]);
  });

  test("a quotation mark in the wrong tree goes back to its sentence and paragraph", async () => {
    const document = await documentOf(["We left .", "'' It stopped ."], 'We left."\n\nIt stopped.');
    expect(outline(document)).toEqual([['We left."'], ["It stopped."]]);
  });

  test("text without a tree is kept, with a warning", async () => {
    const warn = jest.fn();
    const document = await documentOf(["It rained ."], "By Ann\n\nIt rained.\n\nSee page 4\n\nLondon", warn);
    expect(outline(document)).toEqual([["By Ann"], ["It rained."], ["See page 4"], ["London"]]);
    expect(warn.mock.calls).toEqual([[expect.stringMatching(/^a.txt: line 1, column 1: no tree .*\(6 in/)]]);
  });

  test("a tree without text is left out, with a warning", async () => {
    const warn = jest.fn();
    const document = await documentOf(["It rained all day .", "Buzz off"], "It rained all day.", warn);
    expect(outline(document)).toEqual([["It rained all day."]]);
    expect(warn.mock.calls).toEqual([[expect.stringMatching(/^a.txt: line 1, .*"Buzz" \(2 in all\)/)]]);
  });

  test.each(["Gulls nested on the roof.", ""])("the text %j of another document is refused", async (text) => {
    await expect(documentOf(["It rained all day ."], text)).rejects.toThrow(/^a.txt: .*same document/);
  });

  test("a file without trees is refused", async () => {
    await expect(documentOf([])).rejects.toThrow(/^a.mrg: found no syntax tree/);
  });

  test("the usual differences between the two LDC corpora need no patch", async () => {
    const content = readText(join(CASES, "mock-ldc/ptb/parsed/mrg/wsj/99/wsj_9901.mrg"));
    const text = readText(join(CASES, "mock-ldc/rst/data/RSTtrees-WSJ-main-1.0/TEST/wsj_9901.out"));
    expect(outline(await readDocument({ format: "ptb", content, text }))).toEqual([
      ["Brill &amp; Oake S.p.\nA. said it will add 5/ 16 of a point in the U.S."],
      ['> "We had no choice --- none . . . because dues rose by $million."'],
      ['(See: "Dues Climb" -- Gazette)'],
    ]);
  });

  test("after any few edits of the text, the tokens hold all of it in order, and no sentence is empty", async () => {
    const sentences = ["The ferry left at noon .", "'' The gulls followed it out .", "Nobody waved from the quay ."];
    const original = 'The ferry left at noon." The gulls followed it out.\n\nNobody waved from the quay.';
    const edit = fc.tuple(fc.nat(original.length), fc.nat(4), fc.constantFrom("", "\n\n", " * ", " The end. ", '"'));
    await fc.assert(
      fc.asyncProperty(fc.array(edit, { maxLength: 3 }), async (edits) => {
        const text = edits.reduce((text, [at, cut, put]) => text.slice(0, at) + put + text.slice(at + cut), original);
        const document = await documentOf(sentences, text);
        const spelt = document.tokens.map(({ start, end }) => text.slice(start, end));
        expect(spelt.join("").replace(/\s/g, "")).toBe(text.replace(/\s/g, ""));
        for (const sentence of outline(document).flat()) expect(sentence).toMatch(/^\S(.*\S)?$/s);
      }),
      { seed: 2004, numRuns: 500 },
    );
  });
});

describe("given EDUs", () => {
  const SENTENCES = ["Although the pump failed , the cellar stayed dry .", "Nobody noticed .", "Not at first ."];
  const EDUS = readEduLines(readText(join(CASES, "given-edus.edus")));

  test("keep their boundaries, even across sentences", async () => {
    expect(givenSegments(await documentOf(SENTENCES), EDUS)).toMatchObject([
      { text: "Although the pump failed,", startToken: 0, endToken: 5 },
      { text: "the cellar stayed dry.", startToken: 5, endToken: 10 },
      { text: "Nobody noticed. Not at first.", startToken: 10, endToken: 17 },
    ]);
  });

  test("may split a token, and may be spelt as in a treebank", async () => {
    const segments = givenSegments(await documentOf(["well-known -LRB- a -RRB-"]), ["well-", "known", "-LRB- a -RRB-"]);
    expect(segments.map(({ text }) => text)).toEqual(["well-", "known", "(a)"]);
  });

  test.each([
    ["none", [], /has no EDU/],
    ["an empty one", [...EDUS, ""], /given EDU 4, "", is not in the text/],
    ["a foreign one", [...EDUS, "Gulls flew by."], /given EDU 4, "Gulls flew by.", is not in the text/],
    ["a missing first one", EDUS.slice(1), /"Although the pump", before the first/],
    ["a missing last one", EDUS.slice(0, 2), /"Nobody noticed. Not", after number 2/],
  ])("are refused with %s", async (_, edus, message) => {
    const document = await documentOf(SENTENCES);
    expect(() => givenSegments(document, edus)).toThrow(message);
  });

  test("are written one a line, and read back without their explanations", () => {
    const edus = [
      { start: 0, end: 3, text: "a\nb", rule: "sentence" },
      { start: 5, end: 8, text: "# c" },
    ];
    const lines = writeEduLines("a\nb\n\n# c", edus);
    expect(lines).toBe("a b\t# sentence\n\n# c\n");
    expect(readEduLines(lines)).toEqual(["a b", "# c"]);
  });
});
