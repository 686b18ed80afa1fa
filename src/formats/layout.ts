import type { BlockKind, TextSpan } from "../document/document.js";
import { paragraphBreaks, trimSpan } from "./white-space.js";

/** A stretch of prose, before it has sentences. */
export interface TextBlock extends TextSpan {
  readonly kind: BlockKind;
  readonly depth: number;
}

/** Raw Wall Street Journal files open with a line that is not text. Spaces take its place, so that offsets hold. */
export function blankStartLine(text: string): string {
  return text.replace(/^\s*\.START(?=[ \t]*(?:[\r\n]|$))/, (line) => line.replace(".START", "      "));
}

/** The paragraphs of plain text, which blank lines separate. */
export function plainLayout(text: string, region: TextSpan = { start: 0, end: text.length }): TextBlock[] {
  const blocks: TextBlock[] = [];
  let { start } = region;
  for (const end of [...paragraphBreaks(text, region), region.end]) {
    const span = trimSpan(text, { start, end });
    if (span.start < span.end) blocks.push({ ...span, kind: "paragraph", depth: 0 });
    start = end;
  }
  return blocks;
}
