import { writeFileSync } from "node:fs";
import { basename, join } from "node:path";
import { describe, expect, jest, test } from "@jest/globals";
import { readJsonLines } from "../src/formats/jsonl.js";
import { formatOfContent } from "../src/formats/source.js";
import { listSources } from "../src/list-sources.js";
import type { ListOptions } from "../src/list-sources.js";
import { folderWith } from "./evaluation/fixtures.js";

const TREE = "(S (NP (PRP It)) (VP (VBD rained)))";
const WORD = `1\tGo${"\t_".repeat(8)}\n`;

async function listed(path: string, options?: ListOptions) {
  const all = [];
  for await (const one of listSources([path], options)) all.push(one instanceof Error ? basename(one.message) : one);
  return all;
}

function fileWith(name: string, bytes: string | Buffer): string {
  const file = join(folderWith({}), name);
  writeFileSync(file, bytes);
  return file;
}

describe("a folder with one document in several kinds", () => {
  const FILES = { "a.txt": "It rained", "a.ptb": TREE, "a.conllu": WORD, "b.TXT": "Go", "b.tree.txt": "[1] Go" };

  test("gives the trees with their text, and says what it skipped", async () => {
    const warn = jest.fn();
    expect(await listed(folderWith(FILES), { warn })).toMatchObject([
      { id: "a", format: "ptb", text: "It rained" },
      { id: "b", format: "text" },
    ]);
    expect(warn.mock.calls).toEqual([[expect.stringMatching(/a.conllu: skipped \(1 in all\).*--from/)]]);
  });

  test("gives only the kind that is asked for", async () => {
    expect(await listed(folderWith(FILES), { from: "ptb" })).toMatchObject([{ id: "a", text: undefined }]);
    expect(await listed(folderWith(FILES), { from: "text" })).toMatchObject([{ id: "a" }, { id: "b" }]);
  });
});

describe("JSON Lines", () => {
  const RECORDS = '{"id": "a", "text": "Café\u2028one."}\n{"id": 7, "text": "Two."}\n{"text": "Three."}';

  test.each([
    ["UTF-8", RECORDS],
    ["a byte order mark, CRLF and blank lines", `\ufeff\r\n${RECORDS.replaceAll("\n", "\r\n \r\n")}\r\n`],
    ["UTF-16", Buffer.from(`\ufeff${RECORDS}`, "utf16le")],
  ])("gives a source a record, in %s", async (_, bytes) => {
    expect(await listed(fileWith("r.jsonl", bytes))).toMatchObject([
      { id: "a", format: "text", content: "Café\u2028one." },
      { id: "7", content: "Two." },
      { id: "r-3", content: "Three." },
    ]);
  });

  test("refuses a record of too many values, and goes on", async () => {
    const lines = `{"text": "Go.", "more": [${"0,".repeat(1_000_000)}0]}\n{"text": "Stay."}`;
    expect(await listed(fileWith("r.jsonl", lines))).toEqual([
      expect.stringMatching(/^r.jsonl:1: .*commas and brackets than the limit/),
      expect.objectContaining({ content: "Stay." }),
    ]);
  });

  test("reports each bad record with its line, and goes on", async () => {
    const lines = ['{"text": "cut', "", "null", '{"text": 1}', '{"id": [], "text": "a"}', '{"text": "Go."}'];
    expect(await listed(fileWith("r.jsonl", lines.join("\n")))).toEqual([
      expect.stringMatching(/^r.jsonl:1: .*not valid JSON/),
      expect.stringMatching(/^r.jsonl:3: .*no "text"/),
      expect.stringMatching(/^r.jsonl:4: .*no "text"/),
      expect.stringMatching(/^r.jsonl:5: .*"id"/),
      expect.objectContaining({ content: "Go.", line: 6 }),
    ]);
  });

  test("is read as it is needed", async () => {
    function* endless() {
      for (;;) yield Buffer.from('{"text": "Go."}\n'.repeat(100));
    }
    const records = readJsonLines(endless(), { file: "f", stem: "f" });
    expect((await records.next()).value).toMatchObject({ id: "f-1" });
    await records.return(undefined);
  });
});

test.each([
  ["a.pdf", "%PDF-1.7", /binary file/],
  ["a.docx", "PK\x03\x04\0\0", /binary file/],
  ["a.jsonl", "PK\x03\x04\0\0", /binary file/],
  ["a.jsonl", '[\n{"text": "a"}\n]', /not JSON Lines/],
  ["a.jsonl", "\n", /found no record/],
  ["a.html", "<p>Go</p>", /unknown file ending/],
  ["a.dis", "( Root (leaf 1) (text _!Go_!) )", /is an RST tree/],
  ["no-ending", '<?xml version="1.0"?>\n<rst>\n</rst>', /is an RST tree/],
])("%s with %j is refused", async (name, bytes, message) => {
  expect(await listed(fileWith(name, bytes))).toEqual([expect.stringMatching(message)]);
});

test("each document of a CoNLL-U file is a source", async () => {
  expect(await listed(fileWith("a.conllu", `# newdoc id = x\n${WORD}\n# newdoc\n${WORD}`))).toMatchObject([
    { id: "x", line: 1 },
    { id: "a-2", line: 4 },
  ]);
});

test.each([
  [`( ${TREE} )`, "ptb"],
  [`# comment\n(ROOT\n  ${TREE})`, "ptb"],
  ["(NP (DT The) (NN end))", "ptb"],
  ["( (S (NP-SBJ The cat) (VP slept) .))", "prd"],
  [`# text = Go\n${WORD}`, "conllu"],
  ['{"id": 1}', "jsonl"],
  ["(AP) It rained (again).", "text"],
  [`Trees look so:\n${TREE}`, "text"],
])("the content %j is %s", (content, format) => {
  expect(formatOfContent(content)).toBe(format);
});
