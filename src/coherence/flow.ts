import clamp from "lodash/clamp.js";
import range from "lodash/range.js";
import type { Document } from "../document/document.js";
import type { Progress } from "../document/progress.js";
import { Examples, NO_TARGET } from "../learning/examples.js";
import type { Network } from "../learning/network.js";
import { seededRandom, shuffle } from "../learning/random.js";
import { trainNetwork } from "../learning/trainer.js";
import type { Schedule } from "../learning/trainer.js";
import { FlowReader } from "./flow-features.js";
import type { Order } from "./reordering.js";
import { profileOf } from "./sentence-profile.js";
import type { SentenceProfile } from "./sentence-profile.js";

/** The flow network tells a sentence in its own place from one in a text that was damaged in each of these ways. */
export const DAMAGES = ["shuffle", "swap", "intrusion"] as const;

/** For each damage, the log-odds that a sentence stands where its author put it. */
export type Fit = readonly number[];

/** No one sentence may decide a text's score. */
const MOST_LOG_ODDS = 5;

/** A sentence that only repeats has the worst fit, however well its words overlap with its neighbour's. */
export function sentenceFits(network: Network, { sentences }: Document, staleness: readonly number[]): Fit[] {
  const reader = new FlowReader(sentences.map(profileOf));
  const sums = new Int32Array(network.width);
  return staleness.map((stale) => {
    network.evaluate(reader.next(), sums);
    return DAMAGES.map(
      (_, output) => (1 - stale) * clamp(network.output(output), -MOST_LOG_ODDS, MOST_LOG_ODDS) - stale * MOST_LOG_ODDS,
    );
  });
}

/** The probability that a sentence is in its place, if that is as likely beforehand as all damages together. */
export function strengthOf(fit: Fit): number {
  return 1 / (1 + fit.reduce((odds, logOdds) => odds + Math.exp(-logOdds), 0) / fit.length);
}

const SCHEDULE: Schedule = {
  width: 16,
  choices: DAMAGES.map(() => 1),
  rate: 0.03,
  featureDropout: 0.2,
  unitDropout: 0.1,
  epochs: 2,
  leastCount: 20,
  mostFeatures: 30_000,
};
const ROUNDS = 3;
const SHORTEST_EXCERPT = 4;
const LONGEST_EXCERPT = 40;
/** The opening of a text is rarer than its middle, so it is drawn this many times more in a round. */
const OPENINGS = 2;

/** Learns from excerpts of every length, each beside three damaged copies. */
export function trainFlow(
  texts: readonly Document[],
  seed: number,
  progress?: Progress,
  schedule: Schedule = SCHEDULE,
): Network {
  const random = seededRandom(seed);
  const pick = <T>(items: readonly T[]): T => items[Math.floor(random() * items.length)];
  const examples = new Examples();
  const add = (sentences: readonly SentenceProfile[], targetsAt: (place: number) => number[] | undefined): void => {
    const reader = new FlowReader(sentences);
    sentences.forEach((_, place) => {
      const [features, targets] = [reader.next(), targetsAt(place)];
      if (targets) examples.add(features, targets);
    });
  };
  const damaged = (damage: (typeof DAMAGES)[number]): number[] =>
    DAMAGES.map((name) => (name === damage ? 0 : NO_TARGET));
  const stage = "learning how sentences follow one another";
  for (let round = 0; round < ROUNDS; round++) {
    progress?.(stage, round, ROUNDS + 1);
    for (const text of texts) {
      for (const excerpt of excerpts(text, random)) {
        const own = excerpt.map((index) => profileOf(text.sentences[index]));
        add(own, () => DAMAGES.map(() => 1));
        add(shuffle(own, random), () => damaged("shuffle"));

        const order = withSwaps(own.length, random);
        const follows = (place: number): boolean => order[place] === (place === 0 ? 0 : order[place - 1] + 1);
        add(
          order.map((index) => own[index]),
          (place) => (follows(place) ? undefined : damaged("swap")),
        );

        const mixed = own.map((sentence) => (random() < 0.25 ? profileOf(pick(pick(texts).sentences)) : sentence));
        const intact = (place: number): boolean => mixed[place] === own[place] && mixed[place - 1] === own[place - 1];
        add(mixed, (place) => (intact(place) ? undefined : damaged("intrusion")));
      }
    }
  }
  const network = trainNetwork(examples, schedule, seed);
  progress?.(stage, 1, 1);
  return network;
}

/** Runs of sentences that cover a text and start, where they can, with a block. Most leave out the headings. */
export function excerpts({ blocks }: Document, random: () => number): Order[] {
  const keepsHeadings = random() < 0.3;
  const kept = blocks.filter(({ kind }) => keepsHeadings || kind !== "heading");
  const sentences = kept.flatMap(({ startSentence, endSentence }) => range(startSentence, endSentence));
  const starts = new Set(kept.map(({ startSentence }) => startSentence));
  const length = (): number => Math.round(SHORTEST_EXCERPT * (LONGEST_EXCERPT / SHORTEST_EXCERPT) ** random());
  const found = range(sentences.length > 2 * SHORTEST_EXCERPT ? OPENINGS : 0).map(() => sentences.slice(0, length()));
  for (let start = 0, end; start < sentences.length; start = end) {
    end = start + length();
    const toBlock = sentences.slice(end, end + SHORTEST_EXCERPT * 2).findIndex((sentence) => starts.has(sentence));
    found.push(sentences.slice(start, (end += Math.max(0, toBlock))));
  }
  return found.filter((excerpt) => excerpt.length >= 3);
}

function withSwaps(count: number, random: () => number): Order {
  const order = range(count);
  for (let place = Math.floor(3 * random()); place + 1 < count; place += 3 + Math.floor(2 * random())) {
    [order[place], order[place + 1]] = [order[place + 1], order[place]];
  }
  return order;
}
