/** Reads JSON Lines records `{"id", "text"}`, holding no more than one line in memory. */
import { pipeline } from "node:stream";
import { DecodeStream } from "encoding-sniffer";
import { describe, InputError } from "../document/input-error.js";
import type { Warn } from "../document/input-error.js";
import { exceeds, LIMITS } from "../document/limits.js";
import { binaryError, fileError, isBinary } from "./files.js";
import type { NamedSource } from "./source.js";

export type Bytes = AsyncIterable<Buffer> | Iterable<Buffer>;

export interface RecordOptions {
  readonly file: string;
  /** A record without an id gets this, a hyphen and its number. */
  readonly stem: string;
  readonly encoding?: string;
  readonly warn?: Warn;
  /** Whether this may be any slice of a file, such as a Spark partition: empty, or opening with a bad line. */
  readonly isSlice?: boolean;
}

/** A document that could not be read, though its id is known. */
export class SourceError extends InputError {
  constructor(
    readonly id: string | undefined,
    { problem, place }: Pick<InputError, "problem" | "place">,
  ) {
    super(problem, place);
  }
}

const RECORD = 'Write one object a line, as in {"id": "a", "text": "Some text."}.';

/** Parsing millions of tiny values would take seconds and gigabytes. */
const OPENS_VALUE = /[,[{]/g;

/** A bad record gives an error in its place. A fault of the whole file is thrown. */
export async function* readJsonLines(bytes: Bytes, options: RecordOptions): AsyncGenerator<NamedSource | InputError> {
  const { file, stem, warn, isSlice } = options;
  let line = 0;
  let count = 0;
  for await (const row of decodedLines(bytes, options)) {
    const place = { file, line: ++line };
    if (row?.trim() === "") continue;
    count++;
    if (row === undefined) {
      yield new InputError(`this line is longer than the limit of ${LIMITS.fileBytes / 2 ** 20} MB. ${RECORD}`, place);
      continue;
    }
    if (count === 1 && !isSlice) {
      if (isBinary(row)) throw binaryError(file);
      if (/^\s*(?:\[|\{\s*$)/.test(row)) throw new InputError(`this is not JSON Lines. ${RECORD}`, place);
    }
    if (row.includes("\uFFFD")) {
      warn?.(describe("this has bytes that could not be decoded. Name the encoding with --encoding.", place));
    }
    const record = parseRecord(row);
    yield "problem" in record
      ? new SourceError(record.id, { problem: `${record.problem} ${RECORD}`, place })
      : { id: record.id ?? `${stem}-${count}`, format: "text", content: record.text, ...place };
  }
  if (count === 0 && !isSlice) throw new InputError(`found no record. ${RECORD}`, { file });
}

function parseRecord(row: string): { id?: string } & ({ text: string } | { problem: string }) {
  if (exceeds(row, OPENS_VALUE, LIMITS.tokens)) {
    return { problem: `this line has more commas and brackets than the limit of ${LIMITS.tokens}.` };
  }
  let record: { id?: unknown; text?: unknown } | null;
  try {
    record = JSON.parse(row.trim()) as typeof record;
  } catch {
    return { problem: "this line is not valid JSON." };
  }
  const given = record?.id ?? "";
  if (typeof given !== "string" && !(typeof given === "number" && Math.abs(given) <= Number.MAX_SAFE_INTEGER)) {
    return { problem: 'this record\'s "id" is not a string, nor a number small enough to be read exactly.' };
  }
  const id = String(given) || undefined;
  const text = record?.text;
  return typeof text === "string" ? { id, text } : { id, problem: 'this record has no "text" that is a string.' };
}

/**
 * Gives `undefined` for a line past the limit. Node's readline has no limit on a line, and some versions of it split at
 * U+2028, which JSON strings may hold.
 */
async function* decodedLines(bytes: Bytes, options: RecordOptions): AsyncGenerator<string | undefined> {
  const { file, encoding = "utf-8" } = options;
  // The decoder holds back the bytes that it looks at, and needs only a byte order mark.
  const decoder = new DecodeStream({ transportLayerEncodingLabel: encoding, maxBytes: 3 });
  // A failure of either stream comes out of the loop below.
  const chunks = pipeline(bytes, decoder, () => undefined);
  let rest: string | undefined = "";
  let endedInReturn = false;
  try {
    for await (const chunk of chunks as AsyncIterable<string>) {
      const [first, ...others] = chunk.slice(endedInReturn && chunk[0] === "\n" ? 1 : 0).split(/\r\n?|\n/);
      endedInReturn = chunk.endsWith("\r");
      if (rest !== undefined && (rest += first).length > LIMITS.fileBytes) yield (rest = undefined);
      for (const next of others) {
        if (rest !== undefined) yield rest;
        rest = next;
      }
    }
  } catch (error) {
    throw fileError(error, file, "read it");
  }
  if (rest !== undefined) yield rest;
}
