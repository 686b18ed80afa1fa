import { extname } from "node:path";
import type { Analysis } from "../document/analysis.js";
import { InputError } from "../document/input-error.js";
import type { Warn } from "../document/input-error.js";
import { readDis } from "./dis.js";
import { readWith, stemOf } from "./files.js";
import type { DecodeOptions } from "./files.js";

export interface AnalysisFileOptions extends DecodeOptions {
  readonly warn?: Warn;
}

/** A reader may return a promise, so that it can load its library when first used. */
type AnalysisReader = (file: string, options: AnalysisFileOptions) => Analysis | Promise<Analysis>;

const READERS: ReadonlyMap<string, AnalysisReader> = new Map<string, AnalysisReader>([
  [".dis", (file, options) => readWith(file, (source) => readDis(source, stemOf(file)), options)],
]);

/** The endings of files that hold RST trees, in lower case. Where a document comes in several, the first is read. */
export const ANALYSIS_ENDINGS: readonly string[] = [...READERS.keys()];

/** Reads the RST trees in a file, in the format that its ending names. */
export async function readAnalysisFile(file: string, options: AnalysisFileOptions = {}): Promise<Analysis> {
  const read = READERS.get(extname(file).toLowerCase());
  if (!read) {
    throw new InputError(`its ending names no format of RST trees. Use ${ANALYSIS_ENDINGS.join(", ")}.`, { file });
  }
  return read(file, options);
}
