import type { Document } from "../document/document.js";
import { hashString, mix } from "../learning/hashing.js";
import { isPunctuation } from "../syntax/words.js";
import { profileOf } from "./sentence-profile.js";

/** Ordinary prose stays below these shares nearly always. Staleness rises from 0 there to 1 at a share of 1. */
const USUAL_REPEATED_PHRASES = 0.5;
const USUAL_REPEATED_TERMS = 0.6;
/** How many sentences back a term counts as just used. */
const RECENT = 4;

/**
 * For each sentence, from 0 to 1, how far it only repeats: runs of three words from anywhere before it, or terms from
 * itself and the last few sentences. Models of coherence learn that overlap is good, and real texts never show them
 * too much of it, so this limit is set and not learned.
 */
export function staleness({ sentences }: Document): number[] {
  const phrases = new Set<number>();
  const latest = new Map<string, number>();
  return sentences.map((sentence, index) => {
    const words = sentence.tokens.filter(({ tag }) => !isPunctuation(tag)).map(({ word }) => hashString(word));
    const known = phrases.size;
    words.forEach((word, at) => phrases.add(mix(mix(words[at - 2] ?? 0, words[at - 1] ?? 0), word)));
    const repeatedPhrases = words.length === 0 ? 0 : 1 - (phrases.size - known) / words.length;

    const { terms, termCount } = profileOf(sentence);
    let fresh = 0;
    for (const term of terms.keys()) {
      if (index - (latest.get(term) ?? -Infinity) > RECENT) fresh++;
      latest.set(term, index);
    }
    const repeatedTerms = termCount < 2 ? 0 : 1 - fresh / termCount;
    return Math.max(excess(repeatedPhrases, USUAL_REPEATED_PHRASES), excess(repeatedTerms, USUAL_REPEATED_TERMS));
  });
}

function excess(share: number, usual: number): number {
  return Math.max(0, share - usual) / (1 - usual);
}
