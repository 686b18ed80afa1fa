import type { TextSpan } from "../document/document.js";
import { InputError } from "../document/input-error.js";

/** The words of a span, counted as `wc -w` counts them: by white space. */
export function wordsIn(text: string, { start, end }: TextSpan): TextSpan[] {
  return Array.from(text.slice(start, end).matchAll(/\S+/g), ({ 0: word, index }) => ({
    start: start + index,
    end: start + index + word.length,
  }));
}

export function checkBudget(words: number): void {
  if (!Number.isInteger(words) || words < 1) throw new InputError(`give a whole number of words from 1, not ${words}.`);
}
