import type { Analysis, Edu } from "./document/analysis.js";
import type { Document } from "./document/document.js";
import { InputError } from "./document/input-error.js";
import { LIMITS } from "./document/limits.js";
import { loadRelationSets } from "./formats/relation-sets.js";
import type { Source } from "./formats/source.js";
import { loadGrammar } from "./grammar/grammar.js";
import { gatherEvidence } from "./parsing/discourse.js";
import { parseUnits } from "./parsing/parse-units.js";
import { rulesModel } from "./parsing/rules/rules-model.js";
import { readDocument } from "./read-document.js";
import type { ReadOptions } from "./read-document.js";
import { givenSegments } from "./segmentation/given-edus.js";
import { grammarSplitter, segmentDocument } from "./segmentation/segmenter.js";
import type { Segmentation } from "./segmentation/segmenter.js";

export type Input = Source | Document;

export interface LoadOptions {
  /** A folder of grammar files that replace the built-in ones. */
  readonly grammar?: string;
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
  /** The relation set to map the model's own into. */
  readonly relations?: string;
}

export interface Parser {
  /** The name of the model's own relation set, where that is a known one. */
  readonly relationSet: string | undefined;
  segment(input: Input, options?: SegmentOptions): Promise<Edu[]>;
  parse(input: Input, options?: ParseOptions): Promise<Analysis>;
}

export async function loadParser(name: string = "rules", { grammar: folder }: LoadOptions = {}): Promise<Parser> {
  if (name !== "rules") throw new InputError(`there is no model "${name}". Use rules.`);
  const grammar = loadGrammar(folder);
  const model = rulesModel(grammar);
  const split = grammarSplitter(grammar);

  const segment = async (input: Input, options: SegmentOptions): Promise<Segmentation> => {
    const document = "tokens" in input ? input : await readDocument(input, options);
    const splits = document.sentences.map(split);
    if (options.edus) return { document, splits, segments: givenSegments(document, options.edus) };
    return segmentDocument(document, splits, model.chooseBoundaries, options.explain ?? false);
  };

  return {
    relationSet: model.relationSet,
    segment: async (input, options = {}) => edusOf(await segment(input, options)),
    async parse(input, options = {}) {
      const { beam = 10, trees: count = 1, explain = false, relations } = options;
      checkCount("beam", beam, LIMITS.beam);
      checkCount("trees", count, LIMITS.trees);
      const segmentation = await segment(input, options);
      const discourse = gatherEvidence(segmentation, grammar);
      let trees = parseUnits(discourse.levels, model.recognizer(discourse), { beam, trees: count, explain });
      if (relations !== undefined) {
        trees = trees.map((tree) => loadRelationSets(folder).mapTree(tree, model.relationSet ?? name, relations));
      }
      const { id, text } = segmentation.document;
      return { id, text, edus: edusOf(segmentation), trees, relationSet: relations ?? model.relationSet };
    },
  };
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
