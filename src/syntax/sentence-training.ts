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
const PUNCTUATED: Schedule = { ...SHARED, width: 16, epochs: 6, leastCount: 3, mostFeatures: 15_000 };
const BARE: Schedule = { ...SHARED, width: 8, epochs: 3, leastCount: 5, mostFeatures: 25_000 };
const ABBREVIATIONS = ["U.S.", "U.K.", "D.C.", "a.m.", "p.m.", "Inc.", "Co.", "Jr.", "etc.", "C."];

type Variation = (passage: SplitPassage, random: () => number) => SplitPassage;

/** Ways of writing that the corpora hardly have, and the share of passages that is shown again in each. */
const VARIATIONS: readonly [number, Variation][] = [
  [0.1, tokenized],
  [0.05, inLowerCase],
  [0.05, (passage) => inLowerCase(tokenized(passage))],
  [0.02, (passage) => ({ ...passage, words: passage.words.map((word) => word.toUpperCase()) })],
  [0.05, withEmoji],
  [0.15, withAbbreviations],
];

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
    for (const [share, vary] of VARIATIONS) if (random() < share) addCandidates(vary(passage, random));
  }

  const bare = new Examples();
  const running = withoutPunctuation(passages);
  const gaps = new Gaps(running);
  running.starts.forEach((starts, i) => bare.add(gaps.describeWords(i, features), [+starts]));
  return { punctuated: trainNetwork(punctuated, PUNCTUATED, seed), bare: trainNetwork(bare, BARE, seed) };
}

function tokenized(passage: SplitPassage): SplitPassage {
  return { ...passage, spaced: passage.spaced.map(() => true) };
}

function inLowerCase(passage: SplitPassage): SplitPassage {
  return { ...passage, words: passage.words.map((word) => word.toLowerCase()) };
}

/** Puts abbreviations before capitals, at a sentence's end and inside it, so that the next word has to decide. */
function withAbbreviations({ words, spaced, starts }: SplitPassage, random: () => number): SplitPassage {
  const isReplaced = words.map((word, i) => {
    const { isWord } = wordType(word);
    return wordType(words[i + 1] ?? "").isCapital && (starts[i + 1] ? word === "." : isWord && random() < 0.3);
  });
  return {
    words: words.map((word, i) => (isReplaced[i] ? ABBREVIATIONS[Math.floor(random() * ABBREVIATIONS.length)] : word)),
    spaced: spaced.map((isSpaced, i) => isSpaced || isReplaced[i]),
    starts,
  };
}

/** Puts an emoji after most sentences, half of the time in place of the stop, and a few inside them. */
function withEmoji({ words, spaced, starts }: SplitPassage, random: () => number): SplitPassage {
  const tokens = words.flatMap((word, i) => {
    const token = { word, isSpaced: spaced[i], isStart: starts[i] };
    const emoji = { word: "🙂", isSpaced: random() < 0.7, isStart: false };
    if (random() >= (starts[i + 1] ? 0.7 : 0.01)) return [token];
    return wordType(word).isStop && random() < 0.5 ? [emoji] : [token, emoji];
  });
  return {
    words: tokens.map(({ word }) => word),
    spaced: tokens.map(({ isSpaced }) => isSpaced),
    starts: tokens.map(({ isStart }) => isStart),
  };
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
