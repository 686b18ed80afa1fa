import { expect, test } from "@jest/globals";
import fc from "fast-check";
import { parseStringPromise } from "xml2js";
import type { Analysis } from "../../src/document/analysis.js";
import { loadRelationSets } from "../../src/formats/relation-sets.js";
import { writeSvg } from "../../src/rendering/svg.js";
import { analysisOf, deepTree, M, N, S, tree, treesOf } from "../sketches.js";

interface Mark {
  $: Record<string, string>;
  _: string;
  tspan: Mark[];
}

/** The diagram as a strict XML reader sees it. */
async function read(analysis: Analysis) {
  const { svg } = await parseStringPromise(writeSvg(analysis));
  const marks = (layer: string, tag: string): Mark[] => svg.g.find((g: Mark) => g.$.class === layer)[tag] ?? [];
  return {
    title: svg.title[0],
    texts: (layer: string) => marks(layer, "text").map((mark) => mark._),
    paths: (layer: string) => marks(layer, "path").map(({ $ }) => ($.d.match(/[\d.]+/g) ?? []).map(Number)),
    units: marks("words", "text").map(({ tspan }) => tspan?.map((line) => line._).join(" ")),
  };
}

test("an arc leads from the satellite to its nucleus, and a fan joins the members of a list", async () => {
  const texts = ["When it rained,", "we packed", "and left."];
  const picture = await read(analysisOf(texts, tree(S("circumstance"), N(M("list"), M("list")))));
  expect(picture.units).toEqual(texts);
  expect(picture.texts("ranges")).toEqual(["1–3", "1", "2–3", "2", "3"]);
  expect(picture.texts("arc-labels")).toEqual(["circumstance"]);
  expect(picture.texts("fan-labels")).toEqual(["list"]);

  const [, satellite, nucleus, ...members] = picture.paths("bars");
  const barAt = (bars: number[][], x: number) => bars.find(([left, , right]) => left < x && x < right);
  const [arc] = picture.paths("arcs");
  expect(barAt([satellite, nucleus], arc[0])).toBe(satellite);
  expect(barAt([satellite, nucleus], arc[arc.length - 2])).toBe(nucleus);
  const [fan] = picture.paths("fans");
  expect([barAt(members, fan[2]), barAt(members, fan[6])]).toEqual(members);
});

test("each of several trees has a caption and the text", async () => {
  const trees = [90, 80].map((score) => ({ ...tree(N(), S("cause")), score }));
  const { units, texts } = await read(analysisOf(["a", "b"], ...trees));
  expect(texts("words").filter((text) => text?.trim())).toEqual(["Tree 1 of 2, score 90", "Tree 2 of 2, score 80"]);
  expect(units.filter(Boolean)).toEqual(["a", "b", "a", "b"]);
});

test("markup stays text, and what XML cannot hold is replaced", async () => {
  const markup = `</text><a href="x">&amp;`;
  const analysis = analysisOf([markup, "a\u0001\uD800\uFFFF\u202E 🙂"], tree(N(), S(markup)));
  const picture = await read({ ...analysis, id: markup });
  expect(picture.units).toEqual([markup, "a\uFFFD\uFFFD\uFFFD\uFFFD 🙂"]);
  expect(picture.texts("arc-labels")).toEqual([markup]);
  expect(picture.title).toContain(markup);
});

test("every node has a bar, no two bars overlap, and every satellite has its label", async () => {
  await fc.assert(
    fc.asyncProperty(treesOf(loadRelationSets().get("gum-32")), async (rst) => {
      const texts = Array.from({ length: rst.nodes[0].endEdu }, (_, edu) => `${"word ".repeat(edu % 9)}${edu}`);
      const picture = await read(analysisOf(texts, rst));
      expect(picture.units).toEqual(texts);
      const satellites = rst.nodes.filter(({ role }) => role === "satellite");
      expect(picture.texts("arc-labels")).toEqual(satellites.map(({ relation }) => relation));
      const bars = picture.paths("bars").sort((a, b) => a[1] - b[1] || a[0] - b[0]);
      expect(bars).toHaveLength(rst.nodes.length);
      expect(bars.filter(([left, y], i) => i > 0 && bars[i - 1][1] === y && bars[i - 1][2] >= left)).toEqual([]);
    }),
    { seed: 1, numRuns: 30 },
  );
});

test.each(["left", "right"] as const)("a tree 20,000 deep on the %s takes space in proportion", (side) => {
  const svg = writeSvg(analysisOf(Array(20_001).fill("unit"), deepTree(20_000, side)));
  expect(svg.match(/>unit</g)).toHaveLength(20_001);
  expect(svg.length).toBeLessThan(20_000 * 800);
});
