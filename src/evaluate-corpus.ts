import type { Document } from "./document/document.js";
import { describe, InputError, inFile } from "./document/input-error.js";
import type { Warn } from "./document/input-error.js";
import { DEFAULT_BOOTSTRAP } from "./evaluation/bootstrap.js";
import { describeConventions } from "./evaluation/conventions.js";
import type { Evaluation, SystemResult } from "./evaluation/evaluation.js";
import { placeSentences, placeTree } from "./evaluation/positions.js";
import type { PlacedTree } from "./evaluation/positions.js";
import { compareSystems, scoreSystem } from "./evaluation/scores.js";
import type { DocumentPair } from "./evaluation/scores.js";
import { parserSystem, storedSystem } from "./evaluation/systems.js";
import type { System } from "./evaluation/systems.js";
import { readAnalysisFile } from "./formats/analysis-files.js";
import { corpusSplits, findCorpus, holdsCorpus } from "./formats/corpus.js";
import type { CorpusEntry, Split } from "./formats/corpus.js";
import { documentKey } from "./formats/document-key.js";
import { loadRelationSets } from "./formats/relation-sets.js";
import type { Source } from "./formats/source.js";
import { corpusSource, isMasked } from "./read-corpus.js";
import { readDocument } from "./read-document.js";

/** Give at most one of `predicted`, `agreement` and `model`. With none, the default model is scored. */
export interface EvaluateOptions {
  /** A folder of trees to score, or one file. */
  readonly predicted?: string;
  /** A second annotation of the same texts; `true` takes the corpus's own `double` split. */
  readonly agreement?: string | true;
  readonly model?: string;
  /** A second folder of trees, or else a second model, to compare with by a paired bootstrap. */
  readonly against?: string;
  /** The folder of the syntax trees, if they are not beside the gold trees. */
  readonly syntax?: string;
  /** With `text`, models start from the raw text. They do so anyway for a document without syntax trees. */
  readonly from?: "text" | "ptb";
  /** Default: `test` where the corpus has it, except for agreement; otherwise `all`. */
  readonly split?: Split | "all";
  /** For models: give them the gold segmentation. */
  readonly goldEdus?: boolean;
  readonly beam?: number;
  readonly grammar?: string;
  /** Parseval compares the gold corpus's own labels, and not their classes. */
  readonly fine?: boolean;
  /** With `false`, Parseval takes predictions in another relation set as they stand. */
  readonly map?: boolean;
  readonly samples?: number;
  readonly seed?: number;
  readonly encoding?: string;
  readonly warn?: Warn;
  /** If given, a document that cannot be scored is reported here and left out. Otherwise its error is thrown. */
  readonly fail?: (error: unknown) => void;
}

/** Scores a model, a folder of trees or a second annotation against the gold trees at a path. */
export async function evaluateCorpus(corpus: string, options: EvaluateOptions = {}): Promise<Evaluation> {
  const { agreement, against, warn, samples = DEFAULT_BOOTSTRAP.samples, seed = DEFAULT_BOOTSTRAP.seed } = options;
  const sets = loadRelationSets(options.grammar);
  const split = chooseSplit(corpus, options);
  const found = findCorpus(corpus, { syntax: options.syntax, split });
  const systems = [await firstSystem(corpus, found, options)];
  if (against !== undefined) {
    systems.push(holdsCorpus(against) ? stored(against, corpus, found, options) : await model(against, options));
  }
  for (const { fileOf, absence } of systems) {
    if (found.some(fileOf)) continue;
    const documents = `the ${split ? `${split} ` : ""}documents, such as ${found[0].id}`;
    throw new InputError(`for ${documents}: ${absence}`, { file: corpus });
  }
  // The double split annotates a part of the corpus on purpose, so the rest is not missing from it.
  const entries = agreement === true ? found.filter(systems[0].fileOf) : found;
  const { rows, leftOut } = await pairEntries(entries, systems, options);
  if (rows.length === 0) throw new InputError("no document could be scored. See the messages above.", { file: corpus });

  const [first, second] = systems.map(({ description }, index): SystemResult => {
    const pairs = rows.map((row) => row[index]);
    const scores = scoreSystem(pairs, { sets, warn, fine: options.fine, map: options.map });
    return { system: description, conventions: describeConventions(description, scores), ...scores };
  });
  return {
    version: 1,
    corpus,
    split: split ?? null,
    documents: rows.length,
    leftOut,
    ...first,
    ...(second && {
      comparison: { ...second, samples, seed, differences: compareSystems(first, second, { samples, seed }) },
    }),
  };
}

function chooseSplit(corpus: string, { split, agreement }: EvaluateOptions): Split | undefined {
  if (split !== undefined) return split === "all" ? undefined : split;
  return agreement === undefined && corpusSplits(corpus).includes("test") ? "test" : undefined;
}

async function firstSystem(corpus: string, gold: readonly CorpusEntry[], options: EvaluateOptions): Promise<System> {
  const { predicted, agreement } = options;
  if ([predicted, agreement, options.model].filter((choice) => choice !== undefined).length > 1) {
    throw new InputError("give only one of predicted, agreement and model. To compare two systems, use against.");
  }
  if (agreement === true) {
    if (!corpusSplits(corpus).includes("double")) {
      throw new InputError("it holds no second annotation. Name that folder: --agreement DIR.", { file: corpus });
    }
    return storedSystem(
      { kind: "annotation", name: "the double split" },
      findCorpus(corpus, { split: "double" }),
      options,
    );
  }
  const path = predicted ?? agreement;
  return path === undefined ? model(options.model, options) : stored(path, corpus, gold, options);
}

function stored(path: string, corpus: string, gold: readonly CorpusEntry[], options: EvaluateOptions): System {
  const kind = path === options.agreement ? "annotation" : "predictions";
  const entries = findCorpus(path);
  // Two files that the user names belong together, whatever their names.
  if (entries[0].treeFile === path && gold[0].treeFile === corpus) entries[0] = { ...entries[0], id: gold[0].id };
  if (kind === "annotation") {
    const known = new Set(findCorpus(corpus).map(({ id }) => documentKey(id)));
    for (const { treeFile } of entries.filter(({ id }) => !known.has(documentKey(id)))) {
      options.warn?.(describe(`left out: no tree of the same name is in ${corpus}.`, { file: treeFile }));
    }
  }
  return storedSystem({ kind, name: path }, entries, options);
}

async function model(name: string | undefined, options: EvaluateOptions): Promise<System> {
  const { grammar, beam, goldEdus = false, warn } = options;
  const { DEFAULT_MODEL, loadParser } = await import("./parser.js");
  const parser = await loadParser(name, { grammar });
  const description = {
    kind: "model",
    name: name ?? DEFAULT_MODEL,
    goldEdus,
    ...(options.from === "text" && { fromText: true as const }),
  } as const;
  return parserSystem(
    description,
    (source) => parser.read(source, { warn }),
    (document, edus) => parser.parse(document, { beam, edus }),
  );
}

/** A row holds a document's pair for each system. A document that one system lacks is left out for all. */
async function pairEntries(
  entries: readonly CorpusEntry[],
  systems: readonly System[],
  options: EvaluateOptions,
): Promise<{ rows: DocumentPair[][]; leftOut: Evaluation["leftOut"] }> {
  const rows: DocumentPair[][] = [];
  const leftOut: { id: string; reason: string }[] = [];
  for (const entry of entries) {
    try {
      const row = await pairEntry(entry, systems, options);
      if (typeof row === "string") {
        options.warn?.(describe(`left out: ${row}`, { file: entry.treeFile }));
        leftOut.push({ id: entry.id, reason: row });
      } else {
        rows.push(row);
      }
    } catch (error) {
      if (!options.fail) throw error;
      options.fail(error);
      leftOut.push({ id: entry.id, reason: error instanceof Error ? error.message : String(error) });
    }
  }
  return { rows, leftOut };
}

/** A string says why the entry is left out, where that is nobody's fault. */
async function pairEntry(
  entry: CorpusEntry,
  systems: readonly System[],
  { encoding, from, warn }: EvaluateOptions,
): Promise<DocumentPair[] | string> {
  const gold = await readAnalysisFile(entry.treeFile, { encoding, warn });
  if (isMasked(gold)) return "its words are withheld. GUM's get_text.py restores them.";
  const place = <T>(file: string, locate: (warn: Warn) => T): T =>
    inFile(file, () => locate((message) => warn?.(describe(message, { file }))));
  const source = (from?: "text"): Source => corpusSource(entry, gold, { encoding, from, warn });
  const treebank = entry.syntaxFile === undefined ? undefined : await readDocument(source(), { warn });
  const input = (): Source | Document => (treebank && from !== "text" ? treebank : source("text"));

  // Levels 1 to 4 take their sentences from the syntax trees, or else from the first model.
  let sentenced = treebank;
  const predictions: PlacedTree[] = [];
  for (const { description, fileOf, absence, analyse } of systems) {
    const file = fileOf(entry);
    if (file === undefined && description.kind === "annotation") return absence;
    if (file === undefined) throw new InputError(absence, { file: entry.treeFile });
    const { analysis, document } = await analyse(file, gold, input);
    sentenced ??= document;
    // A model's text is the document's, whose differences are reported with its sentences.
    predictions.push(place(file, (warn) => placeTree(analysis, gold, document ? undefined : warn)));
  }
  const sentenceFile = entry.textFile ?? entry.syntaxFile ?? entry.treeFile;
  const sentences = place(sentenceFile, (warn) => sentenced && placeSentences(sentenced, gold, warn));
  const goldTree = placeTree(gold, gold);
  return predictions.map((predicted) => ({ id: entry.id, gold: goldTree, predicted, sentences }));
}
