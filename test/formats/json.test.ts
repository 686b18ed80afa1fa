import { readFileSync } from "node:fs";
import { expect, test } from "@jest/globals";
import { Ajv } from "ajv";
import fc from "fast-check";
import type { Analysis } from "../../src/document/analysis.js";
import { writeJson } from "../../src/formats/json.js";
import { analysisOf, deepTree, N, S, tree } from "../sketches.js";

const schemaText = readFileSync("schema/analysis.schema.json", "utf8");
// The shipped schema leaves room for later fields. This copy does not, so that every field is documented.
const closed = (_: string, value: { type?: string }) =>
  value.type === "object" ? { ...value, additionalProperties: false } : value;
const validate = new Ajv().compile(JSON.parse(schemaText, closed));

const cues = [{ description: 'cue phrase "so"', score: 80, words: { start: 10, end: 12 } }];
const explanation = { heuristicScore: 80, blockLevelScore: -1000, cues };
const sketch = analysisOf(["A 🌧 fell", "so we left"], {
  ...tree(N(), { ...S("result"), confidence: 0.75, explanation }),
  score: -920,
});
const full: Analysis = {
  ...sketch,
  relationSet: "lethanh-22",
  edus: sketch.edus.map((edu) => ({ ...edu, rule: "clause" })),
};

test.each([
  ["every optional field", full],
  ["one EDU", analysisOf(["Hello"], tree())],
  ["a deep tree", analysisOf(Array(5001).fill("x"), deepTree(5000, "left"))],
])("an analysis with %s validates and loses nothing", (_, analysis) => {
  const record = JSON.parse(writeJson(analysis));
  validate(record);
  expect(validate.errors).toBeNull();
  expect(record).toEqual({ ...analysis, version: 1, offsetUnit: "utf16" });
});

test("the schema refuses a record without its offset unit", () => {
  expect(validate({ ...JSON.parse(writeJson(full)), offsetUnit: undefined })).toBe(false);
});

test("code points also apply to the words of cues", () => {
  const record = JSON.parse(writeJson(full, { offsets: "codepoints" }));
  const { start, end } = record.trees[0].nodes[2].explanation.cues[0].words;
  expect([record.offsetUnit, [...record.text].slice(start, end).join("")]).toEqual(["codepoints", "so"]);
});

test("any text gives one line, whose offsets find each EDU in either unit", () => {
  const text = fc.string({
    unit: fc.oneof(fc.string({ unit: "binary", maxLength: 1 }), fc.constantFrom("\n", "\u2028", "\u0085")),
  });
  fc.assert(
    fc.property(text, text, fc.constantFrom("utf16", "codepoints"), (first, second, offsets) => {
      const line = writeJson(analysisOf([first, second], tree(N(), S("result"))), { offsets });
      expect(line).toMatch(/^[^\p{Cc}\u2028\u2029]+\n$/u);
      const record: Analysis = JSON.parse(line);
      const units = offsets === "utf16" ? record.text.split("") : [...record.text];
      expect(record.edus.map(({ start, end }) => units.slice(start, end).join(""))).toEqual([first, second]);
    }),
    { seed: 1 },
  );
});
