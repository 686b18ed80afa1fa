import { expect, test } from "@jest/globals";
import { pipeRelations } from "../../src/coherence/given-structure.js";
import { quoteRelation } from "../../src/coherence/quoted-relations.js";
import { readPipe } from "../../src/formats/pdtb-pipe.js";
import { N, parsed, tree } from "../sketches.js";

const row = (width: number, cells: Record<number, string>) =>
  Array.from({ length: width }, (_, at) => cells[at] ?? "").join("|");
const BUT = row(34, { 0: "Explicit", 1: "12..15", 7: "but", 8: "Comparison.Contrast", 14: "0..2;5..11", 20: "16..23" });
const [document] = parsed(["It 🌧 rained", "But we left"], tree(N(), N()));

const relations = (pipe: string) =>
  pipeRelations(document, readPipe(pipe))
    .map((relation) => quoteRelation(document, relation))
    .map(({ type, connective, arg1, arg2 }) => [type, connective?.text, ...[...arg1, ...arg2].map(({ text }) => text)]);

test("both versions' columns are read, with offsets in characters", () => {
  const older = row(48, { 0: "Implicit", 11: "Contingency.Cause.Result", 22: "0..11", 32: "16..23" });
  expect(relations(`${BUT}\r\n\r\n${older}\r\n${row(34, { 0: "EntRel", 14: "0..2", 20: "16..18" })}`)).toEqual([
    ["Comp", "But", "It", "rained", "we left"],
    ["Cont", undefined, "It 🌧 rained", "we left"],
    ["EntRel", undefined, "It", "we"],
  ]);
});

test.each([
  ["Explicit|3..4", /line 2: this has 2 columns/],
  [BUT.replace("Explicit", "Tacit"), /line 2: "Tacit" is no type/],
  [BUT.replace("16..23", "23..16"), /line 2: column 21 has "23..16"/],
  [BUT.replace("16..23", "16..24"), /line 2: a span lies past the end/],
  [BUT.replace("12..15", "11..14"), /line 2: "but" is not at its offsets/],
])("%s is refused", (bad, message) => {
  expect(() => relations(`${BUT}\n${bad}`)).toThrow(message);
});
