import { Examples } from "../learning/examples.js";
import { Features } from "../learning/features.js";
import { seededRandom } from "../learning/random.js";
import { trainNetwork } from "../learning/trainer.js";
import type { Schedule } from "../learning/trainer.js";
import { Gaps, wordType } from "./sentence-features.js";
import type { Passage } from "./sentence-features.js";
import type { SentenceNetworks } from "./sentence-splitter.js";

/** A paragraph, and for each of its tokens whether a sentence starts there. */
export interface SplitPassage extends Passage {
  readonly starts: readonly boolean[];
}

const SHARED = { choices: [1], rate: 0.05, featureDropout: 0.2, unitDropout: 0.1 };
const PUNCTUATED: Schedule = { ...SHARED, width: 16, epochs: 6, leastCount: 3, mostFeatures: 30_000 };
const BARE: Schedule = { ...SHARED, width: 8, epochs: 3, leastCount: 5, mostFeatures: 25_000 };
/** The shares of passages that are shown again with spaces around all tokens, and in lower case. */
const TOKENIZED_SHARE = 0.15;
const LOWER_CASE_SHARE = 0.05;

export function trainSentenceNetworks(passages: readonly SplitPassage[], seed: number): SentenceNetworks {
  const random = seededRandom(seed);
  const features = new Features();
  const punctuated = new Examples();
  const addCandidates = (passage: SplitPassage): void => {
    const gaps = new Gaps(passage);
    for (let i = 1; i < passage.words.length; i++) {
      if (gaps.isCandidate(i)) punctuated.add(gaps.describe(i, features), [+passage.starts[i]]);
    }
  };
  for (const passage of passages) {
    addCandidates(passage);
    if (random() < TOKENIZED_SHARE) addCandidates({ ...passage, spaced: passage.spaced.map(() => true) });
    if (random() < LOWER_CASE_SHARE) addCandidates({ ...passage, words: passage.words.map((w) => w.toLowerCase()) });
  }

  const bare = new Examples();
  const running = withoutPunctuation(passages);
  const gaps = new Gaps(running);
  running.starts.forEach((starts, i) => bare.add(gaps.describeWords(i, features), [+starts]));
  return { punctuated: trainNetwork(punctuated, PUNCTUATED, seed), bare: trainNetwork(bare, BARE, seed) };
}

/** The words of the passages in one run, in lower case, as a speech recogniser gives them. */
export function withoutPunctuation(passages: readonly SplitPassage[]): SplitPassage {
  const running = { words: [] as string[], spaced: [] as boolean[], starts: [] as boolean[] };
  let isPending = false;
  for (const { words, starts } of passages) {
    words.forEach((word, i) => {
      isPending ||= starts[i];
      if (!wordType(word).isWord) return;
      running.words.push(word.toLowerCase());
      running.spaced.push(!/^n?['’]/.test(word));
      running.starts.push(isPending);
      isPending = false;
    });
  }
  return running;
}
