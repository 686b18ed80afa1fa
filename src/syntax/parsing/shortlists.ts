import type { Network } from "../../learning/network.js";

/** A key, then the answers worth scoring for it. */
export type Shortlist = readonly number[];

/** The answers that training saw for each common key. Scoring these alone saves most of a choice's time. */
export class Shortlists {
  private readonly lists: ReadonlyMap<number, Shortlist>;

  constructor(readonly stored: readonly Shortlist[]) {
    this.lists = new Map(stored.map((list) => [list[0], list]));
  }

  /** The answer, if the key leaves no choice. */
  only(key: number): number | undefined {
    const list = this.lists.get(key);
    return list?.length === 2 ? list[1] : undefined;
  }

  /** `Network.best`, among the key's answers. */
  best(network: Network, key: number, start: number, end: number): number {
    const list = this.lists.get(key);
    if (!list) return network.best(start, end);
    let best = list[1];
    let highest = -Infinity;
    for (let i = 1; list.length > 2 && i < list.length; i++) {
      const output = network.output(start + list[i]);
      if (output > highest) {
        best = list[i];
        highest = output;
      }
    }
    return best;
  }
}

const LEAST_COUNT = 30;
const LEAST_SHARE = 1 / 500;

export class AnswerCounts {
  private readonly counts: Map<number, number[]> = new Map();

  add(key: number, answer: number): void {
    let counts = this.counts.get(key);
    if (!counts) this.counts.set(key, (counts = []));
    counts[answer] = (counts[answer] ?? 0) + 1;
  }

  shortlists(): Shortlist[] {
    return [...this.counts].flatMap(([key, counts]) => {
      const total = counts.reduce((a, b) => a + b);
      if (total < LEAST_COUNT) return [];
      return [[key, ...counts.flatMap((count, answer) => (count >= LEAST_SHARE * total ? answer : []))]];
    });
  }
}
