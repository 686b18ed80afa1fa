import type { Edu } from "../document/analysis.js";

/** One EDU a line. Blank lines give no unit. */
export function readEduLines(source: string): string[] {
  return source
    .split(/\r\n?|\n/)
    .map((line) => line.trim())
    .filter((line) => line !== "");
}

/** One EDU a line, with a blank line wherever the text has one between them. An explanation follows a tab. */
export function writeEduLines(text: string, edus: readonly Edu[]): string {
  return edus
    .map((edu, i) => {
      const opensParagraph = i > 0 && /\n\s*\n/.test(text.slice(edus[i - 1].end, edu.start));
      return `${opensParagraph ? "\n" : ""}${edu.text.replace(/[\s\p{Cc}]+/gu, " ")}${edu.rule ? `\t# ${edu.rule}` : ""}\n`;
    })
    .join("");
}
