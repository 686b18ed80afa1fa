import { mkdirSync, statSync } from "node:fs";
import { join } from "node:path";
import { InputError } from "../document/input-error.js";
import { fileError } from "../formats/files.js";
import { endingOf, headerOf, holdsOneDocument } from "../writers.js";
import type { OutputFormat, WriteOptions } from "../writers.js";
import { print } from "./terminal.js";

/** Where a command's results go: one call a document. */
export type Output = (id: string, content: string) => Promise<void>;

/** Standard output, or `folder/ID.ENDING`, written whole or not at all, and never over one of `inputs`. */
export async function openOutput(
  folder: string | undefined,
  ending: string,
  inputs: readonly string[],
): Promise<Output> {
  if (folder === undefined) return (_, content) => print(content);
  const { default: writeFileAtomic } = await import("write-file-atomic");
  try {
    mkdirSync(folder, { recursive: true });
  } catch (error) {
    throw fileError(error, folder, "make this folder");
  }
  const protectedFiles = new Set(inputs.map(identity));
  protectedFiles.delete(undefined);
  const written = new Set<string>();
  return async (id, content) => {
    const file = join(folder, `${id.replace(/[/\\\p{Cc}]/gu, "_")}.${ending}`);
    const existing = identity(file);
    if (protectedFiles.has(existing)) {
      throw new InputError("this is an input, so it is not overwritten. Choose another --out folder.", { file });
    }
    if (existing !== undefined && written.has(existing)) {
      throw new InputError(
        `two inputs are named ${id}, and the second is not written. Rename one, or run them apart.`,
        { file },
      );
    }
    try {
      writeFileAtomic.sync(file, content, { fsync: false });
    } catch (error) {
      throw fileError(error, file, "write it");
    }
    written.add(identity(file) ?? file);
  };
}

/** `openOutput` for analyses: it adds the format's header, and keeps standard output a valid file of the format. */
export async function openAnalysisOutput(
  folder: string | undefined,
  format: OutputFormat,
  inputs: readonly string[],
): Promise<Output> {
  const output = await openOutput(folder, endingOf(format), inputs);
  let isFirst = true;
  return async (id, content) => {
    if (!isFirst && holdsOneDocument(format)) {
      const problem = `not written, since a .${endingOf(format)} file holds one document. Give --out a folder.`;
      throw new InputError(problem, { file: id });
    }
    const header = isFirst ? headerOf(format) : "";
    isFirst = folder !== undefined;
    await output(id, header + content);
  };
}

/** The window's width and colours, where results go to a terminal. */
export function terminalLook(folder: string | undefined): Pick<WriteOptions, "width" | "colour"> {
  const { isTTY, columns } = process.stdout;
  return folder === undefined && isTTY ? { width: columns, colour: process.stdout.hasColors() } : {};
}

/** The same for two paths to one file, whatever links or letter case lie between them. */
function identity(file: string): string | undefined {
  try {
    const { dev, ino } = statSync(file, { bigint: true });
    return `${dev}:${ino}`;
  } catch {
    return undefined;
  }
}
