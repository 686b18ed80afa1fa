import type { TextSpan } from "../document/document.js";
import { looseWords, paragraphBreaks, trimSpan } from "./white-space.js";

type Span = { -readonly [Key in keyof TextSpan]: number };

/** Widens ordered spans until they hold all the visible text of a region, so that no word drops out. */
export function coverText(spans: readonly TextSpan[], text: string, region: TextSpan): TextSpan[] {
  const covered = spans.map(({ start, end }): Span => ({ start, end }));
  let left: Span | undefined;
  let empties: Span[] = [];
  for (const right of [...covered, undefined]) {
    if (right && right.start === right.end) {
      empties.push(right);
      continue;
    }
    const gap = { start: left?.end ?? region.start, end: right?.start ?? region.end };
    const visible = trimSpan(text, gap);
    if (empties.length > 0 || visible.start < visible.end) shareOut(text, gap, left, empties, right);
    [left, empties] = [right, []];
  }
  return covered;
}

/**
 * Whatever touches a span is part of it: the `amp;` of `&amp;`, the second half of a dash. Words that touch neither go
 * to the first empty span between the two, or else to the left one as far as the last paragraph break.
 */
function shareOut(text: string, gap: TextSpan, left: Span | undefined, empties: Span[], right: Span | undefined): void {
  const loose = looseWords(text, gap, { left: left !== undefined, right: right !== undefined });
  let { start: leftEnd, end: rightStart } = loose;
  if (empties.length === 0) {
    leftEnd = rightStart = !left ? gap.start : !right ? gap.end : (paragraphBreaks(text, loose).at(-1) ?? loose.end);
  }
  if (left) left.end = trimSpan(text, { start: left.start, end: leftEnd }).end;
  if (right) right.start = trimSpan(text, { start: rightStart, end: right.end }).start;

  const taken = trimSpan(text, { start: leftEnd, end: rightStart });
  const isTaken = taken.start < taken.end;
  const at = isTaken ? taken.end : (left?.end ?? right?.start ?? gap.start);
  for (const empty of empties) empty.start = empty.end = at;
  if (isTaken) empties[0].start = taken.start;
}
