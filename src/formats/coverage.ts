import type { TextSpan } from "../document/document.js";

/**
 * Widens ordered spans until they hold all the visible text of a region, so that no word drops out. What lies
 * between two spans goes to an empty span there, if there is one, and is otherwise shared out at its strongest break.
 */
export function coverText(spans: readonly TextSpan[], text: string, region: TextSpan): TextSpan[] {
  const covered = spans.map(({ start, end }) => ({ start, end }));
  let previous = -1;
  for (let next = 0; next <= covered.length; next++) {
    if (next < covered.length && covered[next].start === covered[next].end) continue;
    const start = previous < 0 ? region.start : covered[previous].end;
    const end = next === covered.length ? region.end : covered[next].start;
    let unfound = trimSpan(text, { start, end });
    if (unfound.start < unfound.end) {
      const between = text.slice(start, end);
      const hasTaker = next > previous + 1;
      // Whatever touches a span is part of it: the `amp;` of `&amp;`, the second half of a dash.
      const leftEnd =
        previous < 0 ? start : start + (hasTaker || next < covered.length ? between.search(/\s|$/) : between.length);
      const rightStart = next === covered.length ? end : Math.max(leftEnd, afterLastSpace(text, start, end));
      unfound = trimSpan(text, { start: leftEnd, end: rightStart });
      const cut = previous < 0 ? start : start + between.search(/\n\s*\n|$/);
      const left = trimSpan(text, { start, end: hasTaker ? leftEnd : Math.max(leftEnd, Math.min(cut, rightStart)) });
      const right = trimSpan(text, { start: hasTaker ? rightStart : left.end, end });
      if (previous >= 0 && left.start < left.end) covered[previous].end = left.end;
      if (next < covered.length && right.start < right.end) covered[next].start = right.start;
    }
    let at = previous >= 0 ? covered[previous].end : next < covered.length ? covered[next].start : start;
    for (let empty = previous + 1; empty < next; empty++) {
      covered[empty] = empty === previous + 1 && unfound.start < unfound.end ? { ...unfound } : { start: at, end: at };
      at = covered[empty].end;
    }
    previous = next;
  }
  return covered;
}

/** A span without the white space at its ends. */
export function trimSpan(text: string, { start, end }: TextSpan): TextSpan {
  while (end > start && isSpace(text, end - 1)) end--;
  while (start < end && isSpace(text, start)) start++;
  return { start, end };
}

export function isSpace(text: string, offset: number): boolean {
  const code = text.charCodeAt(offset);
  return code <= 32 || (code > 127 && /\s/.test(text[offset]));
}

function afterLastSpace(text: string, start: number, end: number): number {
  while (end > start && !isSpace(text, end - 1)) end--;
  return end;
}
