import assert from "node:assert/strict";
import type { Analysis } from "../../src/document/analysis.js";
import type { Document } from "../../src/document/document.js";
import { combinations } from "../../src/document/rst-tree.js";
import { chunk } from "../../src/extracts/chunks.js";
import { summarize } from "../../src/extracts/summary.js";
import { readAnalyses } from "../../src/formats/analysis-files.js";
import { ANALYSIS_FORMATS } from "../../src/formats/analysis-formats.js";
import { OUTPUT_FORMATS, writeAnalysis } from "../../src/writers.js";

export const visible = (text: string): string => text.replace(/[\s\p{Cc}\p{Cf}]/gu, "");
const letters = (text: string): string => text.replace(/<P>|[^\p{L}\p{N}]/gu, "");
export const eduText = ({ edus }: Analysis): string => edus.map(({ text }) => text).join(" ");

/** The EDUs have the letters of these pieces, in order. */
export function assertKept(pieces: readonly string[], analysis: Analysis): void {
  const kept = letters(eduText(analysis));
  let at = 0;
  for (const piece of pieces.map(letters)) {
    at = kept.indexOf(piece, at);
    assert.ok(at >= 0, `"${piece}" is lost`);
    at += piece.length;
  }
}

export function captures(source: string, pattern: RegExp): string[] {
  return Array.from(source.matchAll(pattern), (match) => match[1]);
}

/** The EDUs are slices in order, and every writer takes the analysis. What can be read back has the same words. */
export async function assertWritable(analysis: Analysis, document?: Document): Promise<void> {
  const { text, edus, trees } = analysis;
  edus.forEach(({ start, end, text: own }, i) => {
    assert.ok((edus[i - 1]?.end ?? 0) <= start && start <= end, `EDU ${i} is out of order`);
    assert.equal(own, text.slice(start, end));
  });
  for (const tree of trees) assert.equal(combinations(tree).length, edus.length - 1);
  for (const format of OUTPUT_FORMATS) {
    const written = await writeAnalysis(analysis, format, { document });
    assert.doesNotMatch(written, /[^\P{Cc}\t\n]/u, `${format} has a control character`);
    if (!ANALYSIS_FORMATS.some((readable) => readable === format)) continue;
    const [back] = await readAnalyses(written, { id: format });
    assert.equal(back.edus.length, edus.length, format);
    assert.equal(letters(visible(eduText(back))), letters(visible(eduText(analysis))), format);
  }
  assert.equal(visible(chunk(analysis, 5).reduce((all, part) => all + part.text, "")), visible(text));
  summarize(analysis, 5);
}
