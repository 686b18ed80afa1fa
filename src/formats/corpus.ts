/** Finds the documents of an RST corpus on disk, in the layouts that corpora come in. */
import { existsSync } from "node:fs";
import { basename, dirname, extname, join } from "node:path";
import sortBy from "lodash/sortBy.js";
import { globSync } from "tinyglobby";
import { describe, InputError } from "../document/input-error.js";
import type { Warn } from "../document/input-error.js";
import { ANALYSIS_ENDINGS, isStray } from "./analysis-files.js";
import type { AnalysisFormat } from "./analysis-formats.js";
import { documentKey, TREEBANK_NAMES } from "./document-key.js";
import { readText, stemOf } from "./files.js";
import { filesUnder, isFolder } from "./inputs.js";
import type { Sieve } from "./inputs.js";

/** `test2` is GUM's out-of-domain set. `double` holds the RST-DT's second annotations of some of its texts. */
export const SPLITS = ["train", "dev", "test", "test2", "double"] as const;
export type Split = (typeof SPLITS)[number];

export interface CorpusEntry {
  readonly id: string;
  /** Absent in a corpus that has no splits. */
  readonly split?: Split;
  readonly treeFile: string;
  readonly syntaxFile?: string;
  /** The raw text, or in GUM the CoNLL-U file that quotes it. */
  readonly textFile?: string;
}

export interface CorpusOptions {
  /** A folder that holds the syntax trees, at any depth. They come before those beside the RST trees. */
  readonly syntax?: string;
  /** Default: every split but `double`, which repeats texts of the others. */
  readonly split?: Split;
}

const SYNTAX_ENDINGS: readonly string[] = [".mrg", ".ptb", ".tree"];
/** The RST-DT's raw texts are `wsj_NNNN.out` and, with no ending, `fileN`. */
const TEXT_ENDINGS: readonly string[] = [".txt", ".out", ""];
const SPLIT_FOLDERS: ReadonlyMap<string, Split> = new Map([
  ["train", "train"],
  ["training", "train"],
  ["dev", "dev"],
  ["test", "test"],
  ["test2", "test2"],
  ["double", "double"],
]);
const GUM_TREE_FOLDERS: readonly string[] = ["rst/lisp_nary", "rst/rstweb", "rst/lisp_binary"];
const RSTDT_MAIN = "RSTtrees-WSJ-main-1.0";
const RSTDT_DOUBLE = "RSTtrees-WSJ-double-1.0";

/** The documents at a path, which may also be one file of trees, sorted by split and id. Never empty. */
export function findCorpus(path: string, { syntax, split }: CorpusOptions = {}): CorpusEntry[] {
  const all = findEntries(path);
  const entries = all.filter((entry) => (split ? entry.split === split : entry.split !== "double"));
  if (all.length === 0) {
    throw new InputError(
      `no documents found. Looked here for ${ANALYSIS_ENDINGS.join(", ")} files, for train, dev and test folders ` +
        `of them, for GUM's splits.md, and for the RST-DT's ${RSTDT_MAIN}. Give the folder of the RST trees as ` +
        "the corpus, and that of the syntax trees as --syntax.",
      { file: path },
    );
  }
  if (entries.length === 0) {
    const splits = splitsOf(all);
    const remedy = splits.length > 0 ? `Choose from: ${splits.join(", ")}.` : "It has no splits: leave --split out.";
    throw new InputError(`this corpus has no ${split ?? "main"} split. ${remedy}`, { file: path });
  }
  return syntax === undefined ? entries : withSyntax(entries, syntax);
}

/** None for a flat folder. */
export function corpusSplits(path: string): Split[] {
  return splitsOf(findEntries(path));
}

export function holdsCorpus(path: string): boolean {
  if (!existsSync(path)) return false;
  return isFolder(path) ? findEntries(path).length > 0 : ANALYSIS_ENDINGS.includes(extname(path).toLowerCase());
}

/** The file itself, or one file of trees for each document in a folder and its subfolders. */
export function findTreeFiles(
  path: string,
  format?: AnalysisFormat,
  warn?: Warn,
  sieve: Sieve = (files) => files,
): string[] {
  if (!isFolder(path)) return [path];
  const endings = format ? [`.${format}`] : ANALYSIS_ENDINGS;
  const rank = (file: string): number => endings.indexOf(extname(file).toLowerCase());
  const found = sieve(filesUnder(path, warn).filter((file) => rank(file) >= 0));
  const known = sortBy(found.filter((file) => !isStray(file)).sort(), rank);
  if (known.length === 0) throw new InputError(`found no ${endings.join(", ")} file in this folder.`, { file: path });
  const stems = (file: string): string => join(dirname(file), stemOf(file));
  const first = new Map(known.toReversed().map((file) => [stems(file), file]));
  const skipped = known.filter((file) => first.get(stems(file)) !== file);
  if (skipped.length > 0) {
    const problem = `skipped (${skipped.length} in all): a file of the same name is read instead. Choose with --from.`;
    warn?.(describe(problem, { file: skipped[0] }));
  }
  return [...first.values()].sort();
}

function splitsOf(entries: readonly CorpusEntry[]): Split[] {
  return SPLITS.filter((split) => entries.some((entry) => entry.split === split));
}

function findEntries(path: string): CorpusEntry[] {
  if (!isFolder(path)) return withNeighbours([path], dirname(path));
  for (const layout of [gumLayout, splitLayout, flatLayout, rstdtLayout]) {
    const entries = layout(path);
    if (entries.length > 0) return sortBy(entries, [(entry) => SPLITS.indexOf(entry.split ?? "train"), "id"]);
  }
  return [];
}

function flatLayout(folder: string): CorpusEntry[] {
  return withNeighbours([...filesByKey(folder, ANALYSIS_ENDINGS).values()], folder);
}

function splitLayout(folder: string): CorpusEntry[] {
  return subfolders(folder, "*").flatMap((subfolder) => {
    const split = SPLIT_FOLDERS.get(basename(subfolder).toLowerCase());
    return split ? flatLayout(subfolder).map((entry) => ({ ...entry, split })) : [];
  });
}

/** The path is the LDC's folder, or any folder on the way from it to the main trees. */
function rstdtLayout(folder: string): CorpusEntry[] {
  const main = subfolders(folder, `{,*/,*/*/}${RSTDT_MAIN}`).at(0);
  if (main === undefined) return [];
  const double = flatLayout(join(dirname(main), RSTDT_DOUBLE));
  return [...splitLayout(main), ...double.map((entry): CorpusEntry => ({ ...entry, split: "double" }))];
}

/** `splits.md` lists the documents as items under a heading for each split. */
function gumLayout(folder: string): CorpusEntry[] {
  const listing = join(folder, "splits.md");
  if (!existsSync(listing)) return [];
  const trees = GUM_TREE_FOLDERS.map((subfolder) => filesByKey(join(folder, subfolder), ANALYSIS_ENDINGS));
  const syntax = filesByKey(join(folder, "const"), SYNTAX_ENDINGS);
  const texts = filesByKey(join(folder, "dep"), [".conllu"]);
  const entries: CorpusEntry[] = [];
  let split: Split | undefined;
  for (const [, mark, name] of readText(listing).matchAll(/^[ \t]*(#+|[*-])[ \t]+(\S+)/gm)) {
    const key = documentKey(name);
    const treeFile = trees.find((files) => files.has(key))?.get(key);
    if (mark.startsWith("#")) split = SPLIT_FOLDERS.get(key);
    else if (split && treeFile) {
      entries.push({ id: stemOf(treeFile), split, treeFile, syntaxFile: syntax.get(key), textFile: texts.get(key) });
    }
  }
  return entries;
}

function withNeighbours(treeFiles: readonly string[], folder: string): CorpusEntry[] {
  const syntax = filesByKey(folder, SYNTAX_ENDINGS);
  const texts = filesByKey(folder, TEXT_ENDINGS);
  return treeFiles.map((treeFile) => {
    const id = stemOf(treeFile);
    return { id, treeFile, syntaxFile: syntax.get(documentKey(id)), textFile: texts.get(documentKey(id)) };
  });
}

function withSyntax(entries: readonly CorpusEntry[], path: string): CorpusEntry[] {
  if (!isFolder(path)) {
    if (entries.length === 1) return [{ ...entries[0], syntaxFile: path }];
    throw new InputError(`one file cannot serve ${entries.length} documents. Give --syntax a folder.`, { file: path });
  }
  const syntax = filesByKey(path, SYNTAX_ENDINGS, "**/*");
  const texts = filesByKey(path, [".txt"], "**/*");
  if (!entries.some(({ id }) => syntax.has(documentKey(id)))) {
    const names = SYNTAX_ENDINGS.map((ending) => (TREEBANK_NAMES.get(entries[0].id) ?? entries[0].id) + ending);
    throw new InputError(
      `no document has its syntax trees here. Looked at every depth for files such as ${names.join(", ")}. ` +
        "Give --syntax the folder of the Penn Treebank trees.",
      { file: path },
    );
  }
  return entries.map((entry) => ({
    ...entry,
    syntaxFile: syntax.get(documentKey(entry.id)) ?? entry.syntaxFile,
    textFile: entry.textFile ?? texts.get(documentKey(entry.id)),
  }));
}

/** A folder's files with these endings, by document. Of several, the one with the earliest ending is kept. */
function filesByKey(folder: string, endings: readonly string[], pattern = "*"): Map<string, string> {
  const rank = (file: string): number => endings.indexOf(extname(file).toLowerCase());
  const found = globSync(pattern, { cwd: folder, expandDirectories: false }).filter((file) => rank(file) >= 0);
  const files = new Map<string, string>();
  for (const file of sortBy(found.sort(), rank)) {
    const key = documentKey(stemOf(file));
    if (!files.has(key) && !isStray(join(folder, file))) files.set(key, join(folder, file));
  }
  return files;
}

function subfolders(folder: string, pattern: string): string[] {
  const found = globSync(pattern, { cwd: folder, onlyDirectories: true, expandDirectories: false, deep: 3 });
  return found.sort().map((subfolder) => join(folder, subfolder));
}
