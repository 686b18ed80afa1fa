import { readdirSync, statSync } from "node:fs";
import { join } from "node:path";
import { InputError } from "../document/input-error.js";
import { fileError, stemOf } from "./files.js";
import { formatOfFile } from "./source.js";
import type { InputFormat } from "./source.js";

export function isFolder(path: string): boolean {
  try {
    return statSync(path).isDirectory();
  } catch (error) {
    throw fileError(error, path, "read it");
  }
}

/** The files in a folder and its subfolders, hidden ones aside, in an order that is the same on every system. */
function filesUnder(folder: string): string[] {
  try {
    return readdirSync(folder, { withFileTypes: true })
      .filter(({ name }) => !name.startsWith("."))
      .sort((a, b) => (a.name < b.name ? -1 : 1))
      .flatMap((entry) => (entry.isDirectory() ? filesUnder(join(folder, entry.name)) : join(folder, entry.name)));
  } catch (error) {
    throw fileError(error, folder, "list it");
  }
}

/** Every file at a path, if one is given. */
export function filesAt(path: string | undefined): string[] {
  if (path === undefined) return [];
  return isFolder(path) ? filesUnder(path) : [path];
}

/** The documents that a path names: the file itself, or those of a folder that have a known ending. */
export function inputFiles(path: string, format?: InputFormat): string[] {
  if (!isFolder(path)) return [path];
  const files = filesUnder(path).filter((file) => (format ? formatOfFile(file) === format : formatOfFile(file)));
  if (files.length > 0) return files;
  throw new InputError(`found no ${format ?? "input"} file in this folder. Check the path and the endings.`, {
    file: path,
  });
}

/**
 * Looks up the file that goes with a document, such as its raw text: `path` itself, or in a folder the file with the
 * document's stem and the earliest of `endings`.
 */
export function companionFinder(path: string, endings: readonly string[]): (id: string) => string {
  if (!isFolder(path)) return () => path;
  const files = filesUnder(path);
  const byStem = new Map<string, string>();
  for (const ending of endings.toReversed()) {
    for (const file of files)
      if ((/\.[^./\\]*$/.exec(file)?.[0] ?? "").toLowerCase() === ending) byStem.set(stemOf(file), file);
  }
  return (id) => {
    const file = byStem.get(id);
    if (file !== undefined) return file;
    const names = endings.map((ending) => id + ending).join(" or ");
    throw new InputError(`found no ${names} in this folder. Add it, or leave the document out.`, { file: path });
  };
}
