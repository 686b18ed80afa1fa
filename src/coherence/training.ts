import mean from "lodash/mean.js";
import type { Document } from "../document/document.js";
import { InputError } from "../document/input-error.js";
import type { Progress } from "../document/progress.js";
import { seededRandom } from "../learning/random.js";
import { dot } from "../learning/ranking-svm.js";
import { examine } from "./evidence.js";
import type { Instruments, Parse } from "./evidence.js";
import type { CoherenceModel } from "./model.js";
import { FeatureSpace, itemOf } from "./ranker.js";
import type { Pair, Recipe, Sample } from "./ranker.js";
import { permutations, reordered, swapped } from "./reordering.js";
import { deviation } from "./statistics.js";

export interface RatedText {
  readonly document: Document;
  readonly score: number;
}

export interface Training extends Omit<Instruments, "groups"> {
  readonly recipe: Recipe;
  readonly parse: Parse;
  readonly seed: number;
  readonly progress?: Progress;
}

/** Each text is set against this many others that were rated differently, or as many as the draws find. */
const PARTNERS = 12;
/** Rare words are most of a model's features, and few matter. */
const MOST_WEIGHTS = 100_000;

/** Learns to put each text above its shuffles, and above one copy with two neighbours swapped for every four of those. */
export async function learnOrder(
  texts: readonly Document[],
  shuffles: number,
  training: Training,
): Promise<CoherenceModel> {
  const usable = texts.filter(({ sentences }) => sentences.length > 1);
  if (usable.length < 2) {
    throw new InputError(`training needs at least two texts of two sentences or more, and has ${usable.length}.`);
  }
  const random = seededRandom(training.seed);
  const below = (count: number): number => Math.floor(random() * count);
  const space = new FeatureSpace();
  const originals: Sample[] = [];
  const shuffled: Sample[] = [];
  const pairs: Pair[] = [];
  for (const text of usable) {
    const count = text.sentences.length;
    const original = await sampleOf(reordered(text), space, training);
    for (const [index, order] of permutations(count, shuffles, random).entries()) {
      shuffled.push(await sampleOf(reordered(text, order), space, training));
      pairs.push([original, shuffled[shuffled.length - 1]]);
      if (index % 4 > 0) continue;
      pairs.push([original, await sampleOf(reordered(text, swapped(count, below(count - 1))), space, training)]);
    }
    originals.push(original);
    training.progress?.("analysing the texts and their shuffles", originals.length, usable.length);
  }
  // Pairs across texts make the scores of different texts, long and short, comparable.
  for (const sample of shuffled) pairs.push([originals[below(originals.length)], sample]);

  const weights = space.train(pairs, training.recipe);
  const [high, low] = [originals, shuffled].map((samples) => mean(margins(samples, weights, training.recipe)));
  if (!(high > low))
    throw new InputError("these texts do not differ from their shuffles. Give texts of connected prose.");
  const scale = 1 / (high - low);
  return { ...modelOf(space, weights, scale, training), learnedFrom: "shuffles", bias: -low * scale, spread: 1 };
}

/** Learns to put better rated texts above worse ones, and then fits the scores to the ratings' scale. */
export async function learnRatings(texts: readonly RatedText[], training: Training): Promise<CoherenceModel> {
  const ratings = texts.map(({ score }) => score);
  if (new Set(ratings).size < 2) throw new InputError("training needs texts with at least two different scores.");
  const space = new FeatureSpace();
  const samples: Sample[] = [];
  for (const { document } of texts) {
    samples.push(await sampleOf(document, space, training));
    training.progress?.("analysing the texts", samples.length, texts.length);
  }
  const random = seededRandom(training.seed);
  const pairs = ratings.flatMap((rating, text) => {
    const found: Pair[] = [];
    for (let draw = 0; draw < 4 * PARTNERS && found.length < PARTNERS; draw++) {
      const other = Math.floor(random() * texts.length);
      if (rating > ratings[other]) found.push([samples[text], samples[other]]);
      if (rating < ratings[other]) found.push([samples[other], samples[text]]);
    }
    return found;
  });
  const weights = space.train(pairs, training.recipe);
  const scores = margins(samples, weights, training.recipe);
  // Equal means and deviations, and not least squares, since scores on the training texts fit too well.
  const spread = deviation(ratings);
  const scale = spread / deviation(scores);
  if (!Number.isFinite(scale))
    throw new InputError("the texts with different scores do not differ. Check the records.");
  return {
    ...modelOf(space, weights, scale, training),
    learnedFrom: "ratings",
    bias: mean(ratings) - scale * mean(scores),
    spread,
  };
}

async function sampleOf(document: Document, space: FeatureSpace, training: Training): Promise<Sample> {
  const { groups } = training.recipe;
  return space.sample(await examine(document, { ...training, groups }, training.parse), groups);
}

function margins(samples: readonly Sample[], weights: Float64Array, recipe: Recipe): number[] {
  return samples.map((sample) => dot(weights, itemOf(sample, recipe)));
}

function modelOf(
  { names }: FeatureSpace,
  weights: Float64Array,
  scale: number,
  { recipe, flow, maxLength, salience }: Training,
): Instruments & Pick<CoherenceModel, "weights"> {
  const weighty = names
    .map((name, index) => [name, Number((scale * weights[index]).toPrecision(5))] as const)
    .filter(([, weight]) => weight !== 0)
    .sort((a, b) => Math.abs(b[1]) - Math.abs(a[1]));
  return { groups: recipe.groups, flow, maxLength, salience, weights: new Map(weighty.slice(0, MOST_WEIGHTS)) };
}
