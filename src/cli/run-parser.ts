import type { Command } from "commander";
import type { Edu } from "../document/analysis.js";
import type { Document } from "../document/document.js";
import { inFile } from "../document/input-error.js";
import { ANALYSIS_ENDINGS, readAnalysisFile } from "../formats/analysis-files.js";
import { readEduLines, writeEduLines } from "../formats/edus.js";
import { readText } from "../formats/files.js";
import { companionsAt } from "../formats/inputs.js";
import { loadRelationSets } from "../formats/relation-sets.js";
import type { Source } from "../formats/source.js";
import { loadParser } from "../parser.js";
import { endingOf, headerOf, holdsOneDocument, needsExplanations, writeAnalysis } from "../writers.js";
import type { OutputFormat, WriteOptions } from "../writers.js";
import { openBatch } from "./batch.js";
import type { InputOptions } from "./options.js";
import { openOutput } from "./output.js";
import { warn } from "./terminal.js";

interface ParserCall extends InputOptions {
  readonly model?: string;
  readonly grammar?: string;
  readonly explain?: boolean;
  readonly out?: string;
}

export interface SegmentCall extends ParserCall {
  readonly format: "edus" | "tok" | "conllu";
}

export interface ParseCall extends ParserCall {
  readonly units?: "edus" | "sentences";
  readonly beam: number;
  readonly trees: number;
  readonly relations?: string;
  readonly edus?: string;
  readonly format: OutputFormat;
  readonly offsets: WriteOptions["offsets"];
}

export async function runParse(inputs: readonly string[], call: ParseCall, command: Command): Promise<void> {
  const { beam, trees, relations, units, format, offsets, grammar, out } = call;
  const explain = call.explain || needsExplanations(format);
  if (relations !== undefined) {
    const { names } = loadRelationSets(call.grammar);
    if (!names.includes(relations)) command.error(`error: --relations is one of ${names.join(", ")}.`);
  }
  const parser = await loadParser(call.model, call);
  const given = call.edus === undefined ? undefined : companionsAt(call.edus, [".edus", ...ANALYSIS_ENDINGS]);
  const batch = openBatch(inputs, call);
  const output = await openOutput(out, endingOf(format), [...batch.files, ...(given?.files ?? [])]);
  const onTerminal = out === undefined && process.stdout.isTTY;
  const look = onTerminal ? { width: process.stdout.columns, colour: process.stdout.hasColors() } : {};
  let printed = 0;
  await batch.forEach(async (document, source) => {
    const edusFile = given?.find(document.id);
    const edus = edusFile === undefined ? undefined : await readGivenEdus(edusFile, call);
    const analysis = await inFile(edusFile ?? source.file, () =>
      parser.parse(document, { beam, trees, explain, relations, units, edus, warn }),
    );
    const content = await writeAnalysis(analysis, format, { document, offsets, grammar, ...look });
    if (printed === 1 && holdsOneDocument(format)) {
      warn(`a ${format} file holds one document, and several are printed. Use --out DIR for one file each.`);
    }
    await output(document.id, (printed === 0 ? headerOf(format) : "") + content);
    if (out === undefined) printed++;
  }, parser);
}

export async function runSegment(inputs: readonly string[], call: SegmentCall): Promise<void> {
  const { format, explain, out } = call;
  const parser = await loadParser(call.model, call);
  const batch = openBatch(inputs, call);
  const output = await openOutput(out, format, batch.files);
  let separator = "";
  await batch.forEach(async (document, source) => {
    const edus = await parser.segment(document, { explain });
    await output(document.id, separator + (await writeSegments(document, edus, format, source)));
    if (out === undefined && format === "edus") separator = "\n";
  }, parser);
}

async function writeSegments(
  document: Document,
  edus: readonly Edu[],
  format: SegmentCall["format"],
  source: Source,
): Promise<string> {
  if (format === "edus") return writeEduLines(document.text, edus);
  const { writeSegmentedConllu, writeTok } = await import("../formats/disrpt.js");
  const original = source.format === "conllu" ? source.content : undefined;
  return (format === "tok" ? writeTok : writeSegmentedConllu)(document, edus, original);
}

async function readGivenEdus(file: string, { encoding }: InputOptions): Promise<string[]> {
  if (!ANALYSIS_ENDINGS.some((ending) => file.toLowerCase().endsWith(ending))) {
    return readEduLines(readText(file, { encoding }));
  }
  return (await readAnalysisFile(file, { encoding, warn })).edus.map(({ text }) => text);
}
