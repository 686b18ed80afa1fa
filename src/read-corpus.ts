import type { Analysis } from "./document/analysis.js";
import type { Document } from "./document/document.js";
import { readAnalysisFile } from "./formats/analysis-files.js";
import type { AnalysisFileOptions } from "./formats/analysis-files.js";
import type { CorpusEntry } from "./formats/corpus.js";
import { readText } from "./formats/files.js";
import { readDocument } from "./read-document.js";

/** A document of a corpus. The two texts may be spelt and spaced differently, so their offsets do not compare. */
export interface CorpusDocument {
  readonly gold: Analysis;
  /** What a parser is given. Absent where the entry has no syntax trees, or its words are masked. */
  readonly document?: Document;
}

/** Where the entry has no raw text, the text of its EDUs stands in. */
export async function readCorpusEntry(entry: CorpusEntry, options: AnalysisFileOptions = {}): Promise<CorpusDocument> {
  const { id, treeFile, syntaxFile, textFile } = entry;
  const gold = await readAnalysisFile(treeFile, options);
  if (syntaxFile === undefined || isMasked(gold)) return { gold };
  const content = readText(syntaxFile, options);
  const text = (textFile === undefined ? "" : readRawText(textFile, options)) || gold.text;
  const source = { id, format: "ptb", content, text, file: syntaxFile, textFile: textFile ?? treeFile } as const;
  return { gold, document: await readDocument(source, { warn: options.warn }) };
}

/** GUM withholds the words of its Reddit documents, and puts underscores in their place. */
export function isMasked({ text }: Analysis): boolean {
  return text.includes("_") && !/[\p{L}\p{N}]/u.test(text);
}

/** A stray byte costs no document: some raw Wall Street Journal files are Latin-1 among ASCII ones. */
function readRawText(file: string, options: AnalysisFileOptions): string {
  const text = readText(file, { tolerate: options.warn, ...options });
  return /\.conllu$/i.test(file) ? quotedText(text) : text;
}

/** The sentences and paragraphs that a CoNLL-U file's comments quote. */
function quotedText(conllu: string): string {
  const comments = conllu.matchAll(/^# (?:newpar\b(?!_)|text = (.*))/gm);
  const pieces = Array.from(comments, ([, sentence]) => (sentence === undefined ? "\n\n" : `${sentence} `));
  return pieces.join("").replaceAll(" \n", "\n").trim();
}
