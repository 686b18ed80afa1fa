/** Summaries and chunks as they are written. */
import type { Analysis } from "../document/analysis.js";
import { chunk } from "../extracts/chunks.js";
import { summarize } from "../extracts/summary.js";
import { JSON_VERSION, jsonLine, offsetsIn } from "../formats/json.js";
import { printable } from "../formats/printable.js";
import type { ChunkTask, SummarizeTask } from "./task.js";

export function writeSummary(analysis: Analysis, { words, json, offsets = "utf16" }: SummarizeTask): string {
  const summary = summarize(analysis, words);
  if (!json) return `${printable(summary.text)}\n`;
  const convert = offsetsIn(offsets, analysis.text);
  const edus = summary.edus.map((index) => {
    const { start, end } = analysis.edus[index];
    return { index, start: convert(start), end: convert(end) };
  });
  return jsonLine({ version: JSON_VERSION, id: analysis.id, offsetUnit: offsets, text: summary.text, edus });
}

export function writeChunks(analysis: Analysis, { maxWords, offsets = "utf16" }: ChunkTask): string {
  const convert = offsetsIn(offsets, analysis.text);
  const source = { version: JSON_VERSION, id: analysis.id, offsetUnit: offsets };
  const lines = chunk(analysis, maxWords).map((piece, index) =>
    jsonLine({ ...source, index, ...piece, start: convert(piece.start), end: convert(piece.end) }),
  );
  return lines.join("");
}
