/** Streams a corpus through one task, on as many cores as repay it. */
import { InputError } from "../document/input-error.js";
import { JSON_VERSION, jsonLine } from "../formats/json.js";
import type { Extent } from "../list-sources.js";
import { hireCrew } from "./crew.js";
import { eduFilesAt } from "./given-edus.js";
import { inOrder } from "./in-order.js";
import type { Started } from "./in-order.js";
import { listInputs } from "./list-inputs.js";
import type { Input, InputsOptions } from "./list-inputs.js";
import { errorOf } from "./outcome.js";
import { OutputError, ResultFolder } from "./result-folder.js";
import { layoutOf } from "./task.js";
import type { Task } from "./task.js";

export interface CorpusOptions extends InputsOptions {
  /** The most worker threads. Default: one a core, as far as memory allows. A small job starts none. */
  readonly jobs?: number;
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
  const eduFiles = task.command === "parse" && task.edus !== undefined ? eduFilesAt(task.edus).files : [];
  const inputs = await listInputs(paths, task, options);
  const crew = await hireCrew(task, inputs.extent, jobs).catch(async (error: unknown) => {
    await inputs.close();
    throw error;
  });
  let folder: ResultFolder | undefined;
  let isClosed = false;
  const close = (): Promise<void> => {
    isClosed = true;
    // Not awaited: it queues behind a read, which may never end.
    inputs.close().catch(() => undefined);
    return crew.close();
  };
  try {
    if (out !== undefined) folder = new ResultFolder(out, layoutOf(task), [...inputs.files, ...eduFiles]);
  } catch (error) {
    await close();
    throw error;
  }

  const resultOf = async ({ source, ...reading }: Input): Promise<CorpusResult> => {
    const id = "id" in source ? source.id : undefined;
    const known = { id, ...reading };
    if (source instanceof InputError) return { ...known, error: source };
    try {
      if (folder && !folder.claim(source.id, resume)) return known;
    } catch (error) {
      return { ...known, error: error as Error };
    }
    const { content, fault, warnings } = await crew.run(source);
    return { ...known, content, error: fault && errorOf(fault), warnings: [...known.warnings, ...warnings] };
  };
  const start = (input: Input): Started<CorpusResult> => ({
    result: resultOf(input),
    weight: LEAST_WEIGHT + (input.source instanceof InputError ? 0 : input.source.content.length),
  });

  return {
    extent: inputs.extent,
    get workers() {
      return crew.workers;
    },
    close,
    async *[Symbol.asyncIterator]() {
      try {
        for await (const result of inOrder(inputs, start, crew.hasRoom)) {
          if (isClosed) return;
          yield folder ? stored(result, folder) : result;
        }
      } finally {
        await close();
      }
    },
  };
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
