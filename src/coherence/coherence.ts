export interface Coherence {
  readonly id: string;
  /**
   * Higher is better. A model of order puts shuffled prose near 0 and published prose near 1, and a model of ratings
   * uses their scale. Null where it is not computable.
   */
  readonly score: number | null;
  /** Why it is not computable. */
  readonly reason?: string;
  /** From 0 to 1: how much of the text only repeats. It lowers the score. */
  readonly repetition?: number;
  /** How many shuffles of its sentences the text was compared with, and the share, from 0 to 1, that it beats. A text that mostly repeats itself is not compared. */
  readonly shuffles?: number;
  readonly shufflesBeaten?: number;
  /** Weakest first. */
  readonly weakest: readonly SentenceTransition[];
}

export interface SentenceTransition {
  /** The index of the later sentence. */
  readonly sentence: number;
  readonly before: string;
  readonly after: string;
  /** From 0 to 1: how much the later sentence looks as if it was written to stand here. */
  readonly strength: number;
}

/** Best first. Equal scores share a rank, and texts that are not computable come last, with none. */
export function rankByScore<T extends Pick<Coherence, "score">>(
  versions: readonly T[],
): (T & { rank: number | null })[] {
  const sorted = versions.toSorted((a, b) => (b.score ?? -Infinity) - (a.score ?? -Infinity) || 0);
  let rank = 0;
  return sorted.map((version, index) => {
    if (version.score !== sorted[index - 1]?.score) rank = index + 1;
    return { ...version, rank: version.score === null ? null : rank };
  });
}
