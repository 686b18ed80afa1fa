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

type Label = "nuclearity" | "relation";

/** As for `sort`. Two items match if it gives 0. */
export type Order<T> = (a: T, b: T) => number;

export const byPosition: Order<number> = (a, b) => a - b;

/** The order in which `combinations` gives a tree's nodes, so that sorting them takes one pass. */
export const bySpan: Order<{ readonly start: number; readonly end: number }> = (a, b) =>
  b.start - a.start || a.end - b.end;

/** Makes an order ask for the same label too. */
export function withLabel<T extends Record<Label, string>>(order: Order<T>, label: Label): Order<T> {
  return (a, b) => order(a, b) || (a[label] === b[label] ? 0 : a[label] < b[label] ? -1 : 1);
}

/** Compares two multisets: each gold item can make one predicted item correct. */
export function countMatches<T>(gold: readonly T[], predicted: readonly T[], order: Order<T>): Counts {
  const [wanted, found] = [gold.toSorted(order), predicted.toSorted(order)];
  let correct = 0;
  for (let i = 0, j = 0; i < wanted.length && j < found.length;) {
    const difference = order(wanted[i], found[j]);
    if (difference === 0) correct++;
    if (difference <= 0) i++;
    if (difference >= 0) j++;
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
