/** Reads RST trees in any format that holds them. */
import { extname } from "node:path";
import { getEncoding } from "encoding-sniffer";
import type { Analysis } from "../document/analysis.js";
import { describe, InputError, inFile } from "../document/input-error.js";
import type { Warn } from "../document/input-error.js";
import { readDisDocuments } from "./dis.js";
import { decodeText, readBytes, stemOf } from "./files.js";
import type { DecodeOptions } from "./files.js";
import { ANALYSIS_FORMATS } from "./analysis-formats.js";
import type { AnalysisFormat } from "./analysis-formats.js";

export interface AnalysisFileOptions extends DecodeOptions {
  readonly warn?: Warn;
}

export interface ReadAnalysesOptions extends AnalysisFileOptions {
  /** For a format that stores no id. Default: the stem of `file`, or `document`. */
  readonly id?: string;
  /** Where the content came from, for messages. */
  readonly file?: string;
  /** Default: the one that the ending of `file` names, or else the one that the content opens like. */
  readonly format?: AnalysisFormat;
  /** If given, a bad document among several is reported here and left out. Otherwise its error is thrown. */
  readonly fail?: (error: unknown) => void;
}

/** The endings of files that hold RST trees, in lower case. Where a document comes in several, the first is read. */
export const ANALYSIS_ENDINGS: readonly string[] = ANALYSIS_FORMATS.map((format) => `.${format}`);

const OPENINGS: readonly (readonly [RegExp, AnalysisFormat])[] = [
  [/^\s*</, "rs4"],
  [/^\s*[[{]/, "json"],
  [/^\s*(?:\d+\t|#)/, "rsd"],
  [/^\s*\(/, "dis"],
];

/** Reads the RST trees of the one document in a file, in the format that its ending names. */
export async function readAnalysisFile(file: string, options: AnalysisFileOptions = {}): Promise<Analysis> {
  if (!formatOf(file)) {
    throw new InputError(`its ending names no format of RST trees. Use ${ANALYSIS_ENDINGS.join(", ")}.`, { file });
  }
  const { encoding, tolerate, warn } = options;
  const analyses = await readAnalyses(readBytes(file), { encoding, tolerate, warn, file });
  if (analyses.length === 1) return analyses[0];
  const remedy = "Give each its own file: rhetor convert FILE --format json --out DIR.";
  throw new InputError(`it holds ${analyses.length} documents. ${remedy}`, { file });
}

/** Reads every document in a file's content. Only JSON and `dis` can hold more than one. */
export async function readAnalyses(content: Buffer | string, options: ReadAnalysesOptions = {}): Promise<Analysis[]> {
  const { file = options.id ?? "document", id = stemOf(file), fail } = options;
  const warn: Warn = (message) => options.warn?.(describe(message, { file }));
  const source = typeof content === "string" ? content : decode(content, file, options);
  const format = options.format ?? formatOf(file) ?? OPENINGS.find(([opening]) => opening.test(source))?.[1];
  const readers = format === undefined ? [] : await readersOf(format, source, id, warn);
  if (readers.length === 0) {
    throw new InputError(`there is no RST tree here. Give one of these formats: ${ANALYSIS_FORMATS.join(", ")}.`, {
      file,
    });
  }
  return readers.flatMap((read) => {
    try {
      return inFile(file, read);
    } catch (error) {
      if (!fail) throw error;
      fail(error);
      return [];
    }
  });
}

/** Whether a file has the ending of our JSON but other content, as a corpus's metadata may. */
export function isStray(file: string): boolean {
  if (formatOf(file) !== "json") return false;
  try {
    return !decodeText(readBytes(file), file, { tolerate: () => undefined }).includes('"offsetUnit"');
  } catch (error) {
    if (error instanceof InputError) return true;
    throw error;
  }
}

function formatOf(file: string): AnalysisFormat | undefined {
  return ANALYSIS_FORMATS[ANALYSIS_ENDINGS.indexOf(extname(file).toLowerCase())];
}

/** Each reader loads when first used. */
async function readersOf(
  format: AnalysisFormat,
  source: string,
  id: string,
  warn: Warn,
): Promise<(() => Analysis | Analysis[])[]> {
  if (format === "dis") return [() => readDisDocuments(source, id)];
  if (format === "json") return (await import("./json-reader.js")).jsonDocuments(source);
  const read = format === "rsd" ? (await import("./rsd-reader.js")).readRsd : (await import("./rs3-reader.js")).readRs3;
  return [() => read(source, id, warn)];
}

/** An XML declaration names the encoding, unless the caller does. */
function decode(bytes: Buffer, file: string, options: DecodeOptions): string {
  const declaration = bytes.subarray(0, bytes.toString("latin1", 0, 5) === "<?xml" ? bytes.indexOf(">") + 1 : 0);
  const encoding = options.encoding ?? getEncoding(declaration, { defaultEncoding: "utf-8" });
  return decodeText(bytes, file, { ...options, encoding });
}
