/** Ways to measure a scorer, through its public interface. Figures are percentages. */
import mean from "lodash/mean.js";
import minBy from "lodash/minBy.js";
import range from "lodash/range.js";
import type { Scorer } from "../src/coherence-scorer.js";
import { beats } from "../src/coherence/ranker.js";
import { reordered, strungTogether, swapped } from "../src/coherence/reordering.js";
import type { Order } from "../src/coherence/reordering.js";
import { trialOf } from "../src/coherence/trials.js";
import type { Document } from "../src/document/document.js";
import { seededRandom, shuffle } from "../src/learning/random.js";

/** Gives a text's score, for a scorer or a baseline. */
export type Measure = (text: Document) => Promise<number>;

/** In a shorter text, guessing finds the intruder too often. */
const SHORTEST_HOST = 5;

export function measureOf(scorer: Scorer): Measure {
  return async (text) => (await scorer.score(text, { shuffles: 0, weakest: 0 })).score ?? NaN;
}

/** How often a text beats a permutation of it. They are the permutations of `rhetor coherence experiment`. */
export function shuffleAccuracy(measure: Measure, texts: readonly Document[], permutations: number): Promise<number> {
  return accuracy(measure, texts, (text) => trialOf(text, { permutations }).orders);
}

/** How often a text beats a copy in which two neighbouring sentences have changed places. */
export function swapAccuracy(measure: Measure, texts: readonly Document[], swaps: number): Promise<number> {
  const random = seededRandom(1);
  return accuracy(measure, texts, ({ sentences: { length } }) =>
    shuffle(range(length - 1), random)
      .slice(0, swaps)
      .map((first) => swapped(length, first)),
  );
}

async function accuracy(
  measure: Measure,
  texts: readonly Document[],
  ordersOf: (text: Document) => readonly Order[],
): Promise<number> {
  const won: number[] = [];
  for (const text of texts) {
    const original = await measure(reordered(text));
    for (const order of ordersOf(text)) won.push(Number(beats(original, await measure(reordered(text, order)))));
  }
  return 100 * mean(won);
}

/** Puts a sentence of another text anywhere into a text, and picks the sentence with the weakest two transitions. */
export async function intruderAccuracy(
  scorer: Scorer,
  texts: readonly Document[],
  trials: number,
): Promise<{ found: number; chance: number }> {
  const random = seededRandom(1);
  const below = (count: number): number => Math.floor(random() * count);
  const [found, chance]: number[][] = [[], []];
  for (const [index, host] of texts.entries()) {
    const count = host.sentences.length + 1;
    for (let trial = 0; trial < trials && count > SHORTEST_HOST; trial++) {
      const donor = texts[(index + 1 + below(texts.length - 1)) % texts.length];
      const place = below(count);
      const parts = host.sentences.map((sentence) => [host, sentence] as const);
      const mixed = strungTogether(
        host.id,
        parts.toSpliced(place, 0, [donor, donor.sentences[below(donor.sentences.length)]]),
      );
      const { weakest } = await scorer.score(mixed, { shuffles: 0, weakest: count });
      const into = weakest.toSorted((a, b) => a.sentence - b.sentence).map(({ strength }) => strength);
      const suspect = minBy(range(count), (at) => (into[at - 1] ?? into[at]) * (into[at] ?? into[at - 1]));
      found.push(Number(suspect === place));
      chance.push(1 / count);
    }
  }
  return { found: 100 * mean(found), chance: 100 * mean(chance) };
}
