import type { Command } from "commander";
import { inFile } from "../document/input-error.js";
import { ANALYSIS_ENDINGS, readAnalysisFile } from "../formats/analysis-files.js";
import { readEduLines, writeEduLines } from "../formats/edus.js";
import { readText } from "../formats/files.js";
import { companionFinder, filesAt } from "../formats/inputs.js";
import { loadRelationSets } from "../formats/relation-sets.js";
import { loadParser } from "../parser.js";
import { endingOf, writeAnalysis } from "../writers.js";
import type { OutputFormat, WriteOptions } from "../writers.js";
import { forEachDocument, listInputs } from "./batch.js";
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
  const names = relations === undefined ? undefined : loadRelationSets(call.grammar).names;
  if (names?.includes(relations ?? "") === false) command.error(`error: --relations is one of ${names.join(", ")}.`);
  const parser = await loadParser(call.model, call);
  const findEdus = call.edus === undefined ? undefined : companionFinder(call.edus, [".edus", ...ANALYSIS_ENDINGS]);
  const files = listInputs(inputs, call);
  const output = await openOutput(out, endingOf(format), [...files, ...filesAt(call.text), ...filesAt(call.edus)]);
  const onTerminal = out === undefined && process.stdout.isTTY;
  const look = onTerminal ? { width: process.stdout.columns, colour: process.stdout.hasColors() } : {};
  await forEachDocument(files, call, async (document) => {
    const edusFile = findEdus?.(document.id);
    const edus = edusFile === undefined ? undefined : await readGivenEdus(edusFile, call);
    const analysis = await inFile(edusFile ?? document.id, () =>
      parser.parse(document, { beam, trees, explain, relations, edus }),
    );
    await output(document.id, await writeAnalysis(analysis, format, { offsets, ...look }));
  });
}

export async function runSegment(inputs: readonly string[], call: SegmentCall): Promise<void> {
  const parser = await loadParser(call.model, call);
  const files = listInputs(inputs, call);
  const output = await openOutput(call.out, "edus", [...files, ...filesAt(call.text)]);
  let separator = "";
  await forEachDocument(files, call, async (document) => {
    const edus = await parser.segment(document, { explain: call.explain });
    await output(document.id, separator + writeEduLines(document.text, edus));
    if (call.out === undefined) separator = "\n";
  });
}

async function readGivenEdus(file: string, { encoding }: InputOptions): Promise<string[]> {
  if (!ANALYSIS_ENDINGS.some((ending) => file.toLowerCase().endsWith(ending)))
    return readEduLines(readText(file, { encoding }));
  return (await readAnalysisFile(file, { encoding, warn })).edus.map(({ text }) => text);
}
