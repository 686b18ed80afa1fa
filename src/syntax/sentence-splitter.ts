import { readFileSync } from "node:fs";
import type { TextSpan } from "../document/document.js";
import { Features } from "../learning/features.js";
import { decodeModel } from "../learning/model-file.js";
import type { Network } from "../learning/network.js";
import { Gaps } from "./sentence-features.js";
import type { Passage, WordType } from "./sentence-features.js";

/** One network reads capitals and punctuation. The other has only the words. */
export type SentenceNetworks = Readonly<Record<"punctuated" | "bare", Network>>;

/** Another model's log-odds that a sentence starts, for each token of a text's passages. */
export type SentenceEvidence = (text: string, passages: readonly (readonly TextSpan[])[]) => Promise<Float32Array>;

export const SENTENCE_MODEL_KIND = "sentences";

/** No sentence that the splitter finds has more tokens. */
export const LONGEST_SENTENCE = 150;
const LONGEST_BARE_SENTENCE = 50;
/** Text is taken to have no punctuation where this many tokens in a row have none; or fewer, if they are all it has. */
const BARE_RUN = 60;
const BARE_PASSAGE = 30;
/** A cut made for length, or in text with no punctuation, leaves at least this many tokens on each side. */
const SHORTEST_CUT = 4;
/** The log-odds at a gap that is no candidate. */
const UNLIKELY = -9;
/** The words alone seldom make a start more likely than not, and a missed one costs the parser more than a false one. */
const BARE_BONUS = 0.7;
/** The corpora keep some runs of sentences whole, such as quotations and citations, though each is a unit of discourse. */
const PLAIN_BONUS = 3;
const PAUSE_BONUS = 6;

let shipped: SentenceSplitter | undefined;

export function loadSentenceSplitter(): SentenceSplitter {
  if (shipped) return shipped;
  const file = readFileSync(new URL("../../models/sentences.model", import.meta.url));
  return (shipped = new SentenceSplitter(decodeModel(file, SENTENCE_MODEL_KIND).networks as SentenceNetworks));
}

/** Scoring and cutting are apart, so that the layout and other models can add their evidence in between. */
export class SentenceSplitter {
  private readonly features: Features = new Features();
  private readonly sums: Int32Array;

  constructor(private readonly networks: SentenceNetworks) {
    this.sums = new Int32Array(Math.max(networks.punctuated.width, networks.bare.width));
  }

  /** For each token, the log-odds that a sentence starts there. */
  odds(passage: Passage): Float32Array {
    const gaps = new Gaps(passage);
    const odds = new Float32Array(gaps.types.length).fill(UNLIKELY);
    for (let i = 1; i < odds.length; i++) {
      if (!gaps.isCandidate(i)) continue;
      odds[i] = this.score("punctuated", gaps.describe(i, this.features)) + (gaps.isPlainStart(i) ? PLAIN_BONUS : 0);
    }
    for (const [start, end] of bareRuns(gaps.types)) {
      let last = start;
      for (let i = start + SHORTEST_CUT; i <= end - SHORTEST_CUT; i++) {
        const bare = passage.spaced[i] ? this.bareOdds(gaps, i) + BARE_BONUS : UNLIKELY;
        odds[i] = Math.max(odds[i], bare);
        if (odds[i] <= 0) continue;
        // Of two starts close together, the weaker goes.
        const weaker = i - last >= SHORTEST_CUT ? undefined : odds[i] > odds[last] ? last : i;
        if (weaker !== undefined) odds[weaker] *= -1;
        if (weaker !== i) last = i;
      }
    }
    return odds;
  }

  /** The first token of each sentence. Each has a word, if the passage has one, and is of bounded length. */
  cut(passage: Passage, odds: Float32Array): number[] {
    const { words, spaced } = passage;
    let gaps: Gaps | undefined;
    const starts = [0];
    const closeAt = (end: number): void => {
      for (let start = starts[starts.length - 1]; end - start > LONGEST_BARE_SENTENCE; starts.push(start)) {
        const { types } = (gaps ??= new Gaps(passage));
        const window = types.slice(start, Math.min(end, start + LONGEST_SENTENCE));
        const isBare = !window.some(({ isPause }) => isPause);
        if (!isBare && end - start <= LONGEST_SENTENCE) return;
        const last = Math.min(end - SHORTEST_CUT, start + (isBare ? LONGEST_BARE_SENTENCE : LONGEST_SENTENCE));
        let highest = -Infinity;
        for (let i = start + Math.min((last - start) >> 1, LONGEST_BARE_SENTENCE); i <= last; i++) {
          const pause = types[i - 1].isPause ? PAUSE_BONUS * (words[i - 1] === "," ? 1 : 2) : 0;
          const score = spaced[i] ? this.bareOdds(gaps, i) + pause : 2 * UNLIKELY;
          if (score >= highest) [highest, start] = [score, i];
        }
      }
    };
    const lastWord = words.findLastIndex(isWord);
    let hasWord = false;
    for (let i = 0; i <= lastWord; i++) {
      if (hasWord && odds[i] > 0) {
        closeAt(i);
        starts.push(i);
        hasWord = false;
      }
      hasWord ||= isWord(words[i]);
    }
    closeAt(words.length);
    return starts;
  }

  private bareOdds(gaps: Gaps, i: number): number {
    return this.score("bare", gaps.describeWords(i, this.features));
  }

  private score(name: keyof SentenceNetworks, features: Features): number {
    const network = this.networks[name];
    network.evaluate(features, this.sums);
    return network.output(0);
  }
}

function isWord(word: string): boolean {
  return /[\p{L}\p{N}]/u.test(word);
}

/** The stretches of tokens that have no punctuation. */
function bareRuns(types: readonly WordType[]): [number, number][] {
  const runs: [number, number][] = [];
  let start = 0;
  for (let end = 0; end <= types.length; end++) {
    if (end < types.length && !types[end].isPause) continue;
    if (end - start >= (end - start === types.length ? BARE_PASSAGE : BARE_RUN)) runs.push([start, end]);
    start = end + 1;
  }
  return runs;
}
