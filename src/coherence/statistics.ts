import mean from "lodash/mean.js";
import sortedIndex from "lodash/sortedIndex.js";
import sortedLastIndex from "lodash/sortedLastIndex.js";
import sumBy from "lodash/sumBy.js";

/** The two-sided exact sign test of two systems' wins on the same pairs. Pairs on which they agree say nothing. */
export function signTest(first: readonly boolean[], second: readonly boolean[]): number {
  const onlyFirst = first.filter((won, pair) => won && !second[pair]).length;
  const onlySecond = second.filter((won, pair) => won && !first[pair]).length;
  const trials = onlyFirst + onlySecond;
  let logTerm = -trials * Math.LN2;
  let tail = 0;
  for (let k = 0; k <= Math.min(onlyFirst, onlySecond); k++) {
    tail += Math.exp(logTerm);
    logTerm += Math.log((trials - k) / (k + 1));
  }
  return Math.min(1, 2 * tail);
}

export function deviation(values: readonly number[]): number {
  const centre = mean(values);
  return Math.sqrt(sumBy(values, (value) => (value - centre) ** 2) / values.length);
}

/** Spearman's rank correlation. Equal values share the mean of their ranks. */
export function spearman(xs: readonly number[], ys: readonly number[]): number {
  const [a, b] = [ranks(xs), ranks(ys)];
  const centre = mean(a);
  return mean(a.map((rank, i) => (rank - centre) * (b[i] - centre))) / (deviation(a) * deviation(b));
}

function ranks(values: readonly number[]): number[] {
  const sorted = values.toSorted((a, b) => a - b);
  return values.map((value) => (sortedIndex(sorted, value) + sortedLastIndex(sorted, value)) / 2);
}
