/** From the paths that a user names to sources: plain data, one a document, read from disk only when asked for. */
import { createReadStream, fstatSync, statSync } from "node:fs";
import { extname } from "node:path";
import { InputError } from "./document/input-error.js";
import type { Warn } from "./document/input-error.js";
import { splitConllu } from "./formats/conllu.js";
import { decodeText, readBytes, readText, refuseOversize, stemOf } from "./formats/files.js";
import { companionsAt, findInputs } from "./formats/inputs.js";
import type { Companions, InputFile, Sieve } from "./formats/inputs.js";
import { readJsonLines, SourceError } from "./formats/jsonl.js";
import { formatOfContent, formatOfFile, isRstTree, isTreeFormat } from "./formats/source.js";
import type { InputFormat, NamedSource } from "./formats/source.js";

export const STANDARD_INPUT = "-";

export interface ListOptions {
  /** Default: by file ending, or by content where there is none. In a folder, only this kind is taken. */
  readonly from?: InputFormat;
  /** The raw text of syntax trees: a file, or a folder matched by stem. */
  readonly text?: string;
  readonly encoding?: string;
  readonly warn?: Warn;
  readonly sieve?: Sieve;
}

/** How much input there is, as far as that can be told without reading it. */
export interface Extent {
  /** Unknown where a file may hold several. */
  readonly documents?: number;
  /** Unknown where some input is a pipe. */
  readonly bytes?: number;
  /** About how many characters of prose would take as long to parse as the files do. */
  readonly prose: number;
}

/** Brackets and columns make a file longer, and given trees save work: bytes for each character of prose. */
const BULK: Partial<Record<InputFormat, number>> = { ptb: 10, prd: 5, conllu: 10 };

/** What cannot be read gives an error in its place, and the rest follow. */
export interface SourceList extends AsyncIterable<NamedSource | InputError> {
  /** Every file that holds an input, and that no output may replace. */
  readonly files: readonly string[];
  measure(): Extent;
  /** About how many of the bytes have been read. */
  position(): number;
}

/** Takes files, folders, and `-` for standard input. */
export function listSources(paths: readonly string[], options: ListOptions = {}): SourceList {
  const texts = options.text === undefined ? undefined : companionsAt(options.text, [".txt", ".out", ""]);
  const inputs = paths.flatMap((path): (InputFile | InputError)[] => {
    try {
      return path === STANDARD_INPUT ? [{ file: path }] : findInputs(path, options.from, options.warn, options.sieve);
    } catch (error) {
      return [asInputError(error)];
    }
  });
  const files = inputs.flatMap((input) => (input instanceof InputError ? [] : (input.versions ?? [input.file])));
  let position = 0;
  async function* counted(stream: AsyncIterable<Buffer>): AsyncGenerator<Buffer> {
    for await (const chunk of stream) {
      position += chunk.length;
      yield chunk;
    }
  }
  return {
    files: [...files, ...(texts?.files ?? [])],
    measure: () => extentOf(inputs, options),
    position: () => position,
    async *[Symbol.asyncIterator]() {
      for (const input of inputs) {
        if (input instanceof InputError) {
          yield input;
          continue;
        }
        const isPiped = input.file === STANDARD_INPUT;
        const [file, id] = isPiped ? ["standard input", "stdin"] : [input.file, stemOf(input.file)];
        try {
          if ((options.from ?? formatOfFile(input.file)) === "jsonl") {
            yield* readJsonLines(counted(isPiped ? process.stdin : createReadStream(file)), {
              ...options,
              file,
              stem: id,
              isSlice: isPiped,
            });
          } else {
            const bytes = isPiped ? await readStandardInput(file) : readBytes(file);
            position += bytes.length;
            yield* sourcesIn(bytes, { ...input, file }, id, options, texts);
          }
        } catch (error) {
          yield new SourceError(id, asInputError(error));
        }
      }
    },
  };
}

function extentOf(inputs: readonly (InputFile | InputError)[], { from }: ListOptions): Extent {
  let [documents, bytes, prose] = [0, 0, 0];
  let [isCounted, isSized] = [true, true];
  for (const input of inputs) {
    if (input instanceof InputError) continue;
    const format = from ?? formatOfFile(input.file) ?? "text";
    const size = sizeOf(input.file);
    if (format === "jsonl" || format === "conllu") isCounted = false;
    if (size === undefined) isSized = false;
    documents++;
    bytes += size ?? 0;
    prose += (size ?? 0) / (BULK[format] ?? 1);
  }
  return { documents: isCounted ? documents : undefined, bytes: isSized ? bytes : undefined, prose };
}

/** A pipe has none. A file that cannot be read is reported when its turn comes. */
function sizeOf(file: string): number | undefined {
  try {
    const status = file === STANDARD_INPUT ? fstatSync(0) : statSync(file);
    return status.isFile() ? status.size : undefined;
  } catch {
    return 0;
  }
}

function asInputError(error: unknown): InputError {
  if (error instanceof InputError) return error;
  throw error;
}

async function* sourcesIn(
  bytes: Buffer,
  input: InputFile,
  id: string,
  options: ListOptions,
  texts?: Companions,
): SourceStream {
  const { encoding, warn } = options;
  const { file } = input;
  const named = options.from ?? formatOfFile(file);
  const content = decodeText(bytes, file, { encoding });
  if (named === undefined && isRstTree(content)) {
    const remedy = "Draw it with rhetor convert, or give it as --edus beside its text.";
    throw new InputError(`this is an RST tree, and not a text. ${remedy}`, { file });
  }
  if (named === undefined && extname(file) !== "") {
    throw new InputError(`unknown file ending. Name the format, as in --from ${formatOfContent(content)}.`, { file });
  }
  const format = named ?? formatOfContent(content);
  if (format === "jsonl") return yield* readJsonLines([bytes], { file, stem: id, encoding, warn });
  if (isTreeFormat(format)) {
    const textFile = texts?.find(id) ?? input.textFile;
    // The trees supply the words, so a stray byte in their raw text costs one character and no more.
    const text = textFile === undefined ? undefined : readText(textFile, { encoding, tolerate: warn });
    return yield { id, format, content, text, file, textFile };
  }
  if (texts) warn?.(`${file}: --text is for syntax trees, and is not used for this input.`);
  const parts = format === "conllu" ? splitConllu(content) : [];
  if (parts.length <= 1) return yield { id, format, content, file };
  yield* parts.map((part, i): NamedSource => ({ ...part, id: part.id ?? `${id}-${i + 1}`, format, file }));
}

type SourceStream = AsyncGenerator<NamedSource | InputError, void, undefined>;

export async function readStandardInput(name: string): Promise<Buffer> {
  const chunks: Buffer[] = [];
  let bytes = 0;
  for await (const chunk of process.stdin as AsyncIterable<Buffer>) {
    refuseOversize((bytes += chunk.length), name);
    chunks.push(chunk);
  }
  return Buffer.concat(chunks);
}
