/** What can be scored against a corpus: a parser, a folder of trees, or a second annotation. */
import type { Analysis } from "../document/analysis.js";
import type { Document } from "../document/document.js";
import { InputError } from "../document/input-error.js";
import { readAnalysisFile } from "../formats/analysis-files.js";
import type { AnalysisFileOptions } from "../formats/analysis-files.js";
import type { CorpusEntry } from "../formats/corpus.js";
import { documentKey } from "../formats/document-key.js";
import type { SystemDescription } from "./evaluation.js";

export interface System {
  readonly description: SystemDescription;
  /** The file from which it gets its analysis of an entry, if there is one. */
  readonly fileOf: (entry: CorpusEntry) => string | undefined;
  /** What is wrong when there is none. */
  readonly absence: string;
  readonly analyse: (file: string, gold: Analysis, document?: Document) => Promise<Analysis>;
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
    analyse: (file) => readAnalysisFile(file, options),
  };
}

/** A parser sees the gold analysis only as the texts of its EDUs, and only if the description says so. */
export function parserSystem(
  description: SystemDescription,
  parse: (document: Document, edus?: readonly string[]) => Promise<Analysis>,
): System {
  const absence =
    "no syntax trees to parse. Put NAME.mrg or NAME.ptb beside NAME.dis, or give their folder as --syntax.";
  return {
    description,
    fileOf: ({ syntaxFile }) => syntaxFile,
    absence,
    analyse: async (file, gold, document) => {
      if (!document) throw new InputError(absence, { file });
      return parse(document, description.goldEdus ? gold.edus.map((edu) => edu.text) : undefined);
    },
  };
}
