import { readFileSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, test } from "@jest/globals";
import fc from "fast-check";
import type { Analysis } from "../../src/document/analysis.js";
import { readAnalysisFile } from "../../src/formats/analysis-files.js";
import { loadRelationSets } from "../../src/formats/relation-sets.js";
import { readRs3 } from "../../src/formats/rs3-reader.js";
import { writeRs3, writeRs4 } from "../../src/formats/rs3-writer.js";
import { elementsAt, readXml } from "../../src/formats/xml.js";
import { CASES, folderWith } from "../evaluation/fixtures.js";
import { analysisOf, M, N, parsed, S, tree, treesOf } from "../sketches.js";

async function read(name: string) {
  const warnings: string[] = [];
  const analysis = await readAnalysisFile(join(CASES, name), { warn: (message) => warnings.push(message) });
  return { analysis, nodes: analysis.trees[0].nodes, texts: analysis.edus.map(({ text }) => text), warnings };
}

const rs3 = (body: string) =>
  `<rst><header><relations><rel name="reason" type="rst"/><rel name="list" type="multinuc"/></relations></header><body>${body}</body></rst>`;
const attributes = (xml: string, ...path: string[]) => elementsAt(readXml(xml, "rst"), ...path).map(({ $ }) => $ ?? {});

describe("reading", () => {
  const SEGMENT = '<segment id="1">Go</segment>';

  test.each([
    ["no opening <rst>", "<header></header><body></body></rst>", /no <rst> element/],
    ["an unnamed edge", rs3(`${SEGMENT}<secedges><secedge source="1" target="1"/></secedges>`), /edge 1-1 has no rel/],
    ["a segment after the end", `${rs3(SEGMENT)}\n${SEGMENT}`, /^line 2, column 1: this stands after/],
  ])("a file with %s is refused", (_, xml, message) => {
    expect(() => readRs3(xml, "x")).toThrow(message);
  });

  test("a tag in a comment is no second document", () => {
    expect(readRs3(`<!-- <rst></rst> -->${rs3(SEGMENT)}<!-- <rst> -->`, "x").text).toBe("Go");
  });

  test.each(['<Segment id="2">on</Segment>', '<group id="2">on</group>', "on"])("warns of the text in %s", (stray) => {
    const warnings: string[] = [];
    readRs3(rs3(SEGMENT + stray), "x", (message) => warnings.push(message));
    expect(warnings).toEqual([expect.stringMatching(/skipped, such as "on"/)]);
  });

  test.each([
    ["dual-name.rs3", tree(N(M("contrast"), M("contrast")), S("comparison")), []],
    ["no-multinuc-declared.rs3", tree(N(), S("reason")), []],
    ["schema.rs3", tree(M("heading"), M("body")), [/group 3 .*multinuclear/]],
    ["span-typed-multinuc.rs3", tree(M("list"), M("list")), [/group 3 .*multinuclear/]],
    ["empty-segment.rs3", tree(M("list"), M("list")), [/segment 2 is empty/]],
    [
      "forest-title.rs3",
      tree(M("joint"), M("joint", N(), S("reason")), M("joint", M("list"), M("list"))),
      [/segment 1, group 6 and group 7 are not attached/],
    ],
  ])("%s", async (name, expected, warnings) => {
    const result = await read(name);
    expect(result.nodes).toEqual(expected.nodes);
    expect(result.warnings).toEqual(warnings.map((pattern) => expect.stringMatching(pattern)));
  });

  test("the declared encoding is honoured", async () => {
    expect((await read("latin1.rs3")).texts).toEqual(["The café shut", "because rent hit £900 ."]);
  });

  test("UTF-16, CRLF and an upper-case ending change nothing", async () => {
    const source = readFileSync(join(CASES, "dual-name.rs3"), "utf8").replaceAll("\n", "\r\n");
    const folder = folderWith({ "dual-name.RS3": Buffer.from(`\uFEFF${source}`, "utf16le") });
    expect(await readAnalysisFile(join(folder, "dual-name.RS3"))).toEqual((await read("dual-name.rs3")).analysis);
  });

  test.each([
    ["bare-ampersand.rs3", /bare-ampersand\.rs3:10:\d+: .*&amp;/],
    ["cycle.rs3", /segment 1 and segment 2 form a cycle/],
    ["dangling-parent.rs3", /segment 1 is node 9/],
  ])("%s is refused", async (name, message) => {
    await expect(read(name)).rejects.toThrow(message);
  });

  test.each([
    [
      rs3(
        '<segment id="1">a</segment><segment id="2">b</segment><segment id="3" parent="1" relname="reason">c</segment>',
      ),
      /joins segment 1 and segment 3.*unit 2/,
    ],
    [rs3('<segment id="1">a</segment><segment id="1">b</segment>'), /two nodes have the id 1/],
    [rs3('<segment id="1">a <b>bold</b> word</segment>'), /segment 1 holds markup/],
    [rs3('<segment id="1">a</segment><signals><signal source="1" tokens="2"/></signals>'), /token 2/],
    [rs3('<segment id="1">a</segment><signals><signal source="7" tokens="1"/></signals>'), /node "7"/],
    [rs3('<segment id="1">a</segment>').repeat(2), /second document/],
    [rs3('<segment id="1">a</segment>').slice(0, -9), /not well-formed/],
    [rs3(""), /no text/],
    ["", /no <rst>/],
  ])("fault %#", (source, message) => {
    expect(() => readRs3(source, "x")).toThrow(message);
  });

  test("text order is file order, and the satellite of an empty nucleus is kept", () => {
    const body =
      '<segment id="9" parent="5" relname="reason">a</segment><segment id="5" parent="2" relname="reason"/>' +
      '<segment id="2">b</segment><group id="4" type="span" parent="4" relname="span"/>';
    expect(readRs3(rs3(body), "x")).toMatchObject({ text: "a b", trees: [tree(S("reason"), N())] });
  });

  test("a doubled space counts as a token, as in rstWeb", () => {
    const body =
      '<segment id="1">a  b</segment><signals><signal source="1" type="dm" subtype="dm" tokens="3"/></signals>';
    expect(readRs3(rs3(body), "x").trees[0].signals?.[0].words).toEqual([{ start: 2, end: 3 }]);
  });
});

describe("writing", () => {
  test("a round trip keeps signals, secondary edges and the header", async () => {
    const source = readFileSync(join(CASES, "secedge-signals.rs4"), "utf8");
    const written = writeRs4(readRs3(source, "x"));
    for (const path of ["body signals signal", "body secedges secedge", "header sigtypes sig"]) {
      expect(attributes(written, ...path.split(" "))).toEqual(attributes(source, ...path.split(" ")));
    }
    expect(readRs3(written, "x")).toEqual(readRs3(source, "x"));
  });

  test("unattached parts stay unattached", async () => {
    const written = writeRs3((await read("forest-title.rs3")).analysis);
    expect(written).toContain('<segment id="1">Garden notes</segment>');
    expect(written).not.toContain("joint");
  });

  test("the header declares the whole set, and a relation of both kinds twice", () => {
    const analysis = { ...analysisOf(["a"], tree()), relationSet: "lethanh-22" };
    const declared = attributes(writeRs3(analysis), "header", "relations", "rel");
    expect(new Set(declared.map(({ name }) => name)).size).toBe(23);
    expect(declared.filter(({ name }) => name === "summary").map(({ type }) => type)).toEqual(["rst", "multinuc"]);
  });

  test("cue words become signals over the document's tokens", () => {
    const cues = [{ description: 'cue phrase "even though"', score: 90, words: { start: 8, end: 19 } }];
    const satellite = { ...S("concession"), explanation: { heuristicScore: 90, blockLevelScore: 0, cues } };
    const [document, analysis] = parsed(["We left | even though it rained"], tree(N(), satellite));
    expect(attributes(writeRs4(analysis, { document }), "body", "signals", "signal")).toEqual([
      { source: "2", type: "dm", subtype: "dm", tokens: "3,4" },
    ]);
  });

  test("markup stays text, and what XML forbids is replaced", () => {
    const analysis = analysisOf(["<b>R&D</b> &amp; ]]>", "a\u0001\uD800\n\tb"], tree(N(), S('x"<y')));
    expect(readRs3(writeRs3(analysis), "x")).toMatchObject({
      text: "<b>R&D</b> &amp; ]]> a\uFFFD\uFFFD b",
      trees: analysis.trees,
    });
  });

  test("every file meets rstWeb's conditions for import", () => {
    const check = (analysis: Analysis) => {
      const xml = writeRs4(analysis);
      const declared = attributes(xml, "header", "relations", "rel").map(({ name, type }) => `${name} ${type}`);
      const nodes = [...attributes(xml, "body", "segment"), ...attributes(xml, "body", "group")];
      expect(nodes.map(({ id }) => Number(id)).sort((a, b) => a - b)).toEqual(nodes.map((_, index) => index + 1));
      for (const node of nodes) {
        expect(Object.keys(node).length).toBe(1 + Number("type" in node) + 2 * Number("parent" in node));
        if (!node.parent) continue;
        const { type } = nodes.find(({ id }) => id === node.parent) ?? { type: "missing" };
        const isMember = type === "multinuc" && declared.includes(`${node.relname} multinuc`);
        if (node.relname === "span") expect(type).toBe("span");
        else expect(isMember || (type !== "missing" && declared.includes(`${node.relname} rst`))).toBe(true);
      }
    };
    const trees = treesOf(loadRelationSets().get("lethanh-22"));
    const analyses = trees.map((one) => analysisOf(new Array<string>(one.nodes[0].endEdu).fill("a"), one));
    fc.assert(fc.property(analyses, check), { seed: 1, numRuns: 30 });
  });
});
