import type { Document } from "../document/document.js";
import { InputError } from "../document/input-error.js";
import { decodeText, readText, refuseOversize, stemOf } from "../formats/files.js";
import { companionFinder, inputFiles } from "../formats/inputs.js";
import { formatOfFile } from "../formats/source.js";
import { readDocument } from "../read-document.js";
import type { InputOptions } from "./options.js";
import { fail, warn } from "./terminal.js";

const STANDARD_INPUT = "-";

/** Reads each input document and hands it on. One that fails is reported, and the rest go on. */
export async function forEachDocument(
  inputs: readonly string[],
  options: InputOptions,
  work: (document: Document) => Promise<void>,
): Promise<void> {
  const { from, encoding } = options;
  const findText = options.text === undefined ? undefined : companionFinder(options.text, [".txt", ".out", ""]);
  for (const path of listInputs(inputs, options)) {
    try {
      const piped = path === STANDARD_INPUT;
      const file = piped ? "standard input" : path;
      const id = piped ? "stdin" : stemOf(path);
      const format = from ?? (piped ? "ptb" : formatOfFile(path));
      if (!format) throw new InputError("unknown file ending. Name the format, as in --from ptb.", { file });
      const content = piped ? decodeText(await readStandardInput(), file, { encoding }) : readText(path, { encoding });
      const textFile = findText?.(id);
      // The trees supply the words, so a stray byte in their raw text costs one character and no more.
      const text = textFile === undefined ? undefined : readText(textFile, { encoding, tolerate: warn });
      await work(await readDocument({ id, format, content, text, file, textFile }, { warn }));
    } catch (error) {
      fail(error);
    }
  }
}

export function listInputs(inputs: readonly string[], { from }: InputOptions): string[] {
  return inputs.flatMap((input) => {
    try {
      return input === STANDARD_INPUT ? [input] : inputFiles(input, from);
    } catch (error) {
      fail(error);
      return [];
    }
  });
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
