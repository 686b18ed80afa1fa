import type { Document } from "../document/document.js";
import { InputError } from "../document/input-error.js";
import { decodeText, readText, refuseOversize, stemOf } from "../formats/files.js";
import { companionsAt, inputFiles } from "../formats/inputs.js";
import type { Companions } from "../formats/inputs.js";
import { formatOfFile } from "../formats/source.js";
import type { Source } from "../formats/source.js";
import { readDocument } from "../read-document.js";
import type { InputOptions } from "./options.js";
import { fail, warn } from "./terminal.js";

const STANDARD_INPUT = "-";

type Work = (document: Document) => Promise<void>;

/** The documents that a call names. */
export interface Batch {
  readonly ids: readonly string[];
  /** The files that reading them may open. */
  readonly files: readonly string[];
  /** Reads each document and hands it on. One that fails is reported, and the rest go on. */
  forEach(work: Work): Promise<void>;
}

export function openBatch(inputs: readonly string[], options: InputOptions): Batch {
  const texts = options.text === undefined ? undefined : companionsAt(options.text, [".txt", ".out", ""]);
  const paths = inputs.flatMap((input) => pathsOf(input, options));
  const ids = paths.map(idOf);
  return {
    ids,
    files: [...paths, ...ids.flatMap((id) => texts?.candidates(id) ?? [])],
    async forEach(work) {
      for (const path of paths) {
        try {
          await work(await readDocument(await readSource(path, options, texts), { warn }));
        } catch (error) {
          fail(error);
        }
      }
    },
  };
}

export function forEachDocument(inputs: readonly string[], options: InputOptions, work: Work): Promise<void> {
  return openBatch(inputs, options).forEach(work);
}

function pathsOf(input: string, { from }: InputOptions): string[] {
  try {
    return input === STANDARD_INPUT ? [input] : inputFiles(input, from);
  } catch (error) {
    fail(error);
    return [];
  }
}

function idOf(path: string): string {
  return path === STANDARD_INPUT ? "stdin" : stemOf(path);
}

async function readSource(path: string, { from, encoding }: InputOptions, texts?: Companions): Promise<Source> {
  const piped = path === STANDARD_INPUT;
  const file = piped ? "standard input" : path;
  const id = idOf(path);
  const format = from ?? (piped ? "ptb" : formatOfFile(path));
  if (!format) throw new InputError("unknown file ending. Name the format, as in --from ptb.", { file });
  const content = piped ? decodeText(await readStandardInput(), file, { encoding }) : readText(path, { encoding });
  const textFile = texts?.find(id);
  // The trees supply the words, so a stray byte in their raw text costs one character and no more.
  const text = textFile === undefined ? undefined : readText(textFile, { encoding, tolerate: warn });
  return { id, format, content, text, file, textFile };
}

async function readStandardInput(): Promise<Buffer> {
  if (process.stdin.isTTY) warn("reading from the keyboard; end with Ctrl-D, or name a file.");
  const chunks: Buffer[] = [];
  let bytes = 0;
  for await (const chunk of process.stdin as AsyncIterable<Buffer>) {
    refuseOversize((bytes += chunk.length), "standard input");
    chunks.push(chunk);
  }
  return Buffer.concat(chunks);
}
