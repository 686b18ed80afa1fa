import type { Analysis, Edu } from "./document/analysis.js";
import type { Document } from "./document/document.js";
import { checkChoice, InputError } from "./document/input-error.js";
import { LIMITS, refuseLargeSearch } from "./document/limits.js";
import { loadRelationSets } from "./formats/relation-sets.js";
import type { Source } from "./formats/source.js";
import { loadGrammar } from "./grammar/grammar.js";
import { loadModel } from "./load-model.js";
import { gatherEvidence } from "./parsing/discourse.js";
import { parseUnits } from "./parsing/parse-units.js";
import { parseSentences } from "./parsing/sentence-units.js";
import { readDocument } from "./read-document.js";
import type { ReadOptions } from "./read-document.js";
import { givenSegments } from "./segmentation/given-edus.js";
import { grammarSplitter, segmentDocument } from "./segmentation/segmenter.js";
import type { Segmentation } from "./segmentation/segmenter.js";

export const DEFAULT_MODEL = "fast";

/** A string is plain text. */
export type Input = string | Source | Document;

export interface LoadOptions {
  /** A folder of grammar files that replace the built-in ones. */
  readonly grammar?: string;
  /** How many threads the accurate model's encoder runs on. Default: one a core, up to 4. */
  readonly threads?: number;
}

export interface SegmentOptions extends ReadOptions {
  /** The texts of the EDUs, in order, to use and not to find. */
  readonly edus?: readonly string[];
  /** Whether to say why each boundary and relation was chosen. */
  readonly explain?: boolean;
}

export interface ParseOptions extends SegmentOptions {
  /** How many paths the search keeps. Default: 10. */
  readonly beam?: number;
  /** How many trees to give, best first. Default: 1. */
  readonly trees?: number;
  /** With `sentences`, the leaves are whole sentences. Default: `edus`. */
  readonly units?: "edus" | "sentences";
  /** The relation set to map the model's own into. */
  readonly relations?: string;
}

export interface Parser {
  /** The name of the model's own relation set, where that is a known one. */
  readonly relationSet: string | undefined;
  /** Finds tokens, sentences, syntax trees and blocks. */
  read(input: Input, options?: ReadOptions): Promise<Document>;
  segment(input: Input, options?: SegmentOptions): Promise<Edu[]>;
  parse(input: Input, options?: ParseOptions): Promise<Analysis>;
}

/** `name` is `fast`, `accurate`, `rules`, or the path of a trained model. */
export async function loadParser(
  name: string = DEFAULT_MODEL,
  { grammar: folder, threads }: LoadOptions = {},
): Promise<Parser> {
  const grammar = loadGrammar(folder);
  const model = await loadModel(name, grammar, threads);
  const split = grammarSplitter(grammar);

  const read = async (input: Input, options: ReadOptions = {}): Promise<Document> =>
    isDocument(input) ? input : readDocument(input, { sentenceEvidence: model.sentenceEvidence, ...options });

  const segment = async (input: Input, options: SegmentOptions): Promise<Segmentation> => {
    const document = await read(input, options);
    const splits = document.sentences.map(split);
    const given = options.edus ?? document.givenEdus?.map(({ start, end }) => document.text.slice(start, end));
    if (given) return { document, splits, segments: givenSegments(document, given) };
    return segmentDocument(document, splits, await model.boundaryChooser(document), options.explain ?? false);
  };

  return {
    relationSet: model.relationSet,
    read,
    segment: async (input, options = {}) => edusOf(await segment(input, options)),
    async parse(input, options = {}) {
      const { beam = 10, trees: count = 1, explain = false, relations } = options;
      checkCount("beam", beam, LIMITS.beam);
      checkCount("trees", count, LIMITS.trees);
      checkChoice("units", options.units, ["edus", "sentences"]);
      const segmentation = await segment(input, options);
      refuseLargeSearch(segmentation.segments.length, beam, count);
      const discourse = gatherEvidence(segmentation, grammar);
      const recognizer = await model.recognizer(discourse);
      const search = { beam, trees: count, explain };
      const { edus, trees } =
        options.units === "sentences"
          ? parseSentences(discourse, recognizer, search)
          : { edus: edusOf(segmentation), trees: parseUnits(discourse.levels, recognizer, search) };
      const { id, text } = segmentation.document;
      const { relationSet, inventory } = model;
      if (relations === undefined) return { id, text, edus, trees, ...(inventory ? { inventory } : { relationSet }) };
      const sets = loadRelationSets(folder);
      const mapped = trees.map((tree) => sets.mapTree(tree, relationSet ?? name, relations));
      return { id, text, edus, trees: mapped, relationSet: relations };
    },
  };
}

function isDocument(input: Input): input is Document {
  return typeof input === "object" && input !== null && "tokens" in input;
}

function edusOf({ segments }: Segmentation): Edu[] {
  return segments.map(({ start, end, text, rule }) =>
    rule === undefined ? { start, end, text } : { start, end, text, rule },
  );
}

function checkCount(name: string, value: number, most: number): void {
  if (Number.isInteger(value) && value >= 1 && value <= most) return;
  throw new InputError(`${name} is a whole number from 1 to ${most}, not ${value}.`);
}
