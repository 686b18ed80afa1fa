import type { TextSpan } from "../document/document.js";
import { PARAGRAPH_BREAK } from "./white-space.js";

/** A text reduced to what two spellings of it share: no spaces, one case, one kind of quote and of dash. */
interface Skeleton {
  readonly source: string;
  readonly marks: Uint16Array;
  /** The offset of each mark in the source. */
  readonly offsets: Int32Array;
}

/** Stretches of the two skeletons that are still to be aligned. */
interface Gap {
  readonly left: number;
  readonly leftEnd: number;
  readonly right: number;
  readonly rightEnd: number;
}

/** After a mismatch, the texts are taken to agree again where a run of `length` marks recurs within `reach`. */
const ANCHORS: readonly { length: number; reach: number }[] = [
  { length: 24, reach: Infinity },
  { length: 8, reach: 512 },
  { length: 3, reach: 32 },
  { length: 1, reach: 4 },
];
const FOLDED: ReadonlyMap<string, string> = new Map(
  Object.entries({ '"': "'`‘’“”„´", "-": "–—‐‑−", ".": "…" }).flatMap(([to, from]) => [...from].map((c) => [c, to])),
);
const ENTITY = /&(?:amp|lt|gt|quot|apos);/y;
const ENTITY_MARKS: Readonly<Record<string, string>> = { "&amp;": "&", "&lt;": "<", "&gt;": ">" };

/**
 * Finds each piece (a token, an EDU) in a text that spells and spaces it in its own way. Either side may have stretches
 * that the other lacks. The spans are in order and do not overlap; a piece that is not found gets an empty span.
 */
export function alignPieces(pieces: readonly string[], text: string): TextSpan[] {
  const left = skeleton(pieces.join(" "));
  const right = skeleton(text);
  const partners = new Int32Array(left.marks.length).fill(-1);
  alignGap(left, right, partners, { left: 0, leftEnd: left.marks.length, right: 0, rightEnd: right.marks.length }, 0);

  let mark = 0;
  let pieceEnd = -1;
  let end = 0;
  return pieces.map((piece) => {
    pieceEnd += piece.length + 1;
    let start = -1;
    for (; mark < partners.length && left.offsets[mark] < pieceEnd; mark++) {
      const partner = partners[mark];
      if (partner < 0) continue;
      if (start < 0) start = right.offsets[partner];
      end = right.offsets[partner] + 1;
    }
    return { start: start < 0 ? end : start, end };
  });
}

function skeleton(source: string): Skeleton {
  const marks = new Uint16Array(source.length);
  const offsets = new Int32Array(source.length);
  let count = 0;
  for (let at = 0; at < source.length; at++) {
    let code = source.charCodeAt(at);
    if (code <= 32) continue;
    offsets[count] = at;
    if (code >= 65 && code <= 90) {
      code += 32;
    } else if (code === 38) {
      ENTITY.lastIndex = at;
      const entity = ENTITY.exec(source)?.[0];
      if (entity) {
        code = (ENTITY_MARKS[entity] ?? '"').charCodeAt(0);
        at += entity.length - 1;
      }
    } else if (code > 127 || code === 39 || code === 96) {
      if (/\s/.test(source[at])) continue;
      code = (FOLDED.get(source[at]) ?? source[at].toLowerCase()).charCodeAt(0);
    }
    marks[count++] = code;
  }
  return { source, marks: marks.subarray(0, count), offsets };
}

/** Matches equal marks, jumps each mismatch to the nearest anchor, and aligns what it jumped with shorter anchors. */
function alignGap(left: Skeleton, right: Skeleton, partners: Int32Array, gap: Gap, level: number): void {
  const { leftEnd, rightEnd } = gap;
  let { left: i, right: j } = gap;
  while (i < leftEnd && j < rightEnd) {
    const runStart = i;
    while (i < leftEnd && j < rightEnd && left.marks[i] === right.marks[j]) partners[i++] = j++;
    const anchor = findAnchor(left, right, { left: i, leftEnd, right: j, rightEnd }, level);
    let [nextI, nextJ] = anchor ?? [leftEnd, rightEnd];
    // Marks that agree just before the anchor belong with it.
    while (nextI > i && nextJ > j && left.marks[nextI - 1] === right.marks[nextJ - 1]) partners[--nextI] = --nextJ;
    if (nextI === i && nextJ > j) {
      for (let back = slide(right, j, nextJ, i - runStart); back > 0; back--) partners[i - back] = nextJ - back;
    } else if (nextJ === j && nextI > i) {
      const distance = slide(left, i, nextI, i - runStart);
      partners.fill(-1, i - distance, i);
      for (let back = distance; back > 0; back--) partners[nextI - back] = j - back;
    } else if (level + 1 < ANCHORS.length) {
      alignGap(left, right, partners, { left: i, leftEnd: nextI, right: j, rightEnd: nextJ }, level + 1);
    }
    if (!anchor) return;
    [i, j] = anchor;
  }
}

/** The nearest places from which both sides agree. The window doubles, so the cost follows the gap's size. */
function findAnchor(left: Skeleton, right: Skeleton, gap: Gap, level: number): [number, number] | undefined {
  const { length, reach } = ANCHORS[level];
  const agree = (i: number, j: number): boolean => {
    for (let k = 0; k < length; k++) if (left.marks[i + k] !== right.marks[j + k]) return false;
    return true;
  };
  const fingerprint = (marks: Uint16Array, at: number): number => {
    let sum = 0;
    for (let k = 0; k < length; k++) sum = (Math.imul(sum, 31) + marks[at + k]) & 0x3fffffff;
    return sum;
  };
  const [lastI, lastJ] = [gap.leftEnd - length, gap.rightEnd - length];
  if (lastI < gap.left || lastJ < gap.right) return undefined;
  for (let window = 4; window <= reach; window *= 2) {
    const seen = new Map<number, number>();
    for (let j = Math.min(lastJ, gap.right + window); j >= gap.right; j--) seen.set(fingerprint(right.marks, j), j);
    let best: [number, number] | undefined;
    for (let i = gap.left; i <= Math.min(lastI, gap.left + window); i++) {
      const j = seen.get(fingerprint(left.marks, i));
      if (j !== undefined && (!best || i + j < best[0] + best[1]) && agree(i, j)) best = [i, j];
    }
    if (best || (gap.left + window >= lastI && gap.right + window >= lastJ)) return best;
  }
  return undefined;
}

/**
 * A stretch that only one side has can often be placed in several ways: "A. The [cat sat. The ]dog" is also
 * "A. [The cat sat. ]The dog". Says how many marks earlier it starts and ends at the strongest breaks.
 */
function slide({ source, marks, offsets }: Skeleton, start: number, end: number, most: number): number {
  const strength = (mark: number): number => {
    if (mark === 0 || mark === marks.length) return 3;
    const between = source.slice(offsets[mark - 1], offsets[mark]);
    return PARAGRAPH_BREAK.test(between) ? 3 : /^[.!?"”]\s/.test(between) ? 2 : /\s/.test(between) ? 1 : 0;
  };
  let best = 0;
  let bestStrength = strength(start) + strength(end);
  for (let back = 1; back <= most && marks[start - back] === marks[end - back]; back++) {
    const total = strength(start - back) + strength(end - back);
    if (total > bestStrength) [best, bestStrength] = [back, total];
  }
  return best;
}
