import assert from "node:assert/strict";
import fc from "fast-check";
import type { Nodes } from "mdast";
import { fromMarkdown } from "mdast-util-from-markdown";
import type { Analysis } from "../../src/document/analysis.js";
import type { Document } from "../../src/document/document.js";
import { InputError } from "../../src/document/input-error.js";
import { writeSegmentedConllu } from "../../src/formats/disrpt.js";
import { readJsonLines } from "../../src/formats/jsonl.js";
import type { SourceFormat } from "../../src/formats/source.js";
import { loadParser } from "../../src/parser.js";
import { readDocument } from "../../src/read-document.js";
import { cases, damaged, fuzz } from "./fuzzing.js";
import { assertKept, assertWritable, captures, eduText, visible } from "./invariants.js";

const parsers = [await loadParser("fast"), await loadParser("rules")];
let turn = 0;

/** The models and options take turns. */
async function parse(document: Document, edus?: string[]): Promise<Analysis> {
  const units = ++turn % 5 === 0 && !edus ? "sentences" : "edus";
  return parsers[turn % 2].parse(document, { edus, units, explain: true, trees: 1 + (turn % 3) });
}

async function assertWhole(document: Document, analysis?: Analysis): Promise<Analysis> {
  analysis ??= await parse(document);
  assert.equal(visible(eduText(analysis)), visible(document.text));
  await assertWritable(analysis, document);
  await readDocument({ format: "conllu", content: writeSegmentedConllu(document, analysis.edus) });
  return analysis;
}

const reader = (format: SourceFormat) => (content: string, warn: (message: string) => void) =>
  readDocument({ format, content }, { warn, sentencePerLine: turn % 7 === 0, paragraphPerLine: turn % 11 === 0 });

const PROSE = [
  'Tides\n=====\n\nDr. Lee said, "We can\'t sail,"\nbecause the U.S. ferry (which is old) leaks.\n\n- a coat\n- a hat',
  "  If it rains, we stay; otherwise we go to www.a.org at 3.30pm. Why? Nobody knows…\n\n* * *\n\n1. Ask",
];
const PROSE_MARKS = [" because ", ", and ", ". The ", " who ", "\n- ", "\n    ", "n't", "http://", " -- ", "\t# "];

fuzz("plain text", 30, damaged(PROSE, PROSE_MARKS), reader("text"), async (document, content) => {
  assert.equal(document.text, content);
  await assertWhole(document);
});

const EDUS = [...cases("given-edus.edus"), "We left\t# sentence\nas it rained,\n\nand we ran.\n-LRB-"];
fuzz("EDU lines", 30, damaged(EDUS, PROSE_MARKS), reader("edus"), async (document, content) => {
  assertKept(captures(content, /^([^\t\r\n]*)/gm), await assertWhole(document));
});

const MARKDOWN = [
  "# The *ferry*\n\nIt **left, because** [the tide](http://a.org) rose &amp; fell\\*. Run `npm test`.\n\n> It was\n> cold.",
  "Fares\n---\n- _A coat, if it rains_\n  1. A hat ![gull](a.png)\n\n```\ncode\n```\n<p>It <b>sank</b>.</p>\n\n[a]: b",
];
const MARKUP = ["**", "](", "\n> ", "\n- ", "\n# ", "```", "<!--", "-->", "<div>", "&nbsp;", "&#10;", "  \n", "[a]"];
const proseOf = (node: Nodes): string[] =>
  node.type === "text" ? node.value.split(/\W+/) : "children" in node ? node.children.flatMap(proseOf) : [];
fuzz("Markdown", 30, damaged(MARKDOWN, MARKUP), reader("markdown"), async (document, content) => {
  const analysis = await parse(document);
  await assertWritable(analysis, document);
  // Tables, front matter and the marks of tasks and footnotes are not CommonMark, whose parser is the judge here.
  if (/\||^\s*(?:---|\+\+\+)|\[[xX^!]|\n\s*:-|-:/.test(content)) return;
  const words = proseOf(fromMarkdown(content.replace(/^\ufeff?\s*[\r\n]/, "")));
  assertKept(
    words.filter((word) => content.includes(word)),
    analysis,
  );
});

const row = (id: string, form: string, misc = "_") => [id, form, ...Array(7).fill("_"), misc].join("\t");
const CONLLU = [
  ...["# newpar", "# newpar_block = head (1 s)", row("1", "Tides"), "", "# newpar", row("1", "I")],
  ...[row("2-3", "can't"), row("2", "ca"), row("3", "n't"), row("3.1", "go"), row("4", "sail", "SpaceAfter=No")],
  ...[row("5", ","), row("6", "because"), row("7", "it"), row("8", "rains"), "", row("1", "Wait")],
].join("\n");
fuzz("CoNLL-U", 40, damaged([CONLLU], ["\n# newpar\n", "1-9", "\t_"]), reader("conllu"), async (document, content) => {
  const analysis = await assertWhole(document);
  assertKept(captures(content, /(?:^|\n)\d+\t([^\t]*)/g), analysis);
  writeSegmentedConllu(document, analysis.edus, content);
});

const TREE =
  "( (S (SBAR (IN If) (S (NP (PRP it)) (VP (VBZ rains)))) (, ,) (NP-SBJ-1 (NNP Ann)) (VP (VBZ stays) (S (NP (-NONE- *-1))\n  (VP (TO to) (VP (VB read) (NP (`` ``) (NN R&D) ('' '')))))) (. .)) )\n(ROOT (S (NP (PRP She)) (VP (VBD left) (NP (DT the) (NNP U.S.))) (. .)))";
const TREE_TEXT = 'If it rains, Ann stays to read "R&amp;D".\n\nShe left the U.S.';
const BRACKETS = ["(NN owl)", "(, ,)", "(. .)", "(-NONE- *)", "(-LRB- ()", "(S ", "(ROOT ", "-LRB-", "``", "*T*-1"];
const trees = damaged([TREE, ...cases("wrappers.mrg", "unescaped-parens.mrg")], BRACKETS);
fuzz("Penn trees", 60, trees, reader("ptb"), async (document, content, warnings) => {
  const analysis = await assertWhole(document);
  const leaves = captures(content.replace(/(?:#|\*x\*).*/g, ""), /\s\([A-Z]+ ([a-z]+)\)/g);
  if (warnings.length === 0 && !/-NONE-(?! \S+\))/.test(content)) assertKept(leaves, analysis);
});

const PRD =
  "( (S (NP-SBJ-1 The cat) (VP said (SBAR 0 (S (NP-SBJ *-1) (VP ate (NP mice) (S to live))))) .))\n( (X Go) )";
fuzz("bare trees", 40, damaged([PRD], BRACKETS), reader("prd"), async (document) => void (await assertWhole(document)));

fuzz(
  "trees with their raw text",
  40,
  fc.tuple(fc.oneof(fc.constant(TREE), damaged([TREE], BRACKETS)), damaged([TREE_TEXT], PROSE_MARKS)),
  ([content, text], warn) => readDocument({ format: "ptb", content, text }, { warn }),
  async (document) => void (await assertWhole(document)),
);

fuzz(
  "given EDUs",
  40,
  fc.tuple(
    damaged([TREE_TEXT], PROSE_MARKS),
    damaged(["If it rains ,\nAnn stays\nto read `` R&D '' .\nShe left the U.S."]),
  ),
  async ([text, lines]) => {
    const document = await readDocument(text);
    return { document, analysis: await parse(document, lines.split("\n")) };
  },
  async ({ document, analysis }, [, lines]) => {
    assert.equal(analysis.edus.length, lines.split("\n").length);
    await assertWhole(document, analysis);
  },
);

const RECORDS =
  '{"id": "a", "text": "It rained.\\nWe left."}\n\n{"id": 2, "text": "Café \\ud83d\\ude00"}\n{"text": ""}\n';
fuzz(
  "JSON Lines, in chunks of any size",
  150,
  fc.tuple(damaged([RECORDS], ["null", '"text":', "[]", "\\u0000"]), fc.integer({ min: 1, max: 40 })),
  async ([content, size]) => {
    const bytes = Buffer.from(content);
    const chunks = Array.from({ length: bytes.length / size + 1 }, (_, i) => bytes.subarray(i * size, (i + 1) * size));
    const records = [];
    for await (const record of readJsonLines(chunks, { file: "f", stem: "f" })) records.push(record);
    return records;
  },
  (records, [content]) => {
    const lines = String(Buffer.from(content))
      .split(/\r\n?|\n/)
      .filter((line) => line.trim() !== "");
    assert.equal(records.length, lines.length);
    records.forEach((record, i) => {
      if (!(record instanceof InputError)) assert.equal(record.content, JSON.parse(lines[i].trim()).text);
    });
  },
);
