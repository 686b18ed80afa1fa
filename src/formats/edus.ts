import type { Edu } from "../document/analysis.js";
import { printable } from "../rendering/printable.js";
import { PARAGRAPH_BREAK } from "./white-space.js";

/** One EDU a line. Blank lines give no unit, and the explanations that `writeEduLines` adds are not text. */
export function readEduLines(source: string): string[] {
  return source
    .split(/\r\n?|\n/)
    .map((line) => line.trim().replace(/\t# .*/, ""))
    .filter((line) => line !== "");
}

/** One EDU a line, with a blank line wherever the text has one between them. An explanation follows a tab. */
export function writeEduLines(text: string, edus: readonly Edu[]): string {
  return edus
    .map((edu, i) => {
      const opensParagraph = i > 0 && PARAGRAPH_BREAK.test(text.slice(edus[i - 1].end, edu.start));
      const explanation = edu.rule ? `\t# ${printable(edu.rule)}` : "";
      return `${opensParagraph ? "\n" : ""}${printable(edu.text.replace(/\s+/g, " "))}${explanation}\n`;
    })
    .join("");
}
