import type { Edu } from "../document/analysis.js";
import { printable } from "./printable.js";
import { linesOf, PARAGRAPH_BREAK } from "./white-space.js";
import type { Line } from "./white-space.js";
import type { TextBlock } from "./layout.js";
import { placedPassage, tokensIn } from "./prose.js";
import type { Prose } from "./prose.js";

/** A sentence seldom starts inside an EDU. */
const EDU_START_ODDS = 2;

/** One EDU a line. Blank lines give no unit, and the explanations that `writeEduLines` adds are not text. */
export function readEduLines(source: string): string[] {
  return linesOf(blankExplanations(source)).map(({ text }) => text);
}

/** EDU lines as a text of their own. A blank line parts paragraphs, unless a sentence plainly runs across it. */
export function readEduText(source: string): Prose {
  const text = blankExplanations(source);
  const lines = linesOf(text);
  const paragraphs: Line[][] = [];
  lines.forEach((line, i) => {
    const runsOn = i > 0 && /^\p{Ll}/u.test(line.text) && /[,;]$/.test(lines[i - 1].text);
    if ((line.followsBlank && !runsOn) || !paragraphs.at(-1)?.push(line)) paragraphs.push([line]);
  });
  const starts = new Set(lines.map(({ start }) => start));
  return {
    text,
    blocks: paragraphs.map((own): TextBlock => ({
      start: own[0].start,
      end: own[own.length - 1].end,
      kind: "paragraph",
      depth: 0,
    })),
    passages: paragraphs.map((own) =>
      placedPassage(
        text,
        own.flatMap((line) => tokensIn(text, line)),
      ),
    ),
    hint: (offset) => (starts.has(offset) ? EDU_START_ODDS : -EDU_START_ODDS),
    givenEdus: lines.map(({ start, end }) => ({ start, end })),
  };
}

/** Spaces take their place, so that offsets hold. */
function blankExplanations(source: string): string {
  return source.replace(/.+/g, (line) => {
    const at = line.indexOf("\t# ", line.search(/\S/));
    return at < 0 ? line : line.slice(0, at).padEnd(line.length);
  });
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
