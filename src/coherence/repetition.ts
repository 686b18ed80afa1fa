import clamp from "lodash/clamp.js";
import type { Document } from "../document/document.js";
import { hashString, mix } from "../learning/hashing.js";
import { isPunctuation } from "../syntax/words.js";
import { profileOf } from "./sentence-profile.js";

/** Shares of repeats: one that ordinary prose seldom passes, and one at which a sentence is wholly stale. */
const PHRASES = [0.5, 1] as const;
const TERMS = [0.4, 0.65] as const;
/** Terms are counted in a passage of this many sentences, since one sentence may well have nothing but known terms. */
const PASSAGE = 5;

/**
 * For each sentence, from 0 to 1, how far it only repeats: runs of three words from anywhere before it, or the terms of
 * the passage around it. Models of coherence learn that overlap is good, and real texts never show them too much of
 * it, so this limit is set and not learned.
 */
export function staleness({ sentences }: Document): number[] {
  const profiles = sentences.map(profileOf);
  const phrases = new Set<number>();
  return sentences.map(({ tokens }, index) => {
    const known = phrases.size;
    let [words, last, beforeLast] = [0, 0, 0];
    for (const { word, tag } of tokens) {
      if (isPunctuation(tag)) continue;
      const hash = hashString(word);
      phrases.add(mix(mix(beforeLast, last), hash));
      beforeLast = last;
      last = hash;
      words++;
    }

    const start = Math.max(0, Math.min(index - (PASSAGE >> 1), sentences.length - PASSAGE));
    const distinct = new Set<string>();
    let uses = 0;
    for (const { terms, termCount } of profiles.slice(start, start + PASSAGE)) {
      for (const term of terms.keys()) distinct.add(term);
      uses += termCount;
    }
    return Math.max(excess(phrases.size - known, words, PHRASES), excess(distinct.size, uses, TERMS));
  });
}

function excess(fresh: number, total: number, [usual, worst]: readonly [number, number]): number {
  return total === 0 ? 0 : clamp((1 - fresh / total - usual) / (worst - usual), 0, 1);
}
