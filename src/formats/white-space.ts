import type { TextSpan } from "../document/document.js";

/** A blank line, with the line ends of any system. */
export const PARAGRAPH_BREAK = /\n[^\S\n]*\n|\r[^\S\r\n]*\r(?!\n)/;

const PARAGRAPH_BREAKS = new RegExp(PARAGRAPH_BREAK, "g");

/** The ASCII control characters count as space. */
export function isSpace(text: string, offset: number): boolean {
  const code = text.charCodeAt(offset);
  return code <= 32 || (code > 127 && /\s/.test(text[offset]));
}

/** A span without the white space at its ends. */
export function trimSpan(text: string, { start, end }: TextSpan): TextSpan {
  while (end > start && isSpace(text, end - 1)) end--;
  while (start < end && isSpace(text, start)) start++;
  return { start, end };
}

/** A gap without the ends of words that touch its neighbours, on the sides where it has one. */
export function looseWords(text: string, { start, end }: TextSpan, has: { left: boolean; right: boolean }): TextSpan {
  if (has.left) while (start < end && !isSpace(text, start)) start++;
  if (has.right) while (end > start && !isSpace(text, end - 1)) end--;
  return { start, end };
}

/** The offset of each blank line in a span. */
export function paragraphBreaks(text: string, { start, end }: TextSpan): number[] {
  return Array.from(text.slice(start, end).matchAll(PARAGRAPH_BREAKS), ({ index }) => start + index);
}
