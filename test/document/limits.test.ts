import { expect, test } from "@jest/globals";
import { LIMITS, refuseLargeSearch, refuseLongText } from "../../src/document/limits.js";
import { readAnalyses } from "../../src/formats/analysis-files.js";
import { readDocument } from "../../src/read-document.js";

const OVER = LIMITS.tokens + 1;

test.each([
  ["text", "a ".repeat(OVER)],
  ["markdown", "a,".repeat(OVER / 2 + 1)],
  ["edus", "a\n".repeat(OVER)],
  ["ptb", "(A a)".repeat(OVER)],
  ["prd", `(S${" a".repeat(OVER)})`],
  ["conllu", "1\t\n".repeat(OVER)],
] as const)("%s with too many words is refused", async (format, content) => {
  await expect(readDocument({ format, content, file: "f" })).rejects.toThrow(/^f: .*limit of 1000000 words/);
});

test.each([
  ["dis", "(text "],
  ["rs3", "<segment "],
  ["rsd", "1\n"],
] as const)("%s with too many EDUs is refused", async (format, edu) => {
  await expect(readAnalyses(edu.repeat(LIMITS.edusTimesTrees + 1), { format })).rejects.toThrow(/300000 EDUs/);
});

test("a text at the limit is not refused, but one mark more is", () => {
  const text = "a ".repeat(LIMITS.tokens);
  expect(() => refuseLongText(text)).not.toThrow();
  expect(() => refuseLongText(`${text}.`)).toThrow(/limit/);
});

test("too long a raw text is refused under its own name", async () => {
  const source = { format: "ptb", content: "(NN a)", text: "a".repeat(LIMITS.characters + 1), textFile: "t" } as const;
  await expect(readDocument(source)).rejects.toThrow(/^t: .*characters/);
});

test("many trees or a wide beam for a long document are refused, with the number that fits", () => {
  expect(() => refuseLargeSearch(300, 1000, 1000)).not.toThrow();
  expect(() => refuseLargeSearch(3000, 10, 101)).toThrow(/limit of trees is 100\./);
  expect(() => refuseLargeSearch(50_000, 101, 1)).toThrow(/limit of beam is 100\./);
  expect(() => refuseLargeSearch(LIMITS.edusTimesTrees + 1, 1, 1)).toThrow(/Split/);
});

test.each([
  ["text", "a ".repeat(40_000)],
  ["ptb", "(A a)".repeat(40_000)],
  ["conllu", "1\tmalformed\tbut\tnever\tread\n".repeat(40_000)],
] as const)("too large a search of %s is refused before the document is read", async (format, content) => {
  const source = { format, content, file: "f" };
  await expect(readDocument(source, { trees: 51 })).rejects.toThrow(/^f: for 40000 words, the limit of trees is 50\./);
  await expect(readDocument(source, { beam: 751 })).rejects.toThrow(/limit of beam is 750\./);
});
