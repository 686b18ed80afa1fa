/** SVMlight's ranking format, which SVMrank, RankLib, XGBoost and scikit-learn read too. */
import type { Item } from "../learning/ranking-svm.js";
import { safeLine } from "./edu-text.js";

export interface RankingData {
  /** Of the features, by index. */
  readonly names: readonly string[];
  /** Only the rows of one query are compared. */
  readonly queries: readonly (readonly RankingRow[])[];
}

export interface RankingRow {
  /** The higher one should rank higher. */
  readonly target: number;
  readonly item: Item;
  readonly comment: string;
}

/** The rows, and the dictionary of their features: a number, a tab and a name on each line. */
export function writeSvmLight({ names, queries }: RankingData): { rows: Buffer; dictionary: string } {
  const used = new Set<number>();
  for (const { item } of queries.flat()) for (const { indices } of item) indices.forEach((index) => used.add(index));
  const numbers = new Map([...used].sort((a, b) => a - b).map((index, at) => [index, at + 1]));
  const rows = queries.flatMap((query, qid) =>
    query.map(({ target, item, comment }) => {
      const features = item
        .flatMap(({ indices, values }) => Array.from(indices, (index, at) => [index, values[at]]))
        .sort(([a], [b]) => a - b)
        .map(([index, value]) => ` ${numbers.get(index)}:${Number(value.toPrecision(6))}`);
      return `${target} qid:${qid + 1}${features.join("")} # ${safeLine(comment)}\n`;
    }),
  );
  const dictionary = [...numbers].map(([index, number]) => `${number}\t${safeLine(names[index])}\n`);
  return { rows: Buffer.concat(rows.map((row) => Buffer.from(row))), dictionary: dictionary.join("") };
}
