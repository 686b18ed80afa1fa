/** What can be scored against a corpus: a parser, a folder of trees, or a second annotation. */
import type { Analysis } from "../document/analysis.js";
import type { Document } from "../document/document.js";
import { readAnalysisFile } from "../formats/analysis-files.js";
import type { AnalysisFileOptions } from "../formats/analysis-files.js";
import type { CorpusEntry } from "../formats/corpus.js";
import { documentKey } from "../formats/document-key.js";
import type { Source } from "../formats/source.js";
import type { SystemDescription } from "./evaluation.js";

export interface System {
  readonly description: SystemDescription;
  /** The file from which it gets its analysis of an entry, if there is one. */
  readonly fileOf: (entry: CorpusEntry) => string | undefined;
  /** What is wrong when there is none. */
  readonly absence: string;
  /** `input` gives what a parser starts from. */
  readonly analyse: (file: string, gold: Analysis, input: () => Source | Document) => Promise<SystemOutput>;
}

export interface SystemOutput {
  readonly analysis: Analysis;
  /** For a parser: the document as it read it. */
  readonly document?: Document;
}

/** Trees on disk, paired with the gold ones by name. */
export function storedSystem(
  description: SystemDescription,
  stored: readonly CorpusEntry[],
  options: AnalysisFileOptions,
): System {
  const files = new Map(stored.map(({ id, treeFile }) => [documentKey(id), treeFile]));
  return {
    description,
    fileOf: ({ id }) => files.get(documentKey(id)),
    absence: `no tree of the same name is in ${description.name}. Check the names there, and --split.`,
    analyse: async (file) => ({ analysis: await readAnalysisFile(file, options) }),
  };
}

/** A parser sees the gold analysis only as the texts of its EDUs, and only if the description says so. */
export function parserSystem(
  description: SystemDescription,
  read: (source: Source) => Promise<Document>,
  parse: (document: Document, edus?: readonly string[]) => Promise<Analysis>,
): System {
  return {
    description,
    fileOf: ({ syntaxFile, textFile, treeFile }) => syntaxFile ?? textFile ?? treeFile,
    absence: "it has no text.",
    analyse: async (_, gold, input) => {
      const given = input();
      const document = "tokens" in given ? given : await read(given);
      const edus = description.goldEdus ? gold.edus.map((edu) => edu.text) : undefined;
      return { analysis: await parse(document, edus), document };
    },
  };
}
