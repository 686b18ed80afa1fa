import groupBy from "lodash/groupBy.js";
import minBy from "lodash/minBy.js";
import type { Document } from "../document/document.js";
import { hashString, mix } from "../learning/hashing.js";
import { shuffle } from "../learning/random.js";

const SHINGLE_TOKENS = 6;
/** Two texts are near-duplicates if this share of the shorter one's runs of words is in the other. */
const LEAST_SHARED = 0.25;
/** A run in more texts than this, and in more than a tenth of them, is boilerplate and not a sign of copying. */
const MOST_COPIES = 10;

/** For each text, the first of its family: the texts that a chain of near-duplicates links to it. */
export function families(texts: readonly Document[]): number[] {
  const holders = new Map<number, number[]>();
  const shingles = texts.map(shinglesOf);
  shingles.forEach((own, text) => {
    for (const shingle of own) if (!holders.get(shingle)?.push(text)) holders.set(shingle, [text]);
  });
  const parents = [...texts.keys()];
  const rootOf = (text: number): number => {
    while (parents[text] !== text) text = parents[text] = parents[parents[text]];
    return text;
  };
  const mostCopies = Math.max(MOST_COPIES, texts.length / 10);
  shingles.forEach((own, text) => {
    const shared = new Map<number, number>();
    for (const shingle of own) {
      const others = holders.get(shingle) ?? [];
      if (others.length > mostCopies) continue;
      for (const other of others) shared.set(other, (shared.get(other) ?? 0) + 1);
    }
    for (const [other, count] of shared) {
      if (count < LEAST_SHARED * own.size) continue;
      const roots = [rootOf(text), rootOf(other)];
      parents[Math.max(...roots)] = Math.min(...roots);
    }
  });
  return texts.map((_, text) => rootOf(text));
}

function shinglesOf({ tokens }: Document): Set<number> {
  const words = tokens.map(({ word }) => hashString(word));
  const starts = Math.max(1, words.length - SHINGLE_TOKENS + 1);
  return new Set(Array.from({ length: starts }, (_, at) => words.slice(at, at + SHINGLE_TOKENS).reduce(mix, 0)));
}

/** At most `count` folds of like size, none empty, with each family whole in one. */
export function foldsOf<T extends { readonly family: number }>(
  texts: readonly T[],
  count: number,
  random: () => number,
): T[][] {
  const folds = Array.from({ length: count }, (): T[] => []);
  const groups = shuffle(Object.values(groupBy(texts, "family")), random).sort((a, b) => b.length - a.length);
  for (const group of groups) minBy(folds, "length")?.push(...group);
  return folds.filter((fold) => fold.length > 0);
}
