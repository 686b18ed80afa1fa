import { expect, test } from "@jest/globals";
import fc from "fast-check";
import { loadPieceReader, windowsOf } from "../../src/encoder/pieces.js";
import { tokenize } from "../../src/syntax/tokenizer.js";

const readPieces = loadPieceReader("models/encoder");
const piecesOf = (text: string) => readPieces(text, [tokenize(text)]);

test("quotation marks and line ends of any style give the same pieces", () => {
  expect(piecesOf("“It’s\r\nlate,” Ann said.")).toEqual(piecesOf(`"It's late," Ann said.`));
});

test("every token has a piece, and no token has many", () => {
  const { starts, ends } = readPieces("🦜 " + "qx".repeat(500), [
    [
      { start: 0, end: 0 },
      { start: 0, end: 2 },
      { start: 3, end: 1003 },
    ],
  ]);
  expect(starts.map((start, i) => ends[i] - start)).toEqual([1, 1, 10]);
});

test("the windows give each piece once, and fit the encoder", () => {
  const words = fc.array(fc.constantFrom("ferry", "unseaworthy", ".", "the", "the", "the"), {
    minLength: 1,
    maxLength: 900,
    size: "max",
  });
  fc.assert(
    fc.property(words, (text) => {
      const pieces = piecesOf(text.join(" "));
      const windows = windowsOf(pieces);
      expect(windows.flatMap(({ ids, offset, length }) => ids.slice(offset, offset + length))).toEqual(pieces.ids);
      expect(windows.every(({ ids, marks }) => ids.length <= 512 && marks.length === ids.length)).toBe(true);
    }),
    { seed: 1, numRuns: 25 },
  );
});
