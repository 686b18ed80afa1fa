/** What to do with each document of a corpus, as plain data that crosses to a worker. */
import type { ScoreOptions } from "../coherence-scorer.js";
import type { OffsetUnit } from "../formats/json.js";
import type { ProseOptions } from "../formats/prose.js";
import type { ParseOptions } from "../parser.js";
import { endingOf, headerOf, holdsOneDocument } from "../writers.js";
import type { OutputFormat, WriteOptions } from "../writers.js";

interface ReadingTask extends Pick<ProseOptions, "sentencePerLine" | "paragraphPerLine"> {
  /** Of files without a byte order mark. Default: UTF-8. */
  readonly encoding?: string;
}

export interface ModelTask extends ReadingTask {
  /** As for `loadParser`. */
  readonly model?: string;
  readonly grammar?: string;
}

export interface SyntaxTask extends ReadingTask {
  readonly command: "syntax";
}

export interface SegmentTask extends ModelTask {
  readonly command: "segment";
  readonly format: "edus" | "tok" | "conllu";
  readonly explain?: boolean;
}

export interface ParseTask
  extends
    ModelTask,
    Pick<ParseOptions, "beam" | "trees" | "units" | "relations" | "explain">,
    Pick<WriteOptions, "offsets" | "width" | "colour"> {
  readonly command: "parse";
  readonly format: OutputFormat;
  /** The segmentation to use: a file, or a folder matched by stem. */
  readonly edus?: string;
}

export interface ExtractTask extends ModelTask, Pick<ParseOptions, "beam"> {
  readonly offsets?: OffsetUnit;
}

export interface SummarizeTask extends ExtractTask {
  readonly command: "summarize";
  readonly words: number;
  readonly json?: boolean;
}

export interface ChunkTask extends ExtractTask {
  readonly command: "chunk";
  readonly maxWords: number;
}

export interface ScoreTask extends ModelTask, Pick<ScoreOptions, "shuffles" | "weakest">, Pick<WriteOptions, "width"> {
  readonly command: "score";
  /** A coherence model's file. */
  readonly scorer?: string;
  readonly json?: boolean;
}

export type Task = ScoreTask | SyntaxTask | SegmentTask | ParseTask | SummarizeTask | ChunkTask;

/** How the results of several documents are stored. */
export interface Layout {
  readonly ending: string;
  /** What stands once at the top of a file or a stream. */
  readonly header?: string;
  /** What stands between two documents in a stream. */
  readonly separator?: string;
  readonly holdsOneDocument?: boolean;
  /** A stream of JSON Lines has a place for the record of an error. */
  readonly isJson?: boolean;
}

export function layoutOf(task: Task): Layout {
  switch (task.command) {
    case "syntax":
      return { ending: "ptb", separator: "\n" };
    case "segment":
      return { ending: task.format, separator: task.format === "edus" ? "\n" : "" };
    case "parse":
      return layoutOfFormat(task.format);
    case "summarize":
      return { ending: task.json ? "summary.json" : "summary.txt", isJson: task.json };
    case "score":
      return { ending: task.json ? "coherence.json" : "coherence.txt", isJson: task.json };
    case "chunk":
      return { ending: "chunks.jsonl", isJson: true };
  }
}

export function layoutOfFormat(format: OutputFormat): Layout {
  return {
    ending: endingOf(format),
    header: headerOf(format),
    holdsOneDocument: holdsOneDocument(format),
    isJson: format === "json",
  };
}
