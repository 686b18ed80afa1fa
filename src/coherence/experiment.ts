import maxBy from "lodash/maxBy.js";
import meanBy from "lodash/meanBy.js";
import range from "lodash/range.js";
import sum from "lodash/sum.js";
import sumBy from "lodash/sumBy.js";
import type { Progress } from "../document/progress.js";
import { seededRandom, shuffle } from "../learning/random.js";
import { ROLE_MODELS } from "./evidence.js";
import type { Group } from "./evidence.js";
import { foldsOf } from "./folds.js";
import { beats, wins } from "./ranker.js";
import type { FeatureSpace, Pair, Recipe, Sample } from "./ranker.js";
import { CANDIDATES } from "./recipes.js";
import { ROLE_SETS } from "./roles.js";
import { signTest } from "./statistics.js";

/** One order of a text, analysed. */
export interface Version {
  readonly sample: Sample;
  readonly overlap: number;
  readonly shippedScore: number;
  /** PDTB relations of the four classes, for each sentence. */
  readonly relationRatio: number;
}

export interface Case {
  readonly id: string;
  /** Near-duplicates share it. */
  readonly family: number;
  readonly sentences: number;
  readonly original: Version;
  readonly permutations: readonly Version[];
}

export interface Split {
  readonly train: readonly Case[];
  readonly test: readonly Case[];
}

/** Accuracies are percentages of the test pairs. */
export interface Results {
  readonly rows: readonly Row[];
  /** For each split, the recipe that its inner folds chose for the best model. */
  readonly chosen: readonly string[];
  /** Section 6 of the paper. The permutations are divided by how pdtb Type+Arg+Sal ranked them. */
  readonly ratios: Readonly<Record<"originals" | "rankedRightly" | "rankedWrongly", number | null>>;
  readonly curves?: readonly Curve[];
}

export interface Report extends Results {
  /** Of all texts used, for training or testing. */
  readonly texts: number;
  readonly meanSentences: number;
  /** Texts that have a near-duplicate. */
  readonly nearDuplicates: number;
  readonly testPairs: number;
  /** The ids of the test texts of each split. */
  readonly folds: readonly (readonly string[])[];
}

export interface Row {
  readonly model: string;
  readonly accuracy: number;
  /** By the sign test against the entity grid. */
  readonly p: number;
}

export interface Curve {
  readonly model: string;
  readonly points: readonly { readonly pairs: number; readonly accuracy: number }[];
}

const BASELINE = "Entity grid";
const FULL = "pdtb Type+Arg+Sal";
const CURVE_MODELS = [BASELINE, FULL, `${FULL} & grid`];
const CURVE_SHARES = [0.025, 0.05, 0.1, 0.2, 0.35, 0.5, 0.75, 1];
const INNER_FOLDS = 3;

/** Table 4 of Lin et al. (2011), for both role sets. */
const PAPER_MODELS: ReadonlyMap<string, Recipe> = new Map<string, Recipe>([
  [BASELINE, { groups: ["grid"] }],
  ...ROLE_SETS.flatMap((set): [string, Recipe][] => [
    ...ROLE_MODELS.map((model): [string, Recipe] => [`${set} ${model}`, { groups: [`${set}/${model}`] }]),
    [`${set} Type+Arg+Sal & grid`, { groups: ["grid", `${set}/Type+Arg+Sal`] }],
  ]),
]);

export const EXPERIMENT_GROUPS: readonly Group[] = [
  ...new Set([...PAPER_MODELS.values(), ...CANDIDATES.values()].flatMap(({ groups }) => groups)),
];

export function runSplits(
  space: FeatureSpace,
  splits: readonly Split[],
  { seed, curves, progress }: { seed: number; curves?: boolean; progress?: Progress },
): Results {
  const outcomes = (recipe: Recipe, { train, test }: Split): boolean[] =>
    wins(pairsOf(test), recipe, space.train(pairsOf(train), recipe));
  const tested = splits.flatMap(({ test }) => test);
  const untrained = (measure: "overlap" | "shippedScore"): boolean[] =>
    tested.flatMap(({ original, permutations }) =>
      permutations.map((other) => beats(original[measure], other[measure])),
    );

  const table = new Map([["Word overlap", untrained("overlap")]]);
  for (const [model, recipe] of PAPER_MODELS) {
    table.set(
      model,
      splits.flatMap((split) => outcomes(recipe, split)),
    );
    progress?.("training the paper's models", table.size - 1, PAPER_MODELS.size);
  }
  table.set("Shipped model", untrained("shippedScore"));

  const chosen = splits.map(({ train }, index) => {
    const inner = crossValidation(train, INNER_FOLDS, seed);
    const candidates = [...CANDIDATES];
    const best = maxBy(candidates, ([, recipe]) => sum(inner.flatMap((split) => outcomes(recipe, split)).map(Number)));
    progress?.("choosing the best model on inner folds", index + 1, splits.length);
    return best ?? candidates[0];
  });
  table.set(
    "Best model",
    splits.flatMap((split, index) => outcomes(chosen[index][1], split)),
  );

  const full = table.get(FULL) ?? [];
  const permuted = tested.flatMap(({ permutations }) => permutations);
  return {
    rows: [...table].map(([model, won]) => ({
      model,
      accuracy: accuracy(won),
      p: signTest(won, table.get(BASELINE) ?? []),
    })),
    chosen: chosen.map(([name]) => name),
    ratios: {
      originals: meanRatio(tested.map(({ original }) => original)),
      rankedRightly: meanRatio(permuted.filter((_, pair) => full[pair])),
      rankedWrongly: meanRatio(permuted.filter((_, pair) => !full[pair])),
    },
    curves: curves ? learningCurves(space, splits, seed, progress) : undefined,
  };
}

/** None, if the texts are all of one family. */
export function crossValidation(cases: readonly Case[], count: number, seed: number): Split[] {
  const folds = foldsOf(cases, count, seededRandom(seed));
  return folds.length < 2 ? [] : folds.map((test) => ({ train: folds.filter((fold) => fold !== test).flat(), test }));
}

/** Figure 2 of the paper. A smaller training set has fewer texts, and not fewer permutations of each. */
function learningCurves(space: FeatureSpace, splits: readonly Split[], seed: number, progress?: Progress): Curve[] {
  const pools = splits.map(({ train }) => pairsOf(shuffle(train, seededRandom(seed))));
  const models = [...PAPER_MODELS].filter(([model]) => CURVE_MODELS.includes(model));
  return models.map(([model, recipe], index) => {
    const points = CURVE_SHARES.map((share) => {
      const parts = pools.map((pool) => pool.slice(0, Math.ceil(share * pool.length)));
      const won = range(splits.length).flatMap((at) =>
        wins(pairsOf(splits[at].test), recipe, space.train(parts[at], recipe)),
      );
      return { pairs: Math.round(meanBy(parts, "length")), accuracy: accuracy(won) };
    });
    progress?.("drawing the learning curves", index + 1, models.length);
    return { model, points };
  });
}

function pairsOf(cases: readonly Case[]): Pair[] {
  return cases.flatMap(({ original, permutations }) =>
    permutations.map(({ sample }): Pair => [original.sample, sample]),
  );
}

function accuracy(won: readonly boolean[]): number {
  return (100 * sumBy(won, Number)) / won.length;
}

function meanRatio(versions: readonly Version[]): number | null {
  return versions.length === 0 ? null : meanBy(versions, "relationRatio");
}
