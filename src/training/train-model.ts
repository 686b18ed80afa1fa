import { basename, resolve } from "node:path";
import { InputError } from "../document/input-error.js";
import { findRelation } from "../document/relation-set.js";
import type { RelationSets } from "../document/relation-set.js";
import { findCorpus } from "../formats/corpus.js";
import { loadRelationSets } from "../formats/relation-sets.js";
import { loadGrammar } from "../grammar/grammar.js";
import { encodeModel } from "../learning/model-file.js";
import type { Network } from "../learning/network.js";
import { trainNetwork } from "../learning/trainer.js";
import type { OnEpoch, Schedule } from "../learning/trainer.js";
import { collectLabels } from "../parsing/learned/labels.js";
import { DISCOURSE_MODEL_KIND, learnedModel } from "../parsing/learned/learned-model.js";
import type { About } from "../parsing/learned/learned-model.js";
import { UNCALIBRATED } from "../parsing/learned/learned-recognizer.js";
import { trainLabeller, trainMerger } from "../parsing/learned/pair-training.js";
import { boundaryExamples } from "../segmentation/learned-boundaries.js";
import { calibrate } from "./calibration.js";
import { findParts, readLessons } from "./lessons.js";
import type { CorpusLesson, LessonOptions } from "./lessons.js";

export interface TrainOptions extends LessonOptions {
  /** A folder of second syntax trees for the training documents, to learn from as well as the first. */
  readonly extraSyntax?: string;
  readonly grammar?: string;
  readonly seed?: number;
}

export interface TrainedModel {
  /** The model file, which `loadParser` takes by its path. */
  readonly bytes: Uint8Array;
  readonly about: About;
}

const SEGMENTER: Schedule = {
  width: 96,
  choices: [1],
  rate: 0.08,
  caution: 0.3,
  firstBias: 0.7,
  featureDropout: 0.45,
  rareDropout: 0.6,
  unitDropout: 0.25,
  epochs: 12,
  leastCount: 2,
  mostFeatures: 12_000,
};

const SCREEN: Schedule = {
  ...SEGMENTER,
  width: 8,
  rate: 0.2,
  featureDropout: 0,
  rareDropout: 0.3,
  unitDropout: 0,
  epochs: 3,
  mostFeatures: 4000,
};

/** Learns a segmenter, a merge scorer and a labeller from any corpus that `evaluateCorpus` reads. */
export async function trainModel(corpus: string, options: TrainOptions = {}): Promise<TrainedModel> {
  const { seed = 1, extraSyntax, progress } = options;
  const grammar = loadGrammar(options.grammar);
  const sets = loadRelationSets(options.grammar);
  const parts = findParts(corpus, options);
  const given = await readLessons(parts.train, grammar, "reading the corpus", options);
  if (!given.some(({ joins }) => joins.length > 0)) {
    throw new InputError("found no relation to learn from. Give trees of two or more EDUs.", { file: corpus });
  }
  const files = new Set(parts.train.map(({ treeFile }) => treeFile));
  const extra =
    extraSyntax === undefined
      ? []
      : findCorpus(corpus, { syntax: extraSyntax }).filter(({ treeFile }) => files.has(treeFile));
  const { lessons, relationSet } = withKnownNames(
    [...given, ...(await readLessons(extra, grammar, "reading the second syntax trees", options))],
    sets,
  );
  const dev = await readLessons(parts.dev, grammar, "reading the development set", options);

  const classOf = (relation: string): string =>
    relationSet ? sets.mapRelation(relation, relationSet, sets.coarse(relationSet)) : relation;
  const labels = collectLabels(
    lessons.flatMap(({ joins }) => joins.map(({ gold }) => gold)),
    classOf,
  );
  const stage =
    (name: string) =>
    (done: number, total: number): void =>
      progress?.(`training the ${name}`, done, total);
  const networks = {
    ...trainSegmenter(lessons, seed, stage("segmenter")),
    merger: trainMerger(lessons, seed, stage("merge scorer")),
    labeller: trainLabeller(lessons, labels, seed, stage("labeller")),
  };
  const draft: About = {
    corpus: basename(resolve(corpus)),
    documents: given.length,
    seed,
    relationSet,
    labels,
    calibration: UNCALIBRATED,
  };
  const file = { kind: DISCOURSE_MODEL_KIND, about: draft, networks };
  const about = { ...draft, ...(await calibrate(learnedModel(file), dev, grammar, sets)) };
  return { bytes: encodeModel({ ...file, about }), about };
}

function trainSegmenter(
  lessons: readonly CorpusLesson[],
  seed: number,
  onEpoch: OnEpoch,
): Record<"screen" | "segmenter", Network> {
  const { screen, segmenter } = boundaryExamples(lessons.map(({ segmentation }) => segmentation));
  return { screen: trainNetwork(screen, SCREEN, seed), segmenter: trainNetwork(segmenter, SEGMENTER, seed, onEpoch) };
}

/** In a known relation set, labels lose the endings and variant spellings that would only split their examples. */
function withKnownNames(
  lessons: readonly CorpusLesson[],
  sets: RelationSets,
): { lessons: readonly CorpusLesson[]; relationSet?: string } {
  const relationSet = sets.detect(lessons.flatMap(({ joins }) => joins.map(({ gold }) => gold.relation)));
  if (relationSet === undefined) return { lessons };
  const nameOf = (label: string): string => findRelation(sets.get(relationSet), label)?.name ?? label;
  const renamed = lessons.map((lesson) => ({
    ...lesson,
    joins: lesson.joins.map((join) => ({ ...join, gold: { ...join.gold, relation: nameOf(join.gold.relation) } })),
  }));
  return { lessons: renamed, relationSet };
}
