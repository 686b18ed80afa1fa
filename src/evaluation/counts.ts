import mean from "lodash/mean.js";
import sumBy from "lodash/sumBy.js";

export interface Counts {
  readonly correct: number;
  readonly gold: number;
  readonly predicted: number;
}

/** Figures run from 0 to 100. One whose denominator is zero is null. */
export interface Score extends Counts {
  /** Precision, recall and F are micro-averaged: they come from the pooled counts. */
  readonly precision: number | null;
  readonly recall: number | null;
  readonly f: number | null;
  /** The mean of the documents' F, over those that have one. */
  readonly macroF: number | null;
}

/** Compares two multisets: each gold item can make one predicted item correct. */
export function countMatches<T>(gold: readonly T[], predicted: readonly T[], keyOf: (item: T) => unknown[]): Counts {
  const unmatched = new Map<string, number>();
  for (const item of gold) {
    const key = keyOf(item).join(" ");
    unmatched.set(key, (unmatched.get(key) ?? 0) + 1);
  }
  let correct = 0;
  for (const item of predicted) {
    const key = keyOf(item).join(" ");
    const left = unmatched.get(key) ?? 0;
    if (left > 0) correct++;
    unmatched.set(key, left - 1);
  }
  return { correct, gold: gold.length, predicted: predicted.length };
}

export function scoreOf(documents: readonly Counts[]): Score {
  const [correct, gold, predicted] = ["correct", "gold", "predicted"].map((field) => sumBy(documents, field));
  const fs = documents.map(fOf).filter((f) => f !== null);
  return {
    precision: percent(correct, predicted),
    recall: percent(correct, gold),
    f: fOf({ correct, gold, predicted }),
    macroF: fs.length > 0 ? mean(fs) : null,
    correct,
    gold,
    predicted,
  };
}

/** 2PR / (P + R), in a form that is defined when only one side has items. */
export function fOf({ correct, gold, predicted }: Counts): number | null {
  return percent(2 * correct, gold + predicted);
}

function percent(part: number, whole: number): number | null {
  return whole === 0 ? null : (100 * part) / whole;
}
