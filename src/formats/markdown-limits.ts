/** The parser's time grows with the square of some marks in one block, so they are counted before it starts. */
import { InputError, placeAt } from "../document/input-error.js";
import { LIMITS } from "../document/limits.js";
import { paragraphBreaks, trimSpan } from "./white-space.js";

export const NESTED = "the markup nests too deeply. Flatten it, or read it with --from text.";

const CONTAINER = String.raw`(?:>|(?:[-*+]|\d{1,9}[.)])[ \t])`;
const TOO_DEEP = new RegExp(
  [
    String.raw`^(?:[ \t]*${CONTAINER}){${LIMITS.markdownDepth + 1}}`,
    String.raw`^[ \t]{${LIMITS.markdownRun + 1},}${CONTAINER}`,
    String.raw`(?<![*_])[*_]{${LIMITS.markdownRun + 1},}[^\s*_.,;:!?)\]]`,
  ].join("|"),
  "m",
);

const MARK = /\*+|\[|\b_|_\b|<[!?]|^>/gm;
/** Plain emphasis; a run that can neither open nor close; or any other run, which is captured. */
const EMPHASIS = [
  /(\*{1,3})[^\s*][^*]*(?<!\s)\1(?!\*)|(?<!\S)\*+(?!\S)|(?<unpaired>\*+)/g,
  /\b(_{1,3})[^\s_][^_]*(?<!\s)\1\b|(?<!\S)_+(?!\S)|\B_+(?=[^\W_])|(?<unpaired>_+)/g,
];
/** An opening, which is captured, or its end. From each that has no end, the parser reads to the end of the block. */
const BRACKETS = [/(<\?)|\?>/g, /(<!--)|-->/g, /(<!\[CDATA\[)|\]\]>/g, /(<![a-z])|>/gi, /(\]\()|\)/g];

/** Fenced code, up to its closing fence or the end of the stretch. The parser looks for no marks there. */
const FENCED = /^ {0,3}(`{3,}(?!`|.*`)|~{3,}(?!~))[^]*?(?:^ {0,3}\1|(?![^]))/gm;
const BEFORE_ITEM = /^(?=[ \t]*[-*+][ \t]+\S)/m;
const UNDER_TABLE_HEAD = /^(?=.*\|)(?=.*-)[ \t|:-]+$/m;

const COUNTS: readonly (readonly [string, number, (stretch: string) => number])[] = [
  ["marks of emphasis, links and quotation", LIMITS.markdownMarks, (stretch) => stretch.match(MARK)?.length ?? 0],
  ["unpaired or nested marks of emphasis", LIMITS.markdownUnpaired, inOneBlock(countUnpaired)],
  ["unclosed comments, declarations, links and backticks", LIMITS.markdownUnclosed, inOneBlock(countUnclosed)],
];

export function refuseCostlyMarkup(text: string): void {
  const deep = text.search(TOO_DEEP);
  if (deep >= 0) throw new InputError(NESTED, placeAt(text, deep));
  let start = 0;
  for (const end of [...paragraphBreaks(text, { start, end: text.length }), text.length]) {
    for (const [marks, most, count] of COUNTS) {
      if (end - start <= most || count(text.slice(start, end)) <= most) continue;
      const problem = `more than the limit of ${most} ${marks} stand here with no blank line`;
      const place = placeAt(text, trimSpan(text, { start, end }).start);
      throw new InputError(`${problem}. Add blank lines, or read it with --from text.`, place);
    }
    start = end;
  }
}

/** The highest count in any one item of a list or row of a table, since marks pair only there. */
function inOneBlock(count: (block: string) => number): (stretch: string) => number {
  return (stretch) => {
    const blocks = stretch.replace(FENCED, "").split(UNDER_TABLE_HEAD.test(stretch) ? /^/m : BEFORE_ITEM);
    return blocks.reduce((most, block) => Math.max(most, count(block)), 0);
  };
}

function countUnpaired(stretch: string): number {
  let count = 0;
  for (const pattern of EMPHASIS) for (const { groups } of stretch.matchAll(pattern)) if (groups?.unpaired) count++;
  return count;
}

/** An opening counts if another of its kind comes before its end. */
function countUnclosed(stretch: string): number {
  let count = 0;
  for (const pattern of BRACKETS) {
    let isOpen = false;
    for (const [, opening] of stretch.matchAll(pattern)) {
      if (opening && isOpen) count++;
      isOpen = opening !== undefined;
    }
  }
  // Backticks close at a run of their own length, so one of each length can stay open, and any that an escape shortens.
  const lengths = new Set<number>();
  for (const [run] of stretch.matchAll(/`+/g)) lengths.add(run.length);
  return count + lengths.size + (stretch.match(/\\``/g)?.length ?? 0);
}
