import type { Document } from "../document/document.js";
import { InputError } from "../document/input-error.js";
import { alignPieces } from "../formats/alignment.js";
import { coverText } from "../formats/coverage.js";
import type { Segment } from "./segmenter.js";

/** Finds someone else's EDUs in a document. They keep their boundaries, even across sentences or inside a token. */
export function givenSegments({ text, tokens }: Document, edus: readonly string[]): Segment[] {
  const found = alignPieces(edus, text);
  const lost = found.findIndex(({ start, end }, i) => 3 * (end - start) < edus[i].replace(/\s/g, "").length);
  if (edus.length === 0) throw new InputError("the given segmentation has no EDU. Write one EDU a line.");
  if (lost >= 0) {
    const problem = `given EDU ${lost + 1}, "${edus[lost].slice(0, 40)}", is not in the text`;
    throw new InputError(`${problem}. Check that the EDUs belong to this document; for syntax trees, try --text.`);
  }
  // Markup, such as a heading's # or a code block, lies outside the tokens and stays outside the EDUs.
  const region = {
    start: Math.min(tokens[0].start, found[0].start),
    end: Math.max(tokens[tokens.length - 1].end, found[found.length - 1].end),
  };
  let startToken = 0;
  return coverText(found, text, region).map(({ start, end }) => {
    while (startToken < tokens.length - 1 && tokens[startToken].end <= start) startToken++;
    let endToken = startToken + 1;
    while (endToken < tokens.length && (tokens[endToken].start < end || tokens[endToken].end <= end)) endToken++;
    return { start, end, text: text.slice(start, end), startToken, endToken };
  });
}
