import { existsSync, readdirSync, readFileSync, statSync } from "node:fs";
import { basename, join, resolve } from "node:path";
import { fileURLToPath } from "node:url";

export const SAMPLES = fileURLToPath(new URL("../corpora/samples", import.meta.url));

export interface BenchDocument {
  readonly text: string;
  /** Its Penn Treebank trees, as the file has them. */
  readonly trees?: string;
}

export interface Corpus {
  readonly name: string;
  /** Never empty, and each has words. */
  readonly documents: readonly BenchDocument[];
}

/** JSON Lines, or a folder of `X.txt`, each perhaps with `X.ptb` or `X.mrg`. */
export function readCorpus(path: string): Corpus {
  const all = statSync(path).isDirectory() ? readFolder(path) : readRecords(path);
  const documents = all.filter(({ text }) => countWords(text) > 0);
  if (documents.length === 0) throw new Error(`${path} has no text. Give a folder of .txt files, or JSON Lines.`);
  return { name: basename(resolve(path)), documents };
}

function readFolder(folder: string): BenchDocument[] {
  const names = readdirSync(folder).filter((name) => name.endsWith(".txt"));
  return names.sort().map((name) => {
    const treeFile = [".ptb", ".mrg"].map((ending) => join(folder, basename(name, ".txt") + ending)).find(existsSync);
    // A raw Wall Street Journal file opens with a mark that is not text.
    const text = readFileSync(join(folder, name), "utf8").replace(/^\s*\.START\b/, "");
    return { text: text.trim(), trees: treeFile && readFileSync(treeFile, "utf8") };
  });
}

function readRecords(file: string): BenchDocument[] {
  const lines = readFileSync(file, "utf8").match(/^.*\S.*$/gm) ?? [];
  return lines.map((line) => ({ text: (JSON.parse(line) as Partial<BenchDocument>).text ?? "" }));
}

/** By white space, as the yardstick counts them. */
export function countWords(...texts: readonly string[]): number {
  return texts.reduce((sum, text) => sum + (text.match(/\S+/g)?.length ?? 0), 0);
}

/** The first documents that reach so many words, starting over where they run out. */
export function take(documents: readonly BenchDocument[], words: number): BenchDocument[] {
  const taken: BenchDocument[] = [];
  for (let left = words; left > 0;) {
    const document = documents[taken.length % documents.length];
    taken.push(document);
    left -= countWords(document.text);
  }
  return taken;
}

/** Consecutive stretches of the documents, each of exactly so many words, with their paragraph breaks. */
export function stretches(documents: readonly BenchDocument[], count: number, words: number): string[] {
  const spaced = take(documents, count * words).flatMap(({ text }) => `${text}\n\n`.match(/\S+\s+/g) ?? []);
  return Array.from({ length: count }, (_, i) => spaced.slice(i * words, (i + 1) * words).join(""));
}

const PARAGRAPH_WORDS = 80;
const ARTICLE_WORDS = 800;

export function typicalParagraph(documents: readonly BenchDocument[]): string {
  return nearest(
    documents.flatMap(({ text }) => text.split(/\n\s*\n/)),
    PARAGRAPH_WORDS,
  );
}

export function typicalArticle(documents: readonly BenchDocument[]): string {
  return nearest(
    documents.map(({ text }) => text),
    ARTICLE_WORDS,
  );
}

function nearest(texts: readonly string[], words: number): string {
  const distances = texts.map((text) => Math.abs(countWords(text) - words));
  return texts[distances.reduce((best, distance, i) => (distance < distances[best] ? i : best), 0)];
}
