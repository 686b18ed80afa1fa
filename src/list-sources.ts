/** From the paths that a user names to sources: plain data, one a document, read from disk only when asked for. */
import { createReadStream } from "node:fs";
import { extname } from "node:path";
import { InputError } from "./document/input-error.js";
import type { Warn } from "./document/input-error.js";
import { splitConllu } from "./formats/conllu.js";
import { decodeText, readBytes, readText, refuseOversize, stemOf } from "./formats/files.js";
import { companionsAt, findInputs } from "./formats/inputs.js";
import type { Companions, InputFile } from "./formats/inputs.js";
import { readJsonLines } from "./formats/jsonl.js";
import { formatOfContent, formatOfFile, isTreeFormat } from "./formats/source.js";
import type { InputFormat, NamedSource } from "./formats/source.js";

export const STANDARD_INPUT = "-";

export interface ListOptions {
  /** Default: by file ending, or by content where there is none. In a folder, only this kind is taken. */
  readonly from?: InputFormat;
  /** The raw text of syntax trees: a file, or a folder matched by stem. */
  readonly text?: string;
  readonly encoding?: string;
  readonly warn?: Warn;
}

/** What cannot be read gives an error in its place, and the rest follow. */
export interface SourceList extends AsyncIterable<NamedSource | InputError> {
  /** Every file that holds an input, and that no output may replace. */
  readonly files: readonly string[];
}

/** Takes files, folders, and `-` for standard input. */
export function listSources(paths: readonly string[], options: ListOptions = {}): SourceList {
  const texts = options.text === undefined ? undefined : companionsAt(options.text, [".txt", ".out", ""]);
  const inputs = paths.flatMap((path): (InputFile | InputError)[] => {
    try {
      return path === STANDARD_INPUT ? [{ file: path }] : findInputs(path, options.from, options.warn);
    } catch (error) {
      return [asInputError(error)];
    }
  });
  const files = inputs.flatMap((input) => (input instanceof InputError ? [] : (input.versions ?? [input.file])));
  return {
    files: [...files, ...(texts?.files ?? [])],
    async *[Symbol.asyncIterator]() {
      for (const input of inputs) {
        try {
          if (input instanceof InputError) yield input;
          else yield* sourcesIn(input, options, texts);
        } catch (error) {
          yield asInputError(error);
        }
      }
    },
  };
}

function asInputError(error: unknown): InputError {
  if (error instanceof InputError) return error;
  throw error;
}

async function* sourcesIn(input: InputFile, options: ListOptions, texts?: Companions): SourceStream {
  const { encoding, warn } = options;
  const isPiped = input.file === STANDARD_INPUT;
  const [file, id] = isPiped ? ["standard input", "stdin"] : [input.file, stemOf(input.file)];
  const named = options.from ?? formatOfFile(input.file);
  if (named === "jsonl") {
    return yield* readJsonLines(isPiped ? process.stdin : createReadStream(file), { file, stem: id, encoding, warn });
  }
  const bytes = isPiped ? await readStandardInput(file) : readBytes(file);
  const content = decodeText(bytes, file, { encoding });
  if (named === undefined && extname(input.file) !== "") {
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

async function readStandardInput(name: string): Promise<Buffer> {
  const chunks: Buffer[] = [];
  let bytes = 0;
  for await (const chunk of process.stdin as AsyncIterable<Buffer>) {
    refuseOversize((bytes += chunk.length), name);
    chunks.push(chunk);
  }
  return Buffer.concat(chunks);
}
