import escape from "lodash/escape.js";
import { safeLine } from "../formats/edu-text.js";
import { displayWidth } from "./wrapping.js";

/** Three fonts with the same widths, one of which nearly every system has. */
export const FONT_FAMILY = "Helvetica, Arial, 'Liberation Sans', sans-serif";

/** Their ASCII characters by width in ems, rounded up. The rest of ASCII is no wider than a digit. */
const WIDTH_CLASSES: readonly (readonly [number, string])[] = [
  [0.23, "ijl'"],
  [0.28, " !,./:;I[\\]ft|"],
  [0.36, '"()-`r{}'],
  [0.5, "*^Jcksvxyz"],
  [0.67, "&+<=>~ABEFKPSTVXYZ"],
  [0.78, "CDGHNOQRUw"],
  [0.84, "Mm"],
  [1.02, "%@W"],
];
const ASCII_WIDTHS = new Float32Array(128).fill(0.56);
for (const [width, characters] of WIDTH_CLASSES) {
  for (const character of characters) ASCII_WIDTHS[character.charCodeAt(0)] = width;
}
/** Outside ASCII, for each terminal column that a character takes. */
const OTHER_WIDTH = 0.7;

/** SVG cannot measure or wrap text, so the layout works from this estimate. */
export function textWidth(text: string, fontSize: number): number {
  let ems = 0;
  for (let index = 0; index < text.length; index++) {
    const code = text.charCodeAt(index);
    ems += code < ASCII_WIDTHS.length ? ASCII_WIDTHS[code] : OTHER_WIDTH * displayWidth(text[index]);
  }
  return Math.ceil(ems * fontSize);
}

/** Any text as the content of an SVG or HTML element, or of a quoted attribute. */
export function markupText(text: string): string {
  return escape(safeLine(text));
}
