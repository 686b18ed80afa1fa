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

/** A line that is not blank, without the space at its ends. */
export interface Line extends TextSpan {
  readonly text: string;
  /** In columns, with a tab as 4. */
  readonly indent: number;
  readonly followsBlank: boolean;
}

export function linesOf(text: string): Line[] {
  const lines: Line[] = [];
  for (const { 0: line, index } of text.matchAll(/.+/g)) {
    const { start, end } = trimSpan(text, { start: index, end: index + line.length });
    if (start === end) continue;
    const gap = text.slice(lines.at(-1)?.end ?? 0, start);
    const indent = text.slice(index, start).replaceAll("\t", "    ").replace("\ufeff", "").length;
    const followsBlank = PARAGRAPH_BREAK.test(gap) || /[\f\u2029]/.test(gap);
    lines.push({ start, end, text: text.slice(start, end), indent, followsBlank });
  }
  return lines;
}
