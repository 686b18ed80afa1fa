import { existsSync, readdirSync, statSync } from "node:fs";
import type { Dirent } from "node:fs";
import { dirname, extname, join } from "node:path";
import { describe, InputError } from "../document/input-error.js";
import type { Warn } from "../document/input-error.js";
import { documentKey } from "./document-key.js";
import { fileError, stemOf } from "./files.js";
import { formatOfFile, INPUT_FORMATS, isTreeFormat } from "./source.js";
import type { InputFormat } from "./source.js";

export function isFolder(path: string): boolean {
  try {
    return statSync(path).isDirectory();
  } catch (error) {
    throw fileError(error, path, "read it");
  }
}

/** Of the files found in a folder, those that count as input. */
export type Sieve = (files: string[]) => string[];

/** The files in a folder and its subfolders, hidden ones aside, in an order that is the same on every system. */
export function filesUnder(folder: string, warn?: Warn): string[] {
  let entries: Dirent[];
  try {
    entries = readdirSync(folder, { withFileTypes: true });
  } catch (error) {
    throw fileError(error, folder, "list it");
  }
  return entries
    .filter(({ name }) => !name.startsWith("."))
    .sort((a, b) => (a.name < b.name ? -1 : 1))
    .flatMap((entry) => {
      const file = join(folder, entry.name);
      if (entry.isDirectory()) return filesUnder(file, warn);
      if (!entry.isSymbolicLink() || !existsSync(file) || !isFolder(file)) return file;
      warn?.(describe("skipped, since it is a link to a folder. To read it, name it as an input.", { file }));
      return [];
    });
}

/** A file to read, and for syntax trees the raw text that lies beside them. */
export interface InputFile {
  readonly file: string;
  readonly textFile?: string;
  /** The document's files of all kinds, where a folder has several. */
  readonly versions?: readonly string[];
}

/** What `parse --out` writes by default, which is no prose. */
const DRAWN_TREE = /\.tree\.txt$/i;
const OFFICE_FILE = /\.(?:pdf|docx?|odt|rtf)$/i;

/**
 * The documents that a path names: the file itself, or those of a folder that have a known ending. Without a format,
 * files of one name and different kinds are one document, which is read from the kind that gives the most.
 */
export function findInputs(
  path: string,
  format?: InputFormat,
  warn?: Warn,
  sieve: Sieve = (files) => files,
): InputFile[] {
  if (!isFolder(path)) return [{ file: path }];
  const all = filesUnder(path, warn);
  const known = sieve(
    all.filter((file) => (format ? formatOfFile(file) === format : formatOfFile(file)) && !DRAWN_TREE.test(file)),
  );
  const report = (files: readonly string[], problem: string): void => {
    if (files.length > 0) warn?.(describe(`skipped (${files.length} in all): ${problem}`, { file: files[0] }));
  };
  if (!format)
    report(
      all.filter((file) => OFFICE_FILE.test(file)),
      "save it as plain text (pdftotext and pandoc can).",
    );
  if (known.length === 0) {
    const problem = `found no ${format ?? "input"} file in this folder. Check the path and the endings.`;
    throw new InputError(problem, { file: path });
  }
  const inputs = chooseKinds(known);
  const used = new Set(inputs.flatMap(({ file, textFile }) => [file, textFile]));
  report(
    known.filter((file) => !used.has(file)),
    "a file of the same name is read instead. Choose the kind with --from.",
  );
  return inputs;
}

function chooseKinds(files: readonly string[]): InputFile[] {
  const rank = (file: string): number => INPUT_FORMATS.indexOf(formatOfFile(file) ?? "text");
  const groups = new Map<string, string[]>();
  for (const file of files) {
    const key = formatOfFile(file) === "jsonl" ? file : join(dirname(file), documentKey(stemOf(file)));
    if (!groups.get(key)?.push(file)) groups.set(key, [file]);
  }
  return [...groups.values()].flatMap((group) => {
    const best = Math.min(...group.map(rank));
    const textFile = isTreeFormat(INPUT_FORMATS[best])
      ? group.find((file) => formatOfFile(file) === "text")
      : undefined;
    // Trees, tokens and EDUs are made from a text, but Markdown and plain text may well be two texts.
    const worst = INPUT_FORMATS[best] === "markdown" ? INPUT_FORMATS.indexOf("text") : best;
    return group.filter((file) => rank(file) <= worst).map((file) => ({ file, textFile, versions: group }));
  });
}

/** The files of one kind that go with documents, such as their raw texts. */
export interface Companions {
  /** Every file that could go with some document. */
  readonly files: readonly string[];
  /** The best one for a document. It is an error if there is none, or if two are equally good. */
  find(id: string): string;
}

/** `path` itself, or in a folder the files that bear a document's name, in the order of `endings`. */
export function companionsAt(path: string, endings: readonly string[]): Companions {
  if (!isFolder(path)) return { files: [path], find: () => path };
  const rank = (file: string): number => endings.indexOf(extname(file).toLowerCase());
  const byKey = new Map<string, string[]>();
  const known = filesUnder(path).filter((file) => rank(file) >= 0 && !DRAWN_TREE.test(file));
  for (const file of known.sort((a, b) => rank(a) - rank(b))) {
    const key = documentKey(stemOf(file));
    if (!byKey.get(key)?.push(file)) byKey.set(key, [file]);
  }
  const refuse = (problem: string): never => {
    throw new InputError(problem, { file: path });
  };
  return {
    files: known,
    find(id) {
      const [best, second] = byKey.get(documentKey(id)) ?? [];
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
