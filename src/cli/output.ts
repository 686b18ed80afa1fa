import { OutputError, ResultFolder } from "../batch/result-folder.js";
import type { Layout } from "../batch/task.js";
import { InputError } from "../document/input-error.js";
import type { WriteOptions } from "../writers.js";
import { print } from "./terminal.js";

/** Where a command's results go: one call a document. */
export type Output = (id: string, content: string) => Promise<void>;

/** Standard output, kept a valid file of its format. Where `documents` is known to be too many, nothing is written. */
export function openPrinter({ ending, header = "", separator = "", holdsOneDocument }: Layout, documents = 1): Output {
  const reason = `a .${ending} file holds one document. Give --out a folder.`;
  if (holdsOneDocument && documents > 1) throw new InputError(`there are ${documents} inputs, and ${reason}`);
  let isFirst = true;
  return async (id, content) => {
    if (!isFirst && holdsOneDocument)
      throw new OutputError(`not written, nor any after it, since ${reason}`, { file: id });
    const opening = isFirst ? header : separator;
    isFirst = false;
    await print(opening + content);
  };
}

/** Standard output, or `folder/ID.ENDING`, written whole or not at all, and never over one of `inputs`. */
export function openOutput(folder: string | undefined, layout: Layout | string, inputs: readonly string[]): Output {
  if (typeof layout === "string") return openOutput(folder, { ending: layout }, inputs);
  if (folder === undefined) return openPrinter(layout, inputs.length);
  const results = new ResultFolder(folder, layout, inputs);
  return async (id, content) => results.write(id, content);
}

/** The window's width and colours, where results go to a terminal. */
export function terminalLook(folder: string | undefined): Pick<WriteOptions, "width" | "colour"> {
  const { isTTY, columns } = process.stdout;
  return folder === undefined && isTTY ? { width: columns, colour: process.stdout.hasColors() } : {};
}
