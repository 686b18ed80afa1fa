import { existsSync, readdirSync, readFileSync } from "node:fs";
import { basename, join } from "node:path";
import { fileURLToPath } from "node:url";

export const SAMPLES = fileURLToPath(new URL("../corpora/samples", import.meta.url));

export interface BenchDocument {
  readonly id: string;
  readonly text: string;
  /** Its Penn Treebank trees, as the file has them. */
  readonly trees: string;
}

export interface Corpus {
  readonly folder: string;
  /** Never empty. */
  readonly documents: readonly BenchDocument[];
}

/** Reads every `X.txt`. Each must have its trees, because the yardstick reads them all and the words must be the same. */
export function readCorpus(folder: string): Corpus {
  const names = readdirSync(folder)
    .filter((name) => name.endsWith(".txt"))
    .sort();
  const documents = names.map((name) => {
    const id = basename(name, ".txt");
    const treeFile = [".ptb", ".mrg"].map((ending) => join(folder, id + ending)).find((file) => existsSync(file));
    if (!treeFile) throw new Error(`${join(folder, name)} has no ${id}.ptb or ${id}.mrg beside it.`);
    return { id, text: readFileSync(join(folder, name), "utf8"), trees: readFileSync(treeFile, "utf8") };
  });
  if (countWords(documents) === 0)
    throw new Error(`${folder} has no text. Give a folder of X.txt with X.ptb or X.mrg.`);
  return { folder, documents };
}

/** By white space, as the yardstick counts them. */
export function countWords(documents: readonly BenchDocument[]): number {
  return documents.reduce((sum, { text }) => sum + (text.match(/\S+/g)?.length ?? 0), 0);
}
