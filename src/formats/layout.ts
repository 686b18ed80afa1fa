/** Finds the paragraphs, headings and list items of plain text. */
import type { BlockKind, TextSpan } from "../document/document.js";
import { linesOf } from "./white-space.js";
import type { Line } from "./white-space.js";

/** A stretch of prose, before it has sentences. */
export interface TextBlock extends TextSpan {
  readonly kind: BlockKind;
  readonly depth: number;
}

export interface Layout {
  readonly blocks: readonly TextBlock[];
  /** The offsets of lines that the writer began, as opposed to those that a hard wrap did. */
  readonly freshLines: readonly number[];
}

export interface LayoutOptions {
  /** Each line of plain text is a paragraph. By default a line end may be a hard wrap. */
  readonly paragraphPerLine?: boolean;
}

const MARKER = /^(?:[-*+•◦▪‣·–]|\d{1,3}[.)]|\((?:[a-z]|\d{1,2})\)|[a-z]\))\s+\S/;
const UNDERLINE = /^(?:={3,}|-{3,})$/;
const WORDLIKE = /[\p{L}\p{N}]/u;
const CLOSED = /[.?!:…]["'”’)\]]{0,3}$/;
const OPENING = /^["'“‘([]?[\p{Lu}\d]/u;
const UNFINISHED =
  /(?:[^\p{L}\p{N})]|\b(?:the|an?|of|to|in|on|at|by|for|from|with|and|or|but|that|as|is|was|are|were))$/u;
const LONGEST_HEADING_LINE = 80;
/** A line was not wrapped if it would fill no more than this share of the width with the next word on it. */
const SHORT_LINE = 0.7;

/** Raw Wall Street Journal files open with a line that is not text. Spaces take its place, so that offsets hold. */
export function blankStartLine(text: string): string {
  return text.replace(/^\s*\.START(?=[ \t]*(?:[\r\n]|$))/, (line) => line.replace(".START", "      "));
}

/** The blocks hold every visible character. A line without a word, such as `* * *`, is no block of its own. */
export function plainLayout(text: string, { paragraphPerLine = false }: LayoutOptions = {}): Layout {
  const blocks: TextBlock[] = [];
  const freshLines: number[] = [];
  let start: number | undefined;
  for (const lines of groupsOf(linesOf(text))) {
    const { opening, isFresh } = judgeLines(lines, paragraphPerLine);
    lines.forEach((line, i) => {
      const last = blocks.at(-1);
      const kind = WORDLIKE.test(line.text) ? (opening(i, last?.kind) ?? (last ? undefined : "paragraph")) : undefined;
      start ??= line.start;
      if (kind !== undefined) {
        const depth = kind !== "heading" || !isUnderlined(lines, i) ? 0 : lines[i + 1].text[0] === "=" ? 1 : 2;
        blocks.push({ start: last ? line.start : start, end: line.end, kind, depth });
      } else if (last) {
        blocks[blocks.length - 1] = { ...last, end: line.end };
        if (isFresh(i)) freshLines.push(line.start);
      }
    });
  }
  if (start !== undefined && blocks.length === 0) blocks.push({ start, end: text.length, kind: "paragraph", depth: 0 });
  return { blocks, freshLines };
}

/** The runs of lines between blank lines. */
function groupsOf(lines: readonly Line[]): Line[][] {
  const groups: Line[][] = [];
  for (const line of lines) if (line.followsBlank || !groups.at(-1)?.push(line)) groups.push([line]);
  return groups;
}

function isUnderlined(lines: readonly Line[], i: number): boolean {
  return lines[i].text.length <= LONGEST_HEADING_LINE && UNDERLINE.test(lines[i + 1]?.text ?? "");
}

interface LineJudge {
  /** The kind of block that a line opens, if any, given the kind of the one that is open. */
  readonly opening: (i: number, open: BlockKind | undefined) => BlockKind | undefined;
  readonly isFresh: (i: number) => boolean;
}

function judgeLines(lines: readonly Line[], paragraphPerLine: boolean): LineJudge {
  const width = lines.reduce((widest, { text }) => Math.max(widest, text.length), 0);
  const isClosed = (i: number): boolean =>
    i < 0 || CLOSED.test(lines[i].text.slice(-4)) || !WORDLIKE.test(lines[i].text);
  const isShort = (i: number): boolean =>
    i + 1 < lines.length && lines[i].text.length + 1 + lines[i + 1].text.search(/\s|$/) <= SHORT_LINE * width;
  const isFresh = (i: number): boolean =>
    i > 0 && isShort(i - 1) && OPENING.test(lines[i].text) && (isClosed(i - 1) || !isUnfinished(lines[i - 1].text));
  const isMarked = (i: number): boolean => i < lines.length && MARKER.test(lines[i].text);
  // An indent opens a paragraph only if it is deeper than that of every line that starts in mid-sentence.
  const margin = lines.reduce(
    (deepest, { indent }, i) => (isClosed(i - 1) || isFresh(i) || isMarked(i) ? deepest : Math.max(deepest, indent)),
    0,
  );

  const opening = (i: number, open: BlockKind | undefined): BlockKind | undefined => {
    const isFirst = paragraphPerLine || i === 0 || !WORDLIKE.test(lines[i - 1].text);
    const mayOpen = isFirst || isClosed(i - 1);
    if (mayOpen && isUnderlined(lines, i) && !isClosed(i)) return "heading";
    if (isMarked(i) && (mayOpen || open === "item" || isShort(i - 1) || isMarked(i + 1))) return "item";
    const isTitle = lines[i].text.length <= LONGEST_HEADING_LINE && OPENING.test(lines[i].text) && !isClosed(i);
    if (!paragraphPerLine && mayOpen && isTitle && i + 1 < lines.length && isFresh(i + 1)) return "heading";
    if (isFirst || open === "heading") return "paragraph";
    if (open === "item") return isFresh(i) && lines[i].indent === 0 ? "paragraph" : undefined;
    return lines[i].indent > margin && mayOpen ? "paragraph" : undefined;
  };
  return { opening, isFresh };
}

function isUnfinished(line: string): boolean {
  return UNFINISHED.test(line.slice(-10));
}
