import { eastAsianWidth } from "get-east-asian-width";
import { printable } from "../formats/printable.js";

/** The width to draw in when there is no window to ask. */
export const DEFAULT_WIDTH = 100;

/** Select Graphic Rendition codes. */
const STYLES = { bold: 1, dim: 2, green: 32, yellow: 33, cyan: 36 } as const;
export type Style = keyof typeof STYLES;

/** Words in one style. */
export interface Phrase {
  readonly text: string;
  readonly style?: Style;
}

const ASCII = /^[ -~]*$/;
const ZERO_WIDTH = /[\p{Mn}\p{Me}\p{Cf}]/u;

export function styled(text: string, style: Style | undefined): string {
  return style && text ? `\u001B[${STYLES[style]}m${text}\u001B[0m` : text;
}

/** The terminal columns that printable text takes. */
export function displayWidth(text: string): number {
  if (ASCII.test(text)) return text.length;
  let width = 0;
  for (const character of text) width += ZERO_WIDTH.test(character) ? 0 : eastAsianWidth(character.codePointAt(0) ?? 0);
  return width;
}

export function padded(text: string, width: number): string {
  return text + " ".repeat(Math.max(0, width - displayWidth(text)));
}

/**
 * Fills lines with the phrases' words, made printable. Every line but the first is `hang` columns narrower, for the
 * caller to indent. A word is broken only if it is wider than a line.
 */
export function wrap(phrases: readonly Phrase[], width: number, hang = 0): string[] {
  const lines = [""];
  let room = width;
  for (const { text, style } of phrases) {
    let run = "";
    for (const word of wordsOf(text, width - hang)) {
      const needed = displayWidth(word);
      if (run === "" && lines[0] === "") {
        run = word;
        room -= needed;
      } else if (needed < room) {
        run += ` ${word}`;
        room -= needed + 1;
      } else {
        lines[lines.length - 1] += styled(run, style);
        lines.push("");
        run = word;
        room = width - hang - needed;
      }
    }
    lines[lines.length - 1] += styled(run, style);
  }
  return lines;
}

function wordsOf(text: string, width: number): string[] {
  const words = printable(text).match(/[^ ]+/g) ?? [];
  return words.some((word) => word.length * 2 > width) ? words.flatMap((word) => broken(word, width)) : words;
}

function broken(word: string, width: number): string[] {
  if (displayWidth(word) <= width) return [word];
  const pieces = [""];
  let room = width;
  for (const character of word) {
    const needed = displayWidth(character);
    if (needed > room) {
      pieces.push("");
      room = width;
    }
    pieces[pieces.length - 1] += character;
    room -= needed;
  }
  return pieces;
}
