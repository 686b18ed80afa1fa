import { describe, expect, test } from "@jest/globals";
import fc from "fast-check";
import type { TextSpan } from "../../src/document/document.js";
import { alignPieces } from "../../src/formats/alignment.js";
import { coverText } from "../../src/formats/coverage.js";

const SEEDED = { seed: 2004, numRuns: 100 };
const slices = (spans: readonly TextSpan[], text: string): string[] =>
  spans.map(({ start, end }) => text.slice(start, end));
const found = (pieces: readonly string[], text: string): string[] => slices(alignPieces(pieces, text), text);
const covered = (pieces: readonly string[], text: string): string[] =>
  slices(coverText(alignPieces(pieces, text), text, { start: 0, end: text.length }), text);
const stringOf = (characters: string, minLength: number, maxLength: number): fc.Arbitrary<string> =>
  fc.string({ unit: fc.constantFrom(...characters), minLength, maxLength, size: "max" });

/** Few letters, so that the two sides agree by chance all the time. */
const unrelated = fc.tuple(
  fc.array(stringOf('ab."', 1, 5), { minLength: 1, maxLength: 40, size: "max" }),
  stringOf('ab." \n', 0, 160),
);

describe("alignPieces", () => {
  test.each([
    ["quotes, dashes and case", ['"', "IT", "'s", '"', "-"], "“It’s” –", ["“", "It", "’s", "”", "–"]],
    ["a space inside a token", ["add", "5/16", "of"], "add 5/ 16 of", ["add", "5/ 16", "of"]],
    ["a doubled stop", ["the", "U.S.", ".", "We"], "the U.S. We", ["the", "U.S.", "", "We"]],
    ["a word that the text lacks", ["by", "$", "2", "million"], "by $million", ["by", "$", "", "million"]],
    ["a word that only the text has", ["dues", "rose"], "dues all rose", ["dues", "rose"]],
  ])("survives %s", (_, pieces, text, expected) => {
    expect(found(pieces, text)).toEqual(expected);
  });

  test("a skipped sentence does not lend its first word to the next", () => {
    const text = "It rained. The cat sat down. The dog ran off to the far end of the field.";
    const pieces = "It rained . The dog ran off to the far end of the field .".split(" ");
    expect(alignPieces(pieces, text)[3].start).toBe(text.indexOf("The dog"));
  });

  test("finds every piece exactly, however the text is spaced", () => {
    const piece = fc.tuple(stringOf("abAé.,'😀", 1, 6), fc.constantFrom("", " ", "\r\n", "\n\n", "\u00a0"));
    fc.assert(
      fc.property(fc.array(piece, { maxLength: 50, size: "max" }), (spaced) => {
        const pieces = spaced.map(([word]) => word);
        expect(found(pieces, spaced.flat().join(""))).toEqual(pieces);
      }),
      SEEDED,
    );
  });

  test("finds the words around a stretch of any length that one side lacks", () => {
    const words = Array.from({ length: 60 }, (_, i) => `w${i}x`);
    fc.assert(
      fc.property(fc.nat(60), fc.array(stringOf("abc", 1, 8), { maxLength: 150, size: "max" }), (at, extra) => {
        const longer = words.toSpliced(at, 0, ...extra);
        expect(found(words, longer.join(" "))).toEqual(words);
        expect(found(longer, words.join(" "))).toEqual(words.toSpliced(at, 0, ...extra.map(() => "")));
      }),
      SEEDED,
    );
  });

  test("gives ordered spans inside the text, whatever the two sides are", () => {
    fc.assert(
      fc.property(unrelated, ([pieces, text]) => {
        const edges = [0, ...alignPieces(pieces, text).flatMap(({ start, end }) => [start, end]), text.length];
        expect(edges).toHaveLength(2 * pieces.length + 2);
        expect(edges).toEqual(edges.toSorted((a, b) => a - b));
      }),
      SEEDED,
    );
  });
});

describe("coverText", () => {
  test.each([
    ["what touches a span joins it", ["A", "&", "B", "--", "C"], "A &amp; B --- *C", ["A", "&amp;", "B", "---", "*C"]],
    ["an unfound piece takes the word in its place", ["up", "17", "cents"], "up 42 cents", ["up", "42", "cents"]],
    ["loose text goes left", ["one", "two"], "one * two", ["one *", "two"]],
    ["loose text stays in its paragraph", ["one", "two"], "one *\n\n> two", ["one *", "> two"]],
    ["the region's ends are covered", ["one"], " > one * ", ["> one *"]],
  ])("%s", (_, pieces, text, expected) => {
    expect(covered(pieces, text)).toEqual(expected);
  });

  test("holds each visible character once, in order, with no space at a span's ends", () => {
    fc.assert(
      fc.property(unrelated, ([pieces, text]) => {
        const spans = coverText(alignPieces(pieces, text), text, { start: 0, end: text.length });
        const edges = spans.flatMap(({ start, end }) => [start, end]);
        const parts = slices(spans, text);
        expect(edges).toEqual(edges.toSorted((a, b) => a - b));
        expect(parts.join("").replace(/\s/g, "")).toBe(text.replace(/\s/g, ""));
        expect(parts).toEqual(parts.map((part) => part.trim()));
      }),
      SEEDED,
    );
  });
});
