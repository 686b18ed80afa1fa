import { readdirSync, statSync } from "node:fs";
import { extname, join } from "node:path";
import { InputError } from "../document/input-error.js";
import { documentKey } from "./document-key.js";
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

/** The documents that a path names: the file itself, or those of a folder that have a known ending. */
export function inputFiles(path: string, format?: InputFormat): string[] {
  if (!isFolder(path)) return [path];
  const files = filesUnder(path).filter((file) => (format ? formatOfFile(file) === format : formatOfFile(file)));
  if (files.length > 0) return files;
  throw new InputError(`found no ${format ?? "input"} file in this folder. Check the path and the endings.`, {
    file: path,
  });
}

/** The files of one kind that go with documents, such as their raw texts. */
export interface Companions {
  /** Every file that could go with a document, the best first. */
  candidates(id: string): readonly string[];
  /** The best one. It is an error if there is none, or if two are equally good. */
  find(id: string): string;
}

/** `path` itself, or in a folder the files that bear a document's name, in the order of `endings`. */
export function companionsAt(path: string, endings: readonly string[]): Companions {
  if (!isFolder(path)) return { candidates: () => [path], find: () => path };
  const rank = (file: string): number => endings.indexOf(extname(file).toLowerCase());
  const byKey = new Map<string, string[]>();
  const known = filesUnder(path).filter((file) => rank(file) >= 0);
  for (const file of known.sort((a, b) => rank(a) - rank(b))) {
    const key = documentKey(stemOf(file));
    if (!byKey.get(key)?.push(file)) byKey.set(key, [file]);
  }
  const candidates = (id: string): string[] => byKey.get(documentKey(id)) ?? [];
  const refuse = (problem: string): never => {
    throw new InputError(problem, { file: path });
  };
  return {
    candidates,
    find(id) {
      const [best, second] = candidates(id);
      if (best === undefined) {
        const names = endings.map((ending) => id + ending).join(" or ");
        refuse(`found no ${names} in this folder. Add it, or leave the document out.`);
      }
      if (second !== undefined && rank(second) === rank(best)) {
        refuse(`both ${best} and ${second} could go with ${id}. Name a folder that holds only one.`);
      }
      return best;
    },
  };
}
