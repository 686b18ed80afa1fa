import clamp from "lodash/clamp.js";
import mean from "lodash/mean.js";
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
const DAMAGES = ["shuffle", "swap", "intrusion"] as const;

/** How much each damage's log-odds count. They move together, so a ranker left to weigh them overfits their differences. */
const SHARES = [0.55, 0.25, 0.2];
/** No one sentence may decide a text's score. */
const MOST_LOG_ODDS = 5;

/** For each sentence, the log-odds that it stands where its author put it. A repeat gains nothing from its overlap. */
export function sentenceFits(network: Network, { sentences }: Document, staleness: readonly number[]): number[] {
  return fitsOf(network, sentences.map(profileOf)).map((fit, index) => (fit > 0 ? fit * (1 - staleness[index]) : fit));
}

/** A short text is shuffled until this many sentences have been read, and a long one once. */
const CHANCE_SENTENCES = 60;
/** The permutations of one text come one after another, and share the figure. */
let latest: { network: Network; profiles: readonly SentenceProfile[]; fit: number } | undefined;

/**
 * The mean fit of the same sentences in random orders. Some sentences fit well anywhere, so texts compare better by how
 * far they rise above this. It does not depend on the order in which the sentences come.
 */
export function chanceFit(network: Network, { sentences }: Document): number {
  const profiles = sentences.map(profileOf).sort((a, b) => a.hash - b.hash);
  const isKnown =
    latest?.profiles.length === profiles.length && latest.profiles.every((known, at) => known === profiles[at]);
  if (isKnown && latest?.network === network) return latest.fit;
  const random = seededRandom(1);
  const fit = mean(
    range(Math.ceil(CHANCE_SENTENCES / profiles.length)).flatMap(() => fitsOf(network, shuffle(profiles, random))),
  );
  latest = { network, profiles, fit };
  return fit;
}

function fitsOf(network: Network, sentences: readonly SentenceProfile[]): number[] {
  const reader = new FlowReader(sentences);
  const sums = new Int32Array(network.width);
  return sentences.map(() => {
    network.evaluate(reader.next(), sums);
    const logOdds = SHARES.reduce((total, share, output) => total + share * network.output(output), 0);
    return clamp(logOdds, -MOST_LOG_ODDS, MOST_LOG_ODDS);
  });
}

const SCHEDULE: Schedule = {
  width: 16,
  choices: DAMAGES.map(() => 1),
  rate: 0.015,
  featureDropout: 0.2,
  unitDropout: 0.1,
  epochs: 2,
  leastCount: 20,
  mostFeatures: 30_000,
};
const ROUNDS = 4;
const SHORTEST_EXCERPT = 4;
const LONGEST_EXCERPT = 40;
/** The opening of a text is rarer than its middle, so it is drawn this many times more in a round. */
const OPENINGS = 2;

/** Learns from excerpts of every length, each beside three damaged copies. */
export function trainFlow(texts: readonly Document[], seed: number, progress?: Progress): Network {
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
  const network = trainNetwork(examples, SCHEDULE, seed);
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
