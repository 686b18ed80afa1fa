/** The text of formats that store only their EDUs, each on one line. */
import type { Edu } from "../document/analysis.js";
import { printable } from "./printable.js";

/** Anything but single spaces between visible characters. Testing first spares most texts two passes. */
const UNTIDY = /[^ -~]| {2}|^ | $/;

export function oneLine(text: string): string {
  return UNTIDY.test(text) ? text.replace(/[\s\p{Cc}]+/gu, " ").trim() : text;
}

/** One line that a terminal or an XML reader takes as text. */
export function safeLine(text: string): string {
  return UNTIDY.test(text) ? oneLine(printable(text)).replace(/[\p{Cs}\uFFFE\uFFFF]/gu, "\uFFFD") : text;
}

/** Puts a space between units, or a blank line after one that ends a paragraph. */
export function joinEdus(
  texts: readonly string[],
  endsParagraph: readonly boolean[] = [],
): { text: string; edus: Edu[] } {
  let text = "";
  const edus = texts.map((words, index) => {
    text += (index === 0 ? "" : endsParagraph[index - 1] ? "\n\n" : " ") + words;
    return { start: text.length - words.length, end: text.length, text: words };
  });
  return { text, edus };
}
