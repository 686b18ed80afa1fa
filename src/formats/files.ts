import { isUtf8 } from "node:buffer";
import { readFileSync, statSync } from "node:fs";
import { basename } from "node:path";
import { getSystemErrorMap } from "node:util";
import { decodeBuffer } from "encoding-sniffer";
import { describe, InputError, inFile, placeAt } from "../document/input-error.js";
import type { Warn } from "../document/input-error.js";
import { LIMITS } from "../document/limits.js";

export interface DecodeOptions {
  /** The encoding of files without a byte order mark. Default: UTF-8. */
  readonly encoding?: string;
  /** If given, bytes that are not in the encoding are reported here and read as U+FFFD, and not refused. */
  readonly tolerate?: Warn;
}

/** Turns a failed system call into an error that names the file, and passes anything else on. */
export function fileError(error: unknown, file: string, action: string): unknown {
  const reason = getSystemErrorMap().get((error as NodeJS.ErrnoException).errno ?? 0)?.[1];
  return reason ? new InputError(`cannot ${action}: ${reason}. Check the path and its permissions.`, { file }) : error;
}

export function refuseOversize(bytes: number, file: string): void {
  if (bytes <= LIMITS.fileBytes) return;
  throw new InputError(`larger than the limit of ${LIMITS.fileBytes / 2 ** 20} MB. Split it into documents.`, { file });
}

export function readBytes(file: string): Buffer {
  try {
    refuseOversize(statSync(file).size, file);
    return readFileSync(file);
  } catch (error) {
    throw fileError(error, file, "read it");
  }
}

export function readText(file: string, options: DecodeOptions = {}): string {
  return decodeText(readBytes(file), file, options);
}

export function isBinary(text: string): boolean {
  return text.includes("\0") || text.startsWith("%PDF-");
}

export function binaryError(file: string): InputError {
  return new InputError(
    "this is a binary file, such as a PDF or a .docx, or UTF-16 without a byte order mark. " +
      "Save it as plain text (pdftotext and pandoc can), or name its encoding with --encoding.",
    { file },
  );
}

export function decodeText(bytes: Buffer, file: string, { encoding = "utf-8", tolerate }: DecodeOptions = {}): string {
  const text = decodeBuffer(bytes, { transportLayerEncodingLabel: encoding });
  if (isBinary(text)) throw binaryError(file);
  const undecoded = text.indexOf("\uFFFD");
  if (undecoded >= 0 && !isUtf8(bytes)) {
    const problem = `this is not ${encoding} text. Name its encoding, as in --encoding windows-1252, or save it as UTF-8.`;
    const place = { file, ...placeAt(text, undecoded) };
    if (!tolerate) throw new InputError(problem, place);
    tolerate(describe(problem, place));
  }
  return text;
}

/** Reads a file with a reader that sees only text. */
export function readWith<T>(file: string, read: (text: string) => T, options: DecodeOptions = {}): T {
  const text = readText(file, options);
  return inFile(file, () => read(text));
}

/** A file's name without its ending, which is a document's id. RST-DT's `wsj_0600.out.dis` has the stem `wsj_0600`. */
export function stemOf(file: string): string {
  return basename(file).replace(/(?<=.)(\.out)?\.[^.]*$/i, "");
}
