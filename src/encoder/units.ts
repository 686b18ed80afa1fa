import type { TokenSpan } from "../document/document.js";
import type { Pieces } from "./pieces.js";

/** An EDU as the encoder takes it: its first piece, the end of its pieces, and the kind of break before it. */
export type Unit = readonly [start: number, end: number, level: number];

/** The encoder knows breaks inside a sentence, between sentences, and between blocks. */
const HIGHEST_LEVEL = 2;

export function unitsOf(
  { segments, levels }: { readonly segments: readonly TokenSpan[]; readonly levels: readonly number[] },
  { starts, ends }: Pieces,
): Unit[] {
  return segments.map(({ startToken, endToken }, edu) => [
    starts[startToken],
    ends[endToken - 1],
    edu === 0 ? HIGHEST_LEVEL : Math.min(levels[edu], HIGHEST_LEVEL),
  ]);
}
