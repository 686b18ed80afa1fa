import type { Analysis } from "./document/analysis.js";
import type { Document } from "./document/document.js";
import { readAnalysisFile } from "./formats/analysis-files.js";
import type { AnalysisFileOptions } from "./formats/analysis-files.js";
import type { CorpusEntry } from "./formats/corpus.js";
import { readText } from "./formats/files.js";
import { formatOfFile } from "./formats/source.js";
import type { Source } from "./formats/source.js";
import { readDocument } from "./read-document.js";

export interface CorpusReadOptions extends AnalysisFileOptions {
  /** With `text`, the syntax trees are ignored. An entry that has none starts from its text anyway. */
  readonly from?: "text" | "ptb";
}

/** A document of a corpus. The two texts may be spelt and spaced differently, so their offsets do not compare. */
export interface CorpusDocument {
  readonly gold: Analysis;
  /** What a parser is given. Absent where the entry's words are masked. */
  readonly document?: Document;
}

export async function readCorpusEntry(entry: CorpusEntry, options: CorpusReadOptions = {}): Promise<CorpusDocument> {
  const gold = await readAnalysisFile(entry.treeFile, options);
  if (isMasked(gold)) return { gold };
  return { gold, document: await readDocument(corpusSource(entry, gold, options), { warn: options.warn }) };
}

/** Where the entry has no raw text, the text of its EDUs stands in. */
export function corpusSource(entry: CorpusEntry, gold: Analysis, options: CorpusReadOptions = {}): Source {
  const { id, treeFile, syntaxFile } = entry;
  const text = (entry.textFile === undefined ? "" : readRawText(entry.textFile, options)) || gold.text;
  const textFile = entry.textFile ?? treeFile;
  if (syntaxFile === undefined || options.from === "text") return { id, format: "text", content: text, file: textFile };
  const format = formatOfFile(syntaxFile) === "prd" ? "prd" : "ptb";
  return { id, format, content: readText(syntaxFile, options), text, file: syntaxFile, textFile };
}

/** GUM withholds the words of its Reddit documents, and puts underscores in their place. */
export function isMasked({ text }: Analysis): boolean {
  return text.includes("_") && !/[\p{L}\p{N}]/u.test(text);
}

/** A stray byte costs no document: some raw Wall Street Journal files are Latin-1 among ASCII ones. */
function readRawText(file: string, options: AnalysisFileOptions): string {
  const text = readText(file, { tolerate: options.warn, ...options });
  return formatOfFile(file) === "conllu" ? quotedText(text) : text;
}

/** The sentences and paragraphs that a CoNLL-U file's comments quote. */
function quotedText(conllu: string): string {
  const comments = conllu.matchAll(/^# (?:newpar\b(?!_)|text = (.*))/gm);
  const pieces = Array.from(comments, ([, sentence]) => (sentence === undefined ? "\n\n" : `${sentence} `));
  return pieces.join("").replaceAll(" \n", "\n").trim();
}
