/** The documents of a run, in order, without the run's own results. */
import type { InputError, Warn } from "../document/input-error.js";
import type { Sieve } from "../formats/inputs.js";
import type { NamedSource } from "../formats/source.js";
import { listSources } from "../list-sources.js";
import type { Extent, ListOptions } from "../list-sources.js";
import { withoutOutput, withoutResults } from "./own-results.js";
import { layoutOf } from "./task.js";
import type { Task } from "./task.js";

export interface InputsOptions extends Pick<ListOptions, "from" | "text"> {
  /** A folder to write one file a document into. */
  readonly out?: string;
  /** Whether to skip the documents that have a file in `out`. */
  readonly resume?: boolean;
  /** The descriptor that the caller writes the results to. If that is a file in an input folder, it is not read. */
  readonly descriptor?: number;
}

export interface Input {
  readonly source: NamedSource | InputError;
  /** Those that came up in reading since the document before. */
  readonly warnings: readonly string[];
  /** About how many bytes have been read. */
  readonly position: number;
}

export interface Inputs extends AsyncIterable<Input> {
  /** Every file that holds an input, and that no output may replace. */
  readonly files: readonly string[];
  readonly extent: Extent;
  /** Closes the file that is being read. */
  close(): Promise<unknown>;
}

export async function listInputs(paths: readonly string[], task: Task, options: InputsOptions): Promise<Inputs> {
  const waiting: string[] = [];
  const warn: Warn = (message) => void waiting.push(message);
  const { from, text, out, resume, descriptor } = options;
  const sieves = [withoutOutput(paths, descriptor, warn)];
  // Without `resume` earlier results would be replaced, and could be the user's own, so they stay inputs and are protected.
  if (resume && out !== undefined) sieves.push(withoutResults(paths, out, layoutOf(task).ending));
  const sieve: Sieve = (found) => sieves.reduce((files, sift) => sift(files), found);
  const sources = listSources(paths, { from, text, encoding: task.encoding, warn, sieve });
  async function* read(): AsyncGenerator<Input, void> {
    for await (const source of sources) yield { source, warnings: waiting.splice(0), position: sources.position() };
  }

  const extent = sources.measure();
  const rest = read();
  const ahead: Input[] = [];
  // A large file that could hold many documents may hold one, which repays no workers. A pipe is not waited for.
  let { documents } = extent;
  while (documents === undefined && extent.bytes !== undefined && ahead.length < 2) {
    const step = await rest.next();
    if (step.done) documents = ahead.length;
    else ahead.push(step.value);
  }
  return {
    files: sources.files,
    extent: { ...extent, documents },
    close: () => rest.return(),
    async *[Symbol.asyncIterator]() {
      yield* ahead.splice(0);
      yield* rest;
    },
  };
}
