import { seededRandom } from "../learning/random.js";
import { fOf } from "./counts.js";
import type { Counts } from "./counts.js";

export interface BootstrapOptions {
  readonly samples: number;
  readonly seed: number;
}

export const DEFAULT_BOOTSTRAP: BootstrapOptions = { samples: 10_000, seed: 1 };

export interface Difference {
  /** The first system's micro-averaged F less the second's. */
  readonly difference: number;
  /** The middle 95% of the resampled differences. */
  readonly interval: readonly [number, number];
  /** Two-sided: how often chance would give a difference this large between equally good systems. */
  readonly p: number;
}

/**
 * Draws documents with replacement, the same ones for both systems. As in Berg-Kirkpatrick, Burkett and Klein (2012),
 * the samples centre on the observed difference, so one counts against it when it lies at least that far from it.
 * Fewer than two documents with anything to score give no result: all their samples would be the same.
 */
export function pairedBootstrap(
  documents: readonly (readonly [Counts, Counts])[],
  { samples, seed }: BootstrapOptions = DEFAULT_BOOTSTRAP,
): Difference | null {
  const scored = documents.filter((pair) => pair.some((counts) => fOf(counts) !== null));
  if (scored.length < 2) return null;
  const random = seededRandom(seed);
  const difference = differenceOver(scored);
  const resampled = Float64Array.from({ length: samples }, () =>
    differenceOver(scored.map(() => scored[Math.floor(random() * scored.length)])),
  ).sort();
  const asFar = resampled.filter((value) => Math.abs(value - difference) >= Math.abs(difference)).length;
  const tail = Math.floor(0.025 * samples);
  return { difference, interval: [resampled[tail], resampled[samples - 1 - tail]], p: (asFar + 1) / (samples + 1) };
}

function differenceOver(documents: readonly (readonly [Counts, Counts])[]): number {
  const [first, second] = [0, 1].map((system) => {
    const pooled = { correct: 0, gold: 0, predicted: 0 };
    for (const pair of documents) {
      pooled.correct += pair[system].correct;
      pooled.gold += pair[system].gold;
      pooled.predicted += pair[system].predicted;
    }
    return fOf(pooled) ?? 0;
  });
  return first - second;
}
