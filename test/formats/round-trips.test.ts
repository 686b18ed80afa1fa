import { readFileSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, test } from "@jest/globals";
import { Ajv } from "ajv";
import fc from "fast-check";
import type { Analysis, RstTree } from "../../src/document/analysis.js";
import { combinations } from "../../src/document/rst-tree.js";
import { binarise, mergeRuns } from "../../src/document/tree-shapes.js";
import { readAnalyses, readAnalysisFile } from "../../src/formats/analysis-files.js";
import { ANALYSIS_FORMATS } from "../../src/formats/analysis-formats.js";
import type { AnalysisFormat } from "../../src/formats/analysis-formats.js";
import { findCorpus } from "../../src/formats/corpus.js";
import { writeJson } from "../../src/formats/json.js";
import { loadRelationSets } from "../../src/formats/relation-sets.js";
import { writeAnalysis } from "../../src/writers.js";
import { CASES, folderWith } from "../evaluation/fixtures.js";
import { analysisOf, deepTree, M, N, S, tree, treesOf } from "../sketches.js";

const trees = treesOf(loadRelationSets().get("lethanh-22"));
const WORDS = ["a", "R&D <b>", '"so" #1', "naïve 😀", "(x", "=1;2|3"];
const over = (one: RstTree) =>
  analysisOf(
    Array.from({ length: one.nodes[0].endEdu }, (_, index) => WORDS[index % WORDS.length]),
    one,
  );

/** The format is left for the reader to recognise. */
async function through(analysis: Analysis, format: AnalysisFormat): Promise<Analysis> {
  return (await readAnalyses(await writeAnalysis(analysis, format), { id: analysis.id }))[0];
}

describe.each(ANALYSIS_FORMATS)("%s", (format) => {
  test("keeps any tree and its text", async () => {
    const property = fc.asyncProperty(trees.map(over), async (analysis) => {
      const { text, edus, trees } = await through(analysis, format);
      expect({ id: analysis.id, text, edus, trees }).toEqual(analysis);
    });
    await fc.assert(property, { seed: 1, numRuns: 40 });
  });

  test("keeps a satellite that bears the name of its nucleus's members", async () => {
    const analysis = over(tree(N(M("summary"), M("summary")), S("summary")));
    expect((await through(analysis, format)).trees).toEqual(analysis.trees);
  });

  test("keeps the relations of a node with several nuclei and a satellite", async () => {
    const mixed = tree(S("cause"), M("list"), M("list"), S("purpose"));
    expect(combinations((await through(over(mixed), format)).trees[0])).toEqual(combinations(mixed));
  });
});

test.each([
  ["rs4", "right"],
  ["rsd", "left"],
  ["json", "right"],
] as const)(
  "%s keeps a tree 20,000 deep to the %s",
  async (format, side) => {
    const analysis = over(deepTree(20_000, side));
    expect(JSON.stringify((await through(analysis, format)).trees)).toBe(JSON.stringify(analysis.trees));
  },
  60_000,
);

test.each(["rs4", "rsd", "json"] as const)("%s keeps signals, secondary edges and unattached parts", async (format) => {
  for (const name of ["secedge-signals.rs4", "forest-title.rs3"]) {
    const analysis = await readAnalysisFile(join(CASES, name));
    expect((await through(analysis, format)).trees).toEqual(analysis.trees);
  }
});

test("reshaping changes no relation", () => {
  const sorted = (one: RstTree) => combinations(one).sort((a, b) => a.splitEdu - b.splitEdu);
  const property = fc.property(trees, (one) => {
    expect(binarise(one).nodes.every(({ children }) => children.length <= 2)).toBe(true);
    for (const reshape of [binarise, mergeRuns]) expect(sorted(reshape(one))).toEqual(sorted(one));
  });
  fc.assert(property, { seed: 1, numRuns: 30 });
  expect(mergeRuns(tree(M("list"), M("list", M("list"), M("list"))))).toEqual(tree(M("list"), M("list"), M("list")));
});

describe("rsd", () => {
  const HAIL =
    "1\tIt hailed ,\t1\t_\t_\t_\t2\treason_r\t_\t_\n2\tso we left\t0\t_\t_\t_\t0\tROOT\t_\t_\n" +
    "3\tand ate .\t0\t_\t_\t_\t2\tlist_m\t_\tdm-and-7-gold\n";
  const read = async (source: string) => (await readAnalyses(source, { format: "rsd" }))[0];

  test("heights say what attaches first", async () => {
    const analysis = await read(HAIL);
    expect(analysis.trees[0].nodes).toEqual(tree(S("reason"), N(M("list"), M("list"))).nodes);
    expect(await writeAnalysis(analysis, "rsd")).toBe(HAIL);
    const swapped = await read(HAIL.replace(",\t1", ",\t0").replace(".\t0", ".\t1"));
    expect(swapped.trees[0].nodes).toEqual(tree(M("list", S("reason"), N()), M("list")).nodes);
  });

  test.each([
    [HAIL.replaceAll("\t", " "), /:1: expected 10 columns/],
    [HAIL + HAIL, /:4: expected unit 4/],
    [HAIL.replace("2\tlist_m", "9\tlist_m"), /:3: the head of unit 3 does not exist/],
    [HAIL.replace("list_m", "list"), /:3: end the relation/],
    [HAIL.replace("0\tROOT", "1\tlist_m"), /unit 1 and unit 2 form a cycle/],
    [HAIL.replace("2\tlist_m", "1\tlist_m"), /leaves out what stands between/],
    [HAIL.replace("-7-", "-70-"), /token 70/],
  ])("fault %#", async (source, message) => {
    await expect(read(source)).rejects.toThrow(message);
  });
});

describe("json", () => {
  const analysis = analysisOf(["😀 a", "b"], tree(N(), S("cause")));
  const line = writeJson(analysis);

  test("code points and pretty-printing are read back", async () => {
    const pretty = JSON.stringify(JSON.parse(writeJson(analysis, { offsets: "codepoints" })), null, 2);
    expect(await readAnalyses(pretty)).toEqual([analysis]);
  });

  test("signals and the header meet the schema", async () => {
    const schema = JSON.parse(readFileSync(new URL("../../schema/analysis.schema.json", import.meta.url), "utf8"));
    const record = JSON.parse(writeJson(await readAnalysisFile(join(CASES, "secedge-signals.rs4"))));
    expect(new Ajv().validate(schema, record)).toBe(true);
  });

  test("a bad line is reported, and the others are read", async () => {
    const errors: unknown[] = [];
    const read = await readAnalyses(`${line}${line.slice(0, 40)}\n${line}`, { fail: (error) => errors.push(error) });
    expect(read).toEqual([analysis, analysis]);
    expect(errors).toMatchObject([{ place: { line: 2 } }]);
  });

  test.each([
    ['"version":1', '"version":2', /version 1/],
    ['"utf16"', '"codepoints"', /offset|edus\[0\]/],
    ['"role":"satellite"', '"role":5', /trees\[0\]\.nodes\[2\]\.role/],
    ['"children":[1,2]', '"children":[1,0]', /trees\[0\]\.nodes\[0\]/],
    ['"trees"', '"other"', /no RST trees/],
  ])("%s changed to %s is refused", async (from, to, message) => {
    await expect(readAnalyses(line.replace(from, to))).rejects.toThrow(message);
  });

  test("a corpus passes over JSON that is not ours, and wants one document a file", async () => {
    const folder = folderWith({ "a.json": line, "b.json": line + line, "meta.json": '{"genre": "news"}' });
    expect(findCorpus(folder).map(({ id }) => id)).toEqual(["a", "b"]);
    await expect(readAnalysisFile(join(folder, "b.json"))).rejects.toThrow(/2 documents.*rhetor convert/);
  });
});
