/** Reads JSON Lines records `{"id", "text"}`, holding no more than one line in memory. */
import { pipeline } from "node:stream";
import { DecodeStream } from "encoding-sniffer";
import { describe, InputError } from "../document/input-error.js";
import type { Warn } from "../document/input-error.js";
import { LIMITS } from "../document/limits.js";
import { binaryError, fileError, isBinary } from "./files.js";
import type { NamedSource } from "./source.js";

export type Bytes = AsyncIterable<Buffer> | Iterable<Buffer>;

export interface RecordOptions {
  readonly file: string;
  /** A record without an id gets this, a hyphen and its number. */
  readonly stem: string;
  readonly encoding?: string;
  readonly warn?: Warn;
}

const RECORD = 'Write one object a line, as in {"id": "a", "text": "Some text."}.';

/** A bad record gives an error in its place. A fault of the whole file is thrown. */
export async function* readJsonLines(bytes: Bytes, options: RecordOptions): AsyncGenerator<NamedSource | InputError> {
  const { file, stem, warn } = options;
  let line = 0;
  let count = 0;
  for await (const row of decodedLines(bytes, options)) {
    const place = { file, line: ++line };
    if (row.trim() === "") continue;
    if (count++ === 0 && isBinary(row)) throw binaryError(file);
    if (count === 1 && /^\s*(?:\[|\{\s*$)/.test(row)) throw new InputError(`this is not JSON Lines. ${RECORD}`, place);
    if (row.includes("\uFFFD")) {
      warn?.(describe("this has bytes that could not be decoded. Name the encoding with --encoding.", place));
    }
    const record = parseRecord(row);
    yield typeof record === "string"
      ? new InputError(`${record} ${RECORD}`, place)
      : { id: record.id ?? `${stem}-${count}`, format: "text", content: record.text, ...place };
  }
  if (count === 0) throw new InputError(`found no record. ${RECORD}`, { file });
}

/** A string says what is wrong. */
function parseRecord(row: string): { id?: string; text: string } | string {
  let record: { id?: unknown; text?: unknown } | null;
  try {
    record = JSON.parse(row.trim()) as typeof record;
  } catch {
    return "this line is not valid JSON.";
  }
  if (typeof record?.text !== "string") return 'this record has no "text" that is a string.';
  const { id, text } = record;
  if (id === undefined || id === null || id === "") return { text };
  if (typeof id === "string" || (typeof id === "number" && Math.abs(id) <= Number.MAX_SAFE_INTEGER)) {
    return { id: String(id), text };
  }
  return 'this record\'s "id" is not a string, nor a number small enough to be read exactly.';
}

/** Node's readline has no limit on a line, and some versions of it split at U+2028, which JSON strings may hold. */
async function* decodedLines(bytes: Bytes, { file, encoding = "utf-8" }: RecordOptions): AsyncGenerator<string> {
  // A failure of either stream comes out of the loop below.
  const chunks = pipeline(bytes, new DecodeStream({ transportLayerEncodingLabel: encoding }), () => undefined);
  let rest = "";
  let endedInReturn = false;
  try {
    for await (const chunk of chunks as AsyncIterable<string>) {
      const [first, ...others] = chunk.slice(endedInReturn && chunk[0] === "\n" ? 1 : 0).split(/\r\n?|\n/);
      endedInReturn = chunk.endsWith("\r");
      rest += first;
      if (rest.length > LIMITS.fileBytes) {
        throw new InputError(`a line is longer than the limit of ${LIMITS.fileBytes / 2 ** 20} MB. ${RECORD}`, {
          file,
        });
      }
      for (const next of others) {
        yield rest;
        rest = next;
      }
    }
  } catch (error) {
    throw fileError(error, file, "read it");
  }
  yield rest;
}
