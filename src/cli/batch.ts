import type { Document } from "../document/document.js";
import { InputError } from "../document/input-error.js";
import type { NamedSource } from "../formats/source.js";
import { listSources } from "../list-sources.js";
import type { Parser } from "../parser.js";
import { warnOfKeyboard } from "./keyboard.js";
import type { InputOptions } from "./options.js";
import { fail, warn } from "./terminal.js";

/** The documents that a call names, read in this thread. One that fails is reported, and the rest go on. */
export interface Batch {
  /** The files that hold them. */
  readonly files: readonly string[];
  forEach(work: (document: Document, source: NamedSource) => Promise<void>): Promise<void>;
}

export function openBatch(inputs: readonly string[], options: InputOptions, parser: Pick<Parser, "read">): Batch {
  warnOfKeyboard(inputs);
  const sources = listSources(inputs, { ...options, warn });
  const { sentencePerLine, paragraphPerLine } = options;
  return {
    files: sources.files,
    async forEach(work) {
      for await (const source of sources) {
        try {
          if (source instanceof InputError) throw source;
          await work(await parser.read(source, { sentencePerLine, paragraphPerLine, warn }), source);
        } catch (error) {
          fail(error);
        }
      }
    },
  };
}
