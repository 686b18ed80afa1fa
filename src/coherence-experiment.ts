import countBy from "lodash/countBy.js";
import sumBy from "lodash/sumBy.js";
import { greedyParse } from "./coherence-scorer.js";
import type { ParserChoice } from "./coherence-scorer.js";
import { DEFAULT_FOLDS } from "./coherence/defaults.js";
import { wordOverlap } from "./coherence/entity-grid.js";
import { examine } from "./coherence/evidence.js";
import { crossValidation, EXPERIMENT_GROUPS, runSplits } from "./coherence/experiment.js";
import type { Case, Report, Split, Version } from "./coherence/experiment.js";
import { families } from "./coherence/folds.js";
import { readCoherenceModel, scoreOf } from "./coherence/model.js";
import { FeatureSpace, itemOf } from "./coherence/ranker.js";
import { reordered } from "./coherence/reordering.js";
import { DEFAULT_MAX_LENGTH, DEFAULT_SALIENCE } from "./coherence/transitions.js";
import type { TransitionOptions } from "./coherence/transitions.js";
import { trialOf } from "./coherence/trials.js";
import type { Trial, TrialOptions } from "./coherence/trials.js";
import type { Document } from "./document/document.js";
import { InputError } from "./document/input-error.js";
import type { Warn } from "./document/input-error.js";
import type { Progress } from "./document/progress.js";
import type { RankingData } from "./formats/svmlight.js";

export interface ExperimentOptions extends ParserChoice, TrialOptions, TransitionOptions {
  /** Texts to test on. Without them, the experiment cross-validates by document. */
  readonly test?: readonly Document[];
  /** Default: 5. */
  readonly folds?: number;
  /** Whether to find the learning curves too. */
  readonly curves?: boolean;
  readonly progress?: Progress;
  readonly warn?: Warn;
}

export interface Experiment extends Report {
  /** The paper's features (the entity grid, and both role sets with Type+Arg+Sal), for another learner. */
  features(): RankingData;
}

/** The ordering experiment of Lin et al. (2011): how often each model puts a text above a permutation of it. */
export async function runExperiment(texts: readonly Document[], options: ExperimentOptions = {}): Promise<Experiment> {
  const { test, folds = DEFAULT_FOLDS, seed = 1, curves, progress, warn } = options;
  const [trainTrials, testTrials] = [texts, test ?? []].map((part) =>
    part.flatMap((text) => {
      const trial = trialOf(text, options);
      if (trial.orders.length === 0) warn?.(`${text.id}: left out, since it has no permutation.`);
      return trial.orders.length === 0 ? [] : [trial];
    }),
  );
  const trials = [...trainTrials, ...testTrials];
  const familyOf = families(trials.map(({ original }) => original));
  const usable = test ? trainTrials.length > 0 && testTrials.length > 0 : new Set(familyOf).size > 1 && folds > 1;
  if (!usable) {
    throw new InputError(
      "an experiment needs texts to train on and different ones to test on, each of two sentences or more.",
    );
  }
  const seen = new Set(familyOf.slice(0, trainTrials.length));
  const leaked = testTrials.filter((_, index) => seen.has(familyOf[trainTrials.length + index]));
  if (leaked.length > 0) {
    warn?.(
      `${leaked.length} test texts, such as ${leaked[0].original.id}, nearly duplicate training texts. The figures will be too high.`,
    );
  }

  const space = new FeatureSpace();
  const cases = await analyse(trials, familyOf, space, options);
  const splits: Split[] = test
    ? [{ train: cases.slice(0, trainTrials.length), test: cases.slice(trainTrials.length) }]
    : crossValidation(cases, folds, seed);
  return {
    texts: cases.length,
    meanSentences: sumBy(cases, "sentences") / cases.length,
    nearDuplicates: sumBy(Object.values(countBy(familyOf)), (size) => (size > 1 ? size : 0)),
    testPairs: sumBy(
      splits.flatMap((split) => split.test),
      "permutations.length",
    ),
    folds: splits.map((split) => split.test.map(({ id }) => id)),
    ...runSplits(space, splits, { seed, curves, progress }),
    features: () => rankingData(space, cases),
  };
}

/** Each order is parsed afresh above the sentence. */
async function analyse(
  trials: readonly Trial[],
  familyOf: readonly number[],
  space: FeatureSpace,
  options: ExperimentOptions,
): Promise<Case[]> {
  const parse = await greedyParse(options);
  const shipped = readCoherenceModel();
  const instruments = { ...options, groups: EXPERIMENT_GROUPS, flow: shipped.flow };
  const hasOwnSettings =
    (options.maxLength ?? DEFAULT_MAX_LENGTH) !== DEFAULT_MAX_LENGTH ||
    (options.salience ?? DEFAULT_SALIENCE) !== DEFAULT_SALIENCE;
  const versionOf = async (document: Document): Promise<Version> => {
    const analysis = parse(document);
    const evidence = await examine(document, instruments, () => analysis);
    const relations = evidence.relations().filter(({ type }) => type !== "EntRel" && type !== "NoRel");
    return {
      sample: space.sample(evidence, EXPERIMENT_GROUPS),
      overlap: wordOverlap(document),
      shippedScore: scoreOf(shipped, hasOwnSettings ? await examine(document, shipped, () => analysis) : evidence),
      relationRatio: relations.length / document.sentences.length,
    };
  };
  const cases: Case[] = [];
  for (const { original, orders } of trials) {
    const permutations: Version[] = [];
    for (const order of orders) permutations.push(await versionOf(reordered(original, order)));
    const { id, sentences } = original;
    cases.push({
      id,
      family: familyOf[cases.length],
      sentences: sentences.length,
      original: await versionOf(original),
      permutations,
    });
    options.progress?.("analysing the texts and their permutations", cases.length, trials.length);
  }
  return cases;
}

function rankingData({ names }: FeatureSpace, cases: readonly Case[]): RankingData {
  const recipe = { groups: ["grid", "pdtb/Type+Arg+Sal", "rst/Type+Arg+Sal"] } as const;
  const queries = cases.map(({ id, original, permutations }) =>
    [original, ...permutations].map(({ sample }, index) => ({
      target: index === 0 ? 2 : 1,
      item: itemOf(sample, recipe),
      comment: index === 0 ? `${id} original` : `${id} permutation ${index}`,
    })),
  );
  return { names, queries };
}
