import type { EduSpan } from "../document/analysis.js";

/** People count EDUs from 1 and include the last, as `.dis` files do. */
export function eduRange({ startEdu, endEdu }: EduSpan): string {
  return endEdu - startEdu === 1 ? `${endEdu}` : `${startEdu + 1}–${endEdu}`;
}

export function rounded(score: number): number {
  return Number(score.toFixed(2));
}

export function signed(score: number): string {
  return `${score < 0 ? "" : "+"}${rounded(score)}`;
}

export function percent(probability: number): string {
  return `${Math.round(probability * 100)}%`;
}

export function counted(count: number, noun: string): string {
  return `${count} ${noun}${count === 1 ? "" : "s"}`;
}

/** The name of the tree at `index` among `count` best. */
export function treeCaption(index: number, count: number, score: number | undefined): string {
  return `Tree ${index + 1} of ${count}${score === undefined ? "" : `, score ${rounded(score)}`}`;
}
