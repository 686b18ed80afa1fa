import type { Command } from "commander";
import { inFile } from "../document/input-error.js";
import { ANALYSIS_ENDINGS, readAnalysisFile } from "../formats/analysis-files.js";
import { readEduLines, writeEduLines } from "../formats/edus.js";
import { readText } from "../formats/files.js";
import { companionsAt } from "../formats/inputs.js";
import { loadRelationSets } from "../formats/relation-sets.js";
import { loadParser } from "../parser.js";
import { endingOf, writeAnalysis } from "../writers.js";
import type { OutputFormat, WriteOptions } from "../writers.js";
import { openBatch } from "./batch.js";
import type { InputOptions } from "./options.js";
import { openOutput } from "./output.js";
import { warn } from "./terminal.js";

export interface SegmentCall extends InputOptions {
  readonly model?: string;
  readonly grammar?: string;
  readonly explain?: boolean;
  readonly out?: string;
}

export interface ParseCall extends SegmentCall {
  readonly beam: number;
  readonly trees: number;
  readonly relations?: string;
  readonly edus?: string;
  readonly format: OutputFormat;
  readonly offsets: WriteOptions["offsets"];
}

export async function runParse(inputs: readonly string[], call: ParseCall, command: Command): Promise<void> {
  const { beam, trees, explain, relations, format, offsets, out } = call;
  if (relations !== undefined) {
    const { names } = loadRelationSets(call.grammar);
    if (!names.includes(relations)) command.error(`error: --relations is one of ${names.join(", ")}.`);
  }
  const parser = await loadParser(call.model, call);
  const given = call.edus === undefined ? undefined : companionsAt(call.edus, [".edus", ...ANALYSIS_ENDINGS]);
  const batch = openBatch(inputs, call);
  const edusFiles = batch.ids.flatMap((id) => given?.candidates(id) ?? []);
  const output = await openOutput(out, endingOf(format), [...batch.files, ...edusFiles]);
  const onTerminal = out === undefined && process.stdout.isTTY;
  const look = onTerminal ? { width: process.stdout.columns, colour: process.stdout.hasColors() } : {};
  await batch.forEach(async (document) => {
    const edusFile = given?.find(document.id);
    const edus = edusFile === undefined ? undefined : await readGivenEdus(edusFile, call);
    const analysis = await inFile(edusFile ?? document.id, () =>
      parser.parse(document, { beam, trees, explain, relations, edus }),
    );
    await output(document.id, await writeAnalysis(analysis, format, { offsets, ...look }));
  });
}

export async function runSegment(inputs: readonly string[], call: SegmentCall): Promise<void> {
  const parser = await loadParser(call.model, call);
  const batch = openBatch(inputs, call);
  const output = await openOutput(call.out, "edus", batch.files);
  let separator = "";
  await batch.forEach(async (document) => {
    const edus = await parser.segment(document, { explain: call.explain });
    await output(document.id, separator + writeEduLines(document.text, edus));
    if (call.out === undefined) separator = "\n";
  });
}

async function readGivenEdus(file: string, { encoding }: InputOptions): Promise<string[]> {
  if (!ANALYSIS_ENDINGS.some((ending) => file.toLowerCase().endsWith(ending))) {
    return readEduLines(readText(file, { encoding }));
  }
  return (await readAnalysisFile(file, { encoding, warn })).edus.map(({ text }) => text);
}
