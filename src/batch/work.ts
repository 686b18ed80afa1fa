/** The work on one document. It is the same code in the calling thread and in a worker. */
import { COHERENCE_JSON_VERSION } from "../coherence/defaults.js";
import { inFile } from "../document/input-error.js";
import type { Warn } from "../document/input-error.js";
import { writeEduLines } from "../formats/edus.js";
import type { NamedSource } from "../formats/source.js";
import { loadParser } from "../parser.js";
import type { Parser } from "../parser.js";
import { syntaxOf } from "../read-document.js";
import type { ReadOptions } from "../read-document.js";
import { needsExplanations, writeAnalysis } from "../writers.js";
import { eduFilesAt, readGivenEdus } from "./given-edus.js";
import { faultOf } from "./outcome.js";
import type { Outcome } from "./outcome.js";
import type { ChunkTask, ParseTask, ScoreTask, SegmentTask, SummarizeTask, Task } from "./task.js";

/** Never rejects. */
export type Work = (source: NamedSource) => Promise<Outcome>;

type Step = (source: NamedSource, reading: ReadOptions & { readonly warn: Warn }) => Promise<string>;

/** Rejects if the model or the grammar is at fault. `threads` is as for `loadParser`. */
export async function loadWork(task: Task, threads?: number): Promise<Work> {
  const step = await loadStep(task, threads);
  const { sentencePerLine, paragraphPerLine } = task;
  return async (source) => {
    const warnings: string[] = [];
    const warn: Warn = (message) => void warnings.push(message);
    try {
      return { warnings, content: await step(source, { sentencePerLine, paragraphPerLine, warn }) };
    } catch (error) {
      return { warnings, fault: faultOf(error) };
    }
  };
}

async function loadStep(task: Task, threads?: number): Promise<Step> {
  if (task.command === "syntax") return syntaxOf;
  const parser = await loadParser(task.model, { grammar: task.grammar, threads });
  switch (task.command) {
    case "segment":
      return segmentStep(parser, task);
    case "parse":
      return parseStep(parser, task);
    case "summarize":
    case "chunk":
      return extractStep(parser, task);
    case "score":
      return scoreStep(parser, task);
  }
}

function segmentStep(parser: Parser, { format, explain }: SegmentTask): Step {
  return async (source, reading) => {
    const document = await parser.read(source, reading);
    const edus = await parser.segment(document, { explain });
    if (format === "edus") return writeEduLines(document.text, edus);
    const { writeSegmentedConllu, writeTok } = await import("../formats/disrpt.js");
    const original = source.format === "conllu" ? source.content : undefined;
    return (format === "tok" ? writeTok : writeSegmentedConllu)(document, edus, original);
  };
}

function parseStep(parser: Parser, task: ParseTask): Step {
  const { beam, trees, relations, units, format, offsets, grammar, width, colour } = task;
  const explain = task.explain || needsExplanations(format);
  const given = task.edus === undefined ? undefined : eduFilesAt(task.edus);
  return async (source, reading) => {
    const { warn } = reading;
    const document = await parser.read(source, { ...reading, beam, trees });
    const edusFile = given?.find(document.id);
    const edus = edusFile === undefined ? undefined : await readGivenEdus(edusFile, task.encoding, warn);
    const analysis = await inFile(edusFile ?? source.file, () =>
      parser.parse(document, { beam, trees, explain, relations, units, edus, warn }),
    );
    return writeAnalysis(analysis, format, { document, offsets, grammar, width, colour });
  };
}

async function extractStep(parser: Parser, task: SummarizeTask | ChunkTask): Promise<Step> {
  const { writeChunks, writeSummary } = await import("./extract-records.js");
  return async (source, reading) => {
    const document = await parser.read(source, { ...reading, beam: task.beam });
    const analysis = await inFile(source.file, () => parser.parse(document, { beam: task.beam, warn: reading.warn }));
    return task.command === "chunk" ? writeChunks(analysis, task) : writeSummary(analysis, task);
  };
}

async function scoreStep(parser: Parser, { scorer: file, shuffles, weakest, json, width }: ScoreTask): Promise<Step> {
  const scorer = await (await import("../coherence-scorer.js")).loadScorer(file, { parser });
  const { drawCoherence } = await import("../rendering/coherence.js");
  const { jsonLine } = await import("../formats/json.js");
  return async (source, reading) => {
    const coherence = await scorer.score(source, { ...reading, shuffles, weakest });
    return json ? jsonLine({ version: COHERENCE_JSON_VERSION, ...coherence }) : drawCoherence(coherence, width);
  };
}
