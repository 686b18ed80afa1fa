import { join } from "node:path";
import { describe, expect, test } from "@jest/globals";
import fc from "fast-check";
import type { Analysis } from "../../src/document/analysis.js";
import { InputError } from "../../src/document/input-error.js";
import { readAnalysisFile } from "../../src/formats/analysis-files.js";
import { readDisDocuments, writeDis } from "../../src/formats/dis.js";
import { analysisFrom, analysisOf, CASES, folderWith, randomAnalysis } from "../evaluation/fixtures.js";

const readDis = (source: string, id: string) => readDisDocuments(source, id)[0];

const PAIR = `( Root (span 1 2)
  ( Nucleus (leaf 1) (rel2par span) (text _!We left. <P>_!) )
  ( Satellite (leaf 2) (rel2par reason) (text _!It rained._!) )
)
`;
const textsOf = ({ edus }: Analysis): string[] => edus.map((edu) => edu.text);

describe("reading", () => {
  test("keeps a node of satellite, nucleus and satellite as it is", async () => {
    const { id, trees } = await readAnalysisFile(join(CASES, "two-satellites.dis"));
    expect(id).toBe("two-satellites");
    expect(trees[0].nodes.map(({ parent, role, relation }) => [parent, role, relation])).toEqual([
      [-1, "root", "span"],
      [0, "satellite", "circumstance"],
      [0, "nucleus", "span"],
      [0, "satellite", "purpose"],
    ]);
  });

  test("takes brackets between the marks as text, skips //TT_ERR and lowers the case of relations", async () => {
    const { text, trees } = await readAnalysisFile(join(CASES, "parens-tterr.dis"));
    expect(text).toBe("The mill (lot 4 (east) [old] {sic}) was sold under option b) last week! so the fair moved.");
    expect(trees[0].nodes[2].relation).toBe("same-unit");
  });

  test("puts a blank line after a paragraph mark", () => {
    const { text, edus } = readDis(PAIR, "doc");
    expect(text).toBe("We left.\n\nIt rained.");
    expect(edus[1]).toEqual({ start: 10, end: 20, text: "It rained." });
  });

  test.each([
    ["Windows line ends", PAIR.replaceAll("\n", "\r\n")],
    ["Feng and Hirst's closing mark", PAIR.replaceAll("_!)", "!_)")],
    ["fields of other corpora", PAIR.replace("(span 1 2)", "(span 1 2) (prom 1) (schema x y)")],
    ["a tagged text", PAIR.replace("_!It rained._!", "<s><EDU>It rained.</EDU></s>")],
    ["a text over two lines", PAIR.replace("It rained", "It\n   rained")],
  ])("accepts %s", (_, source) => {
    expect(readDis(source, "doc")).toEqual(readDis(PAIR, "doc"));
  });

  test.each([
    ["a missing last bracket", PAIR.slice(0, -2), /line 1, column 1: this node is never closed/],
    ["an extra bracket", `${PAIR})`, /line 5, column 1: this bracket closes nothing/],
    ["an open text", PAIR.replace("<P>_!", ""), /line 2, column 37: this text never ends/],
    ["a leaf left open", PAIR.replace("_!) )", "_!)"), /line 2, column 3: this leaf has children/],
    ["a leaf without text", PAIR.replace("(text _!It rained._!)", ""), /line 3, column 3: this node is empty/],
    ["a missing relation", PAIR.replace("(rel2par reason)", ""), /line 3, column 3: this node has no relation/],
    ["wrong numbers", PAIR.replace("span 1 2", "span 1 3"), /line 1, column 1: this node covers EDUs 1 to 2/],
    ["no nucleus", PAIR.replace("Nucleus", "Satellite"), /line 1, column 1: this node has only satellites/],
    ["another format", "(S (NP (PRP We)))", /line 1, column 1: expected `\( Root`/],
    ["nothing", " \n", /no RST tree/],
  ])("refuses %s", (_, source, message) => {
    expect(() => readDis(source, "doc")).toThrow(message);
  });

  test("numbers the documents of a stream, each with its own trees", () => {
    const documents = readDisDocuments(PAIR + PAIR + PAIR.replace("We", "They"), "doc");
    expect(documents.map(({ id, trees }) => `${id}: ${trees.length}`)).toEqual(["doc-1: 2", "doc-2: 1"]);
  });

  test("refuses a file cut short at any place", () => {
    for (let end = 0; end < PAIR.trimEnd().length; end++) {
      expect(() => readDis(PAIR.slice(0, end), "doc")).toThrow(InputError);
    }
  });

  test("chooses the format by ending in any case, and names the file in errors", async () => {
    const folder = folderWith({ "A.DIS": PAIR, "b.dis": "( Root", "c.xyz": PAIR });
    expect((await readAnalysisFile(join(folder, "A.DIS"))).id).toBe("A");
    await expect(readAnalysisFile(join(folder, "b.dis"))).rejects.toThrow(/b\.dis:1:\d+: /);
    await expect(readAnalysisFile(join(folder, "c.xyz"))).rejects.toThrow(/c\.xyz: its ending names no format/);
  });
});

describe("writing", () => {
  test("gives back the file that was read", () => {
    expect(writeDis(readDis(PAIR, "doc"))).toBe(PAIR);
  });

  test("a tree of one EDU is a Root leaf", () => {
    expect(writeDis(analysisOf("Yes."))).toBe("( Root (leaf 1) (text _!Yes._!) )\n");
  });

  test("every tree survives a round trip, in order", () => {
    const property = fc.property(fc.integer({ min: 1, max: 20 }), fc.nat(), (size, seed) => {
      const texts = Array.from({ length: size }, (_, index) => `unit ${index}`);
      const [first, second] = [seed, seed + 1].map((each) => randomAnalysis(texts, each));
      const analysis = { ...first, trees: [...first.trees, ...second.trees] };
      expect(readDis(writeDis(analysis), "doc")).toEqual(analysis);
    });
    fc.assert(property, { seed: 1 });
  });

  test("no text breaks the format or loses more than its spacing", () => {
    const mark = fc.constantFrom("_", "!", "(", ")", " ", "\n", "a", "<P>", "<EDU>", "</EDU>", "(text ", "//TT_ERR");
    const text = fc.string({ unit: mark, maxLength: 8 });
    const unspaced = (texts: string[]): string[] => texts.map((each) => each.replace(/\s/g, ""));
    const property = fc.property(text, text, (left, right) => {
      const written = writeDis(analysisOf([left, "NN list", right]));
      expect(written.split("\n")).toHaveLength(5);
      expect(unspaced(textsOf(readDis(written, "doc")))).toEqual(unspaced([left, right]));
    });
    fc.assert(property, { seed: 1, numRuns: 2000 });
  });

  test("a tree 20,000 deep stays linear in size, and reads back", () => {
    const texts = Array<string>(20_001).fill("word");
    const joins = texts.slice(1).map((_, index) => {
      return { startEdu: 0, splitEdu: index + 1, endEdu: index + 2, nuclearity: "NS", relation: "reason" } as const;
    });
    const written = writeDis(analysisFrom(texts, joins));
    expect(written.length).toBeLessThan(400 * texts.length);
    expect(readDis(written, "doc").trees[0].nodes).toHaveLength(40_001);
  });
});
