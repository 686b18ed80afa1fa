/** Files that have been through a spreadsheet or a web page. */
import { expect, jest, test } from "@jest/globals";
import { readAnalyses } from "../../src/formats/analysis-files.js";
import { readDocument, syntaxOf } from "../../src/read-document.js";

const conllu = (...rows: [string, string][]) =>
  rows.map((row) => [...row, ...Array(8).fill("_")].join("\t")).join("\n");
const rsd = (id: string, text: string) => `${id}\t${text}\t0\t_\t_\t_\t0\tROOT\t_\t_`;

async function conlluWarnings(content: string): Promise<string[]> {
  const warnings: string[] = [];
  await readDocument({ format: "conllu", content }, { warn: (message) => warnings.push(message) });
  return warnings;
}

test("CoNLL-U words numbered 1.0 and 2.0 are not taken for empty nodes", async () => {
  await expect(conlluWarnings(conllu(["1", "Go"], ["1.0", "We"]))).rejects.toThrow(/:2: .*1\.0.*whole number/);
  expect(await conlluWarnings(conllu(["0.1", "You"], ["1", "Go"], ["1.10", "go"], ["2", "home"]))).toEqual([]);
});

test("a CoNLL-U word whose number became a spreadsheet's error is missed", async () => {
  const warnings = await conlluWarnings(conllu(["#N/A", "We"], ["2", "left"]));
  expect(warnings).toEqual([expect.stringMatching(/line 2: .*line missing/)]);
});

test("a spreadsheet's quoting gets a warning, and a quotation none", async () => {
  expect(await conlluWarnings(conllu(["1", "Go"], ["2", '""""']))).toEqual([
    expect.stringMatching(/line 2: .*doubled/),
  ]);
  const warn = jest.fn();
  await readAnalyses(rsd("1", '"We left,"'), { format: "rsd", warn });
  expect(warn).not.toHaveBeenCalled();
  await readAnalyses(rsd("1", '"""We left,"" she said."'), { format: "rsd", warn });
  expect(warn.mock.calls).toEqual([[expect.stringMatching(/line 1: .*doubled/)]]);
});

test("a unit's wrong number is quoted", async () => {
  await expect(readAnalyses(rsd("1.0", "Go"), { format: "rsd" })).rejects.toThrow(/expected unit 1, and found 1\.0\./);
});

test("no-break spaces part the words of a tree without tags", async () => {
  const content = "(S (NP The cat) (VP did not (VP sleep)) .)";
  const copied = content.replaceAll(" ", "\u00a0");
  expect(await syntaxOf({ format: "prd", content: copied })).toBe(await syntaxOf({ format: "prd", content }));
});
