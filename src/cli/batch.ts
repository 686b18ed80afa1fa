import type { Document } from "../document/document.js";
import { InputError } from "../document/input-error.js";
import type { NamedSource } from "../formats/source.js";
import { listSources } from "../list-sources.js";
import type { Parser } from "../parser.js";
import { readDocument } from "../read-document.js";
import type { ReadOptions } from "../read-document.js";
import { warnOfKeyboard } from "./keyboard.js";
import type { InputOptions } from "./options.js";
import { fail, warn } from "./terminal.js";

type Work = (document: Document, source: NamedSource) => Promise<void>;

/** A parser, whose model may have a say in where sentences start. */
type Reader = Pick<Parser, "read">;

/** The documents that a call names, read in this thread. One that fails is reported, and the rest go on. */
export interface Batch {
  /** The files that hold them. */
  readonly files: readonly string[];
  forEachSource(work: (source: NamedSource) => Promise<void>): Promise<void>;
  /** Reads each source, and hands its document on. */
  forEach(work: Work, reader?: Reader): Promise<void>;
}

export function readOptions({ sentencePerLine, paragraphPerLine }: InputOptions): ReadOptions {
  return { sentencePerLine, paragraphPerLine, warn };
}

export function openBatch(inputs: readonly string[], options: InputOptions): Batch {
  warnOfKeyboard(inputs);
  const sources = listSources(inputs, { ...options, warn });
  const forEachSource: Batch["forEachSource"] = async (work) => {
    for await (const source of sources) {
      if (source instanceof InputError) fail(source);
      else await work(source).catch(fail);
    }
  };
  return {
    files: sources.files,
    forEachSource,
    forEach: (work, reader) =>
      forEachSource(async (source) => work(await (reader?.read ?? readDocument)(source, readOptions(options)), source)),
  };
}

export function forEachDocument(
  inputs: readonly string[],
  options: InputOptions,
  work: Work,
  reader?: Reader,
): Promise<void> {
  return openBatch(inputs, options).forEach(work, reader);
}
