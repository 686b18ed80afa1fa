/** Streams a corpus through one task, on as many cores as repay it. */
import { describe, InputError } from "../document/input-error.js";
import type { Warn } from "../document/input-error.js";
import { JSON_VERSION, jsonLine } from "../formats/json.js";
import type { NamedSource } from "../formats/source.js";
import { listSources } from "../list-sources.js";
import type { Extent, ListOptions, SourceList } from "../list-sources.js";
import { hireCrew } from "./crew.js";
import { eduFilesAt } from "./given-edus.js";
import { inOrder } from "./in-order.js";
import type { Started } from "./in-order.js";
import { errorOf } from "./outcome.js";
import { earlierResults, filesBehind, withoutFiles } from "./own-results.js";
import { OutputError, ResultFolder } from "./result-folder.js";
import { layoutOf } from "./task.js";
import type { Task } from "./task.js";

export interface CorpusOptions extends Pick<ListOptions, "from" | "text"> {
  /** The most worker threads. Default: one a core, as far as memory allows. A small job starts none. */
  readonly jobs?: number;
  /** A folder to write one file a document into. */
  readonly out?: string;
  /** Whether to skip the documents that have a file in `out`. */
  readonly resume?: boolean;
  /** The descriptor that the caller writes the results to. If that is a file in an input folder, it is not read. */
  readonly descriptor?: number;
}

/** What came of one document: content, an error, or neither if `resume` skipped it. */
export interface CorpusResult {
  /** Missing only where the input was too broken to have one. */
  readonly id?: string;
  /** What the command prints for it, without the header of a table. */
  readonly content?: string;
  readonly error?: Error;
  readonly warnings: readonly string[];
  /** About how many bytes of the input are behind it. */
  readonly position: number;
}

/** Gives the results in input order, once. The work goes on only as they are taken. */
export interface CorpusRun extends AsyncIterable<CorpusResult> {
  readonly extent: Extent;
  /** 0 while the calling thread does the work. */
  readonly workers: number;
  /** Ends the run from outside the loop over it. Leaving that loop does the same. */
  close(): Promise<void>;
}

/** What a result weighs beside its document's characters, so that empty ones cannot fill the memory. */
const LEAST_WEIGHT = 1000;

/**
 * Takes files, folders, and `-` for standard input. It rejects for a wrong model or option, and the loop over it throws
 * when the disk is full. Any other fault is one document's, and the rest go on.
 */
export async function runCorpus(paths: readonly string[], task: Task, options: CorpusOptions = {}): Promise<CorpusRun> {
  const { jobs, out, resume = false } = options;
  if (resume && out === undefined) throw new InputError("--resume skips what a folder holds. Name it with --out.");
  if (jobs !== undefined && !(Number.isInteger(jobs) && jobs >= 1)) {
    throw new InputError(`jobs is a whole number from 1, not ${jobs}.`);
  }
  // Reading runs ahead of the results, so its warnings wait for the document that comes next.
  const waiting: string[] = [];
  const sources = listInputs(paths, task, options, (message) => waiting.push(message));
  const eduFiles = task.command === "parse" && task.edus !== undefined ? eduFilesAt(task.edus).files : [];
  const extent = sources.measure();
  const crew = await hireCrew(task, extent, jobs);
  let folder: ResultFolder | undefined;
  let isClosed = false;
  const close = (): Promise<void> => {
    isClosed = true;
    return crew.close();
  };
  try {
    if (out !== undefined) folder = new ResultFolder(out, layoutOf(task), [...sources.files, ...eduFiles]);
  } catch (error) {
    await close();
    throw error;
  }

  const resultOf = async (source: NamedSource | InputError): Promise<CorpusResult> => {
    const id = "id" in source ? source.id : undefined;
    const known = { id, warnings: waiting.splice(0), position: sources.position() };
    if (source instanceof InputError) return { ...known, error: source };
    try {
      if (folder && !folder.claim(source.id, resume)) return known;
    } catch (error) {
      return { ...known, error: error as Error };
    }
    const { content, fault, warnings } = await crew.run(source);
    return { ...known, content, error: fault && errorOf(fault), warnings: [...known.warnings, ...warnings] };
  };
  const start = (source: NamedSource | InputError): Started<CorpusResult> => ({
    result: resultOf(source),
    weight: LEAST_WEIGHT + (source instanceof InputError ? 0 : source.content.length),
  });

  return {
    extent,
    get workers() {
      return crew.workers;
    },
    close,
    async *[Symbol.asyncIterator]() {
      try {
        for await (const result of inOrder(sources, start, crew.hasRoom)) {
          if (isClosed) return;
          yield folder ? stored(result, folder) : result;
        }
      } finally {
        await close();
      }
    },
  };
}

function listInputs(paths: readonly string[], task: Task, options: CorpusOptions, warn: Warn): SourceList {
  const { from, text, out, resume, descriptor } = options;
  const sources = listSources(paths, { from, text, encoding: task.encoding, warn });
  const named = new Set(paths);
  const written = descriptor === undefined ? [] : filesBehind(sources.files, descriptor);
  for (const file of written) {
    if (named.has(file)) throw new InputError("this input is also the output. Redirect to another file.", { file });
    warn(describe("skipped, since the output goes there.", { file }));
  }
  // Without `resume` they would be replaced, and could be the user's own, so they stay inputs and are protected.
  const earlier = resume && out !== undefined ? earlierResults(sources.files, out, layoutOf(task).ending) : [];
  return withoutFiles(sources, [...written, ...earlier.filter((file) => !named.has(file))]);
}

function stored(result: CorpusResult, folder: ResultFolder): CorpusResult {
  try {
    if (result.id !== undefined && result.content !== undefined) folder.write(result.id, result.content);
    return result;
  } catch (error) {
    if (error instanceof OutputError) throw error;
    return { ...result, content: undefined, error: error as Error };
  }
}

/** The line that stands for a failed document in JSON Lines. It names no place, so it is the same however input is split. */
export function errorRecord(id: string | undefined, error: Error): string {
  const problem = error instanceof InputError ? error.problem : `internal error: ${String(error)}`;
  return jsonLine({ version: JSON_VERSION, id: id ?? null, error: problem });
}
