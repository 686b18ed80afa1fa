import assert from "node:assert/strict";
import type { Analysis } from "../../src/document/analysis.js";
import { binarise, mergeRuns } from "../../src/document/tree-shapes.js";
import { placeTree } from "../../src/evaluation/positions.js";
import { scoreSystem } from "../../src/evaluation/scores.js";
import { readAnalyses } from "../../src/formats/analysis-files.js";
import type { AnalysisFormat } from "../../src/formats/analysis-formats.js";
import { readPipe } from "../../src/formats/pdtb-pipe.js";
import { loadRelationSets } from "../../src/formats/relation-sets.js";
import { writeAnalysis } from "../../src/writers.js";
import { cases, damaged, fuzz } from "./fuzzing.js";
import { assertKept, assertWritable, captures } from "./invariants.js";

const sets = loadRelationSets();
const DIS = cases("two-satellites.dis", "parens-tterr.dis");
const RS3 = cases("secedge-signals.rs4", "dual-name.rs3", "forest-title.rs3", "schema.rs3", "empty-segment.rs3");
const analyses = (await Promise.all([...DIS, ...RS3].map((sample) => readAnalyses(sample)))).flat();
const samplesIn = (format: AnalysisFormat) => Promise.all(analyses.map((one) => writeAnalysis(one, format)));

function fuzzFormat(format: AnalysisFormat, samples: string[], marks: string[], stored: (source: string) => string[]) {
  const read = async (source: string, warn: (message: string) => void) => readAnalyses(source, { format, warn });
  fuzz(format, 120, damaged(samples, marks), read, async (found: Analysis[], source, warnings) => {
    const isWhole = found.length === 1 && !warnings.some((warning) => warning.includes("skipped"));
    for (const analysis of found) {
      if (isWhole && analysis.trees.length === 1) assertKept(stored(source), analysis);
      await assertWritable(analysis);
      const [tree] = analysis.trees;
      const predicted = placeTree({ ...analysis, trees: [mergeRuns(binarise(tree))] }, analysis);
      const { scores } = scoreSystem([{ id: "a", gold: placeTree(analysis, analysis), predicted }], { sets });
      assert.doesNotMatch(
        JSON.stringify(scores, (_, value) => (Number.isNaN(value) ? "NaN" : value)),
        /NaN/,
      );
    }
  });
}

fuzzFormat(
  "dis",
  DIS,
  ["_!", "!_", "<P>", "(text _!", "( Nucleus ", "(rel2par span)", "Satellite", "<EDU>", "(prom 1)", "//TT_ERR"],
  (source) => captures(source, /\(text _!([\w ]*)/g),
);

fuzzFormat(
  "rs4",
  RS3,
  [
    "segment",
    "group",
    "multinuc",
    "span",
    "<b/>",
    "</body>",
    "<body>",
    "&amp;",
    "&#0;",
    "&#x110000;",
    "<![CDATA[",
    "]]>",
  ],
  (source) => (source.includes("<!") ? [] : captures(source.split("</rst")[0], /<segment id="\d+"[^<>]*>([\w ]+)</g)),
);

fuzzFormat("rsd", await samplesIn("rsd"), ["_m", "_r", "span_r", "ROOT", "2:list:0:0:_", "dm-so-1-_"], (source) =>
  captures(source, /(?:^|\n)\d+\t([^\t]*)/g),
);

fuzzFormat(
  "json",
  await samplesIn("json"),
  ["null", "[]", "codepoints", "nucleus", "span", "\\u0000", "\\n"],
  () => [],
);

const cells = (filled: Record<number, string>) => Array.from({ length: 34 }, (_, i) => filled[i] ?? "").join("|");
const PIPE = [
  cells({ 0: "Explicit", 1: "8..15", 7: "because", 8: "Contingency.Cause", 14: "0..7", 20: "16..20;22..25" }),
  cells({ 0: "EntRel", 14: "0..25", 20: "26..30" }),
].join("\n");
fuzz("PDTB pipe", 200, damaged([PIPE], ["..", "Implicit", "|".repeat(14)]), readPipe, (relations, source) => {
  assert.equal(relations.length, source.split(/[\r\n]/).filter((line) => line.trim() !== "").length);
  for (const { start, end } of relations.flatMap(({ connective, arg1, arg2 }) => [...connective, ...arg1, ...arg2])) {
    assert.ok(0 <= start && start <= end);
  }
});
