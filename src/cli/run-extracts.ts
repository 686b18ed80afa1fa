import type { Analysis } from "../document/analysis.js";
import { inFile } from "../document/input-error.js";
import { chunk } from "../extracts/chunks.js";
import { summarize } from "../extracts/summary.js";
import { JSON_VERSION, jsonLine, offsetsIn } from "../formats/json.js";
import type { OffsetUnit } from "../formats/json.js";
import { loadParser } from "../parser.js";
import { printable } from "../rendering/printable.js";
import { openBatch } from "./batch.js";
import type { InputOptions } from "./options.js";
import { openOutput } from "./output.js";
import { warn } from "./terminal.js";

interface ExtractCall extends InputOptions {
  readonly model?: string;
  readonly beam: number;
  readonly grammar?: string;
  readonly offsets: OffsetUnit;
  readonly out?: string;
}

export interface SummarizeCall extends ExtractCall {
  readonly words: number;
  readonly json?: boolean;
}

export interface ChunkCall extends ExtractCall {
  readonly maxWords: number;
}

export function runSummarize(inputs: readonly string[], call: SummarizeCall): Promise<void> {
  return forEachAnalysis(inputs, call, call.json ? "summary.json" : "summary.txt", (analysis) => {
    const summary = summarize(analysis, call.words);
    if (!call.json) return `${printable(summary.text)}\n`;
    const convert = offsetsIn(call.offsets, analysis.text);
    const edus = summary.edus.map((index) => {
      const { start, end } = analysis.edus[index];
      return { index, start: convert(start), end: convert(end) };
    });
    return jsonLine({ version: JSON_VERSION, id: analysis.id, offsetUnit: call.offsets, text: summary.text, edus });
  });
}

export function runChunk(inputs: readonly string[], call: ChunkCall): Promise<void> {
  return forEachAnalysis(inputs, call, "chunks.jsonl", (analysis) => {
    const convert = offsetsIn(call.offsets, analysis.text);
    const source = { version: JSON_VERSION, id: analysis.id, offsetUnit: call.offsets };
    const lines = chunk(analysis, call.maxWords).map((piece, index) =>
      jsonLine({ ...source, index, ...piece, start: convert(piece.start), end: convert(piece.end) }),
    );
    return lines.join("");
  });
}

async function forEachAnalysis(
  inputs: readonly string[],
  call: ExtractCall,
  ending: string,
  write: (analysis: Analysis) => string,
): Promise<void> {
  const parser = await loadParser(call.model, call);
  const batch = openBatch(inputs, call);
  const output = await openOutput(call.out, ending, batch.files);
  await batch.forEach(async (document, source) => {
    const analysis = await inFile(source.file, () => parser.parse(document, { beam: call.beam, warn }));
    await output(document.id, write(analysis));
  }, parser);
}
