import { isUtf8 } from "node:buffer";
import { closeSync, openSync, readFileSync, readSync, renameSync, rmSync, statSync, writeFileSync } from "node:fs";
import { basename, dirname, join } from "node:path";
import { getSystemErrorMap } from "node:util";
import { decodeBuffer, getEncoding } from "encoding-sniffer";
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
    const status = statSync(file);
    refuseOversize(status.size, file);
    return status.isFile() ? readFileSync(file) : readPipe(file);
  } catch (error) {
    throw fileError(error, file, "read it");
  }
}

/** A pipe or a device tells no size, and may never end. The buffer's pages cost nothing until they are filled. */
function readPipe(file: string): Buffer {
  const bytes = Buffer.allocUnsafeSlow(LIMITS.fileBytes + 1);
  const descriptor = openSync(file, "r");
  try {
    let length = 0;
    for (let count; (count = readSync(descriptor, bytes, length, bytes.length - length, null)) > 0;) {
      refuseOversize((length += count), file);
    }
    return Buffer.from(bytes.subarray(0, length));
  } finally {
    closeSync(descriptor);
  }
}

/**
 * Writes a file whole or not at all. Not by write-file-atomic, which takes a short write on a full disk for a success.
 * The draft is hidden, and its name is fixed, so that the next run clears away one that a kill left.
 */
export function writeWhole(file: string, content: string | Uint8Array): void {
  const draft = join(dirname(file), `.${basename(file)}.part`);
  try {
    rmSync(draft, { force: true });
    writeFileSync(draft, content, { flag: "wx" });
    renameSync(draft, file);
  } catch (error) {
    rmSync(draft, { force: true });
    throw error;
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
  const options = { transportLayerEncodingLabel: knownEncoding(encoding, file) };
  const text = decodeBuffer(bytes, options);
  if (isBinary(text)) throw binaryError(file);
  const undecoded = text.indexOf("\uFFFD");
  // The character may also stand in the file as itself.
  const isUtf16 = (): boolean => bytes.length % 2 === 0 && getEncoding(bytes, options).startsWith("UTF-16");
  if (undecoded >= 0 && !isUtf8(bytes) && !isUtf16()) {
    const problem = `this is not ${encoding} text. Name its encoding, as in --encoding windows-1252, or save it as UTF-8.`;
    const place = { file, ...placeAt(text, undecoded) };
    if (!tolerate) throw new InputError(problem, place);
    tolerate(describe(problem, place));
  }
  return text;
}

/** encoding-sniffer would take a name that it does not know for windows-1252. */
function knownEncoding(name: string, file: string): string {
  try {
    return new TextDecoder(name).encoding;
  } catch {
    throw new InputError(`the encoding "${name}" is not supported. Save the file as UTF-8.`, { file });
  }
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
