import { join } from "node:path";
import { describe, expect, jest, test } from "@jest/globals";
import fc from "fast-check";
import type { Document, TextSpan } from "../../src/document/document.js";
import { readText } from "../../src/formats/files.js";
import type { SourceFormat } from "../../src/formats/source.js";
import { readDocument, syntaxOf } from "../../src/read-document.js";
import type { ReadOptions } from "../../src/read-document.js";
import { CASES } from "../evaluation/fixtures.js";

const read = (format: SourceFormat, content: string, options?: ReadOptions) =>
  readDocument({ format, content, file: "f" }, options);
const slices = (text: string, spans: readonly TextSpan[] = []) => spans.map(({ start, end }) => text.slice(start, end));

/** A line a block: its kind, its depth if it has one, and the words of its sentences. */
function outline({ sentences, blocks }: Document): string[] {
  return blocks.map(({ kind, depth, startSentence, endSentence }) => {
    const own = sentences.slice(startSentence, endSentence);
    return `${kind}${depth || ""}: ${own.map(({ tokens }) => tokens.map(({ word }) => word).join(" ")).join(" | ")}`;
  });
}

describe("plain text", () => {
  const PAGE = [
    "Harbour Notes",
    "The ferry left at noon, because the tide had turned and",
    "Ann wanted to reach the island before the evening fog.",
    "The gulls followed it out past the reef, as they did in",
    "1990. Nobody waved.",
    "    It came back late, with a crew that was cold and wet",
    "and hungry.",
    "",
    "Bring these:",
    "- a coat",
    "- a ticket, which you can buy at the",
    "  kiosk",
    "",
    "* * *",
    "",
    "Fares",
    "-----",
    "They are low.",
  ];

  test.each(["\n", "\r\n", "\r", " \n"])("has headings, indents, items and hard wraps, with %j", async (end) => {
    expect(outline(await readDocument(PAGE.join(end)))).toEqual([
      "heading: harbour notes",
      expect.stringMatching(/^paragraph: the ferry [^|]* fog . \| the gulls [^|]* 1990 . \| nobody waved .$/),
      "paragraph: it came back late , with a crew that was cold and wet and hungry .",
      "paragraph: bring these :",
      "item: - a coat",
      "item: - a ticket , which you can buy at the kiosk * * *",
      "heading2: fares -----",
      "paragraph: they are low .",
    ]);
  });

  test("gives the same at any width and any even indent", async () => {
    const text = `${PAGE.slice(1, 5).join(" ")} It was - as Ann said - Gate 4. Then Bo and Cy left too.`;
    const expected = outline(await readDocument(text));
    for (let width = 30; width < 100; width++) {
      const wrapped = text.replace(new RegExp(`(.{1,${width}})(?: |$)`, "g"), `${" ".repeat(width % 3)}$1\n`);
      expect([width, outline(await readDocument(wrapped))]).toEqual([width, expected]);
    }
  });

  test("has a paragraph a line only when asked", async () => {
    const text = readText(join(CASES, "paragraph-per-line.txt"));
    expect((await readDocument(text)).blocks).toHaveLength(1);
    expect((await readDocument(text, { paragraphPerLine: true })).blocks).toHaveLength(3);
  });

  test("has a sentence a line when asked", async () => {
    const document = await readDocument("it rained\nWe left. We ran.\n\nit stopped.", { sentencePerLine: true });
    expect(outline(document)).toEqual(["paragraph: it rained | we left . we ran .", "paragraph: it stopped ."]);
  });

  test("keeps every visible character, in blocks and sentences that are not empty", async () => {
    const piece = fc.constantFrom("It", "rained", ".", " ", "\n", "\n\n", "\t", "- ", "===", "😀", '"', "1.");
    await fc.assert(
      fc.asyncProperty(fc.string({ unit: piece, maxLength: 25 }), fc.boolean(), async (text, sentencePerLine) => {
        fc.pre(text.trim() !== "");
        const { tokens, sentences, blocks } = await readDocument(text, { sentencePerLine });
        expect(slices(text, tokens).join("")).toBe(text.replace(/\s/g, ""));
        for (const { tree, tokens } of sentences) expect(tree.endToken).toBe(tokens.length);
        expect(blocks.at(-1)?.endSentence).toBe(sentences.length);
      }),
      { seed: 2004, numRuns: 200 },
    );
  });

  test("takes further evidence of sentence starts, asked for once", async () => {
    const sentenceEvidence = jest.fn(async (text: string, passages: readonly (readonly TextSpan[])[]) =>
      Float32Array.from(slices(text, passages.flat()), (word) => (word === "we" ? 40 : -40)),
    );
    const document = await readDocument("It hailed. It rained.\n\nit stopped we left.", { sentenceEvidence });
    expect(outline(document)).toEqual(["paragraph: it hailed . it rained .", "paragraph: it stopped | we left ."]);
    expect(sentenceEvidence).toHaveBeenCalledTimes(1);
  });

  test.each([
    ["Die Fähre ist nicht gekommen, weil der Wind zu stark war.", /^f: .*not look like English/],
    ["Паром ушёл в полдень.", /not look like English/],
    ["(S (NP (PRP It)) (VP (VBD rained)))", /--from ptb/],
    ['{"text": "It rained."}', /--from jsonl/],
  ])("warns of %s", async (text, message) => {
    const warn = jest.fn();
    await read("text", text, { warn });
    expect(warn.mock.calls).toEqual([[expect.stringMatching(message)]]);
  });

  test.each(["Harbour", "(A) Charles de Gaulle met Ludwig von Mises in the Café de la Paix."])(
    "does not warn of %s",
    async (text) => {
      const warn = jest.fn();
      await read("text", text, { warn });
      expect(warn).not.toHaveBeenCalled();
    },
  );
});

describe("Markdown", () => {
  const PAGE = [
    "---\ntitle: Not prose\n---",
    "# The *ferry*",
    "It **left**, as [the tide](http://a.org) rose &amp; fell\\*. ![A gull](a.png) Run `npm test` now.",
    "> It was\n> cold.",
    "- [x] A coat\n  1. A hat",
    "```\nnot(prose);\n```",
    "| not | prose |\n|---|---|\n| a | b |",
    "<!-- not prose -->",
    "<p>It <b>sank</b>.</p>",
    "### Fares",
  ].join("\n\n");

  test.each([
    ["as it is", PAGE],
    ["with CRLF", PAGE.replaceAll("\n", "\r\n")],
    ["after a byte order mark and a blank line", `\ufeff\n${PAGE}`],
  ])("gives its prose, with offsets into the source, %s", async (_, content) => {
    const document = await read("markdown", content);
    expect(outline(document)).toEqual([
      "heading1: the ferry",
      "paragraph: it left , as the tide rose & fell * . | run npm test now .",
      "quotation: it was cold .",
      "item: a coat",
      "item: a hat",
      "paragraph: it sank .",
      "heading3: fares",
    ]);
    expect(document.text).toBe(content);
    expect(slices(content, document.tokens).join(" ")).toBe(
      "The ferry It left , as the tide rose &amp; fell \\* . Run `npm test` now . It was cold . A coat A hat It sank . Fares",
    );
  });

  test("has tokens in order and inside the source, whatever the markup", async () => {
    const piece = fc.constantFrom(..."a*`[]()\\<>&#\t \n", "b ", "> ", "- ", "&amp;", "&#x1F600;", "&nbsp;", "&fjlig;");
    await fc.assert(
      fc.asyncProperty(fc.string({ unit: piece, maxLength: 20 }), async (markup) => {
        const { text, tokens } = await read("markdown", `Go\n\n${markup}`);
        tokens.forEach(({ start, end }, i) => {
          expect((tokens[i - 1]?.end ?? 0) <= start && start < end && end <= text.length).toBe(true);
        });
      }),
      { seed: 2004, numRuns: 300 },
    );
  });

  test.each([
    ["only code", "```\na\n```", /^f: found no text. Code/],
    ["lists 100 deep", `a\n\n${"- ".repeat(100)}b`, /^f:3:1: .*nests too deeply/],
    ["too many emphases in a paragraph", "*a* ".repeat(6000), /^f:1:1: .*limit of 10000/],
    ["too many characters", "a".repeat(10_000_001), /^f: .*limit of 10000000 characters/],
  ])("is refused with %s", async (_, content, message) => {
    await expect(read("markdown", content)).rejects.toThrow(message);
  });
});

describe("EDU lines", () => {
  test("are the document's given EDUs", async () => {
    const { text, givenEdus, sentences } = await read("edus", readText(join(CASES, "given-edus.edus")));
    expect(slices(text, givenEdus)).toEqual([
      "Although the pump failed,",
      "the cellar  stayed dry.",
      "Nobody noticed. Not at first.",
    ]);
    expect(sentences).toHaveLength(3);
  });

  test("lose their explanations and keep their paragraphs", async () => {
    const document = await read("edus", "We left\t# sentence\nas it rained.\t# cue\n\nIt stopped.\n");
    expect(outline(document)).toEqual(["paragraph: we left as it rained .", "paragraph: it stopped ."]);
    expect(document.text).not.toContain("#");
  });
});

describe("CoNLL-U", () => {
  const row = (id: string, form: string, misc = "_") => [id, form, ...Array(7).fill("_"), misc].join("\t");
  const ROWS = [
    ...["# newpar", "# newpar_block = head (1 s)", row("1", "Well-known"), ""],
    ...["# newpar", row("1", "I"), row("2-3", "can't", "SpaceAfter=No"), row("2", "ca"), row("3", "n't")],
    ...[row("3.1", "go"), row("4", "."), row("5", "No"), "", row("1", "really")],
  ];

  test.each(["\n", "\r\n", "\n\n"])("keeps its tokens, sentences and blocks, with %j", async (end) => {
    const document = await read("conllu", ROWS.join(end));
    expect(document.text).toBe("Well-known\n\nI can't. No really");
    expect(outline(document)).toEqual(["heading1: well-known", "paragraph: i ca n't . no | really"]);
  });

  test("is refused at a line without ten columns", async () => {
    await expect(read("conllu", `${row("1", "I")}\n2 go`)).rejects.toThrow(/^f:2: .*10 columns/);
  });
});

describe("syntax trees", () => {
  test("without tags keep their phrases, lose their traces and are tagged", async () => {
    const content = "( (S (NP-SBJ-1 The cat) (VP said (SBAR 0 (S (NP-SBJ *-1) (VP ate (NP 0 mice))))) .))";
    const trees = await syntaxOf({ format: "prd", content });
    expect(trees).toContain("(NP-SBJ (DT The) (NN cat))");
    expect(trees.replace(/\([^ ()]+ ([^ ()]+)\)/g, "$1")).toBe(
      "(ROOT (S (NP-SBJ The cat) (VP said (SBAR (S (VP ate (NP 0 mice))))) .))\n",
    );
  });

  test("without tags may have no-break spaces before their brackets", async () => {
    const content = "(S (NP We) (VP said\u00a0(S (NP it)\u00a0(VP rained))))";
    expect((await read("prd", content)).text).toBe("We said it rained");
  });

  test("that rhetor writes are read back as they were", async () => {
    const source = { format: "markdown", content: "Ann (the cook) said “no” to `f(a, b)`. We didn't ask." } as const;
    const shapes = ({ sentences }: Document) => sentences.map(({ tree, tokens }) => [tree, tokens.map((t) => t.word)]);
    expect(shapes(await read("ptb", await syntaxOf(source)))).toEqual(shapes(await readDocument(source)));
  });

  test("are made for text that has none", async () => {
    const content = "(S (NP (PRP It)) (VP (VBD rained)) (. .))";
    const { sentences } = await readDocument({ format: "ptb", content, text: "It rained. We left. They stayed." });
    expect(sentences.map(({ tree }) => tree.children.map(({ label }) => label).join())).toEqual(
      Array(3).fill("NP,VP,."),
    );
  });
});
