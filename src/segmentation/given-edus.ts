import type { Document, TextSpan } from "../document/document.js";
import { InputError } from "../document/input-error.js";
import { alignPieces } from "../formats/alignment.js";
import { coverText } from "../formats/coverage.js";
import { ordinarySpelling } from "../formats/ptb.js";
import type { Segment } from "./segmenter.js";

/** Fewer words in a row than this, missing between two EDUs, are a slip in copying. More are a missing EDU. */
const MISSING_EDU_WORDS = 3;

/** Finds someone else's EDUs in a document. They keep their boundaries, even across sentences or inside a token. */
export function givenSegments(document: Document, edus: readonly string[]): Segment[] {
  const { text, tokens } = document;
  if (edus.length === 0) throw new InputError("the given segmentation has no EDU. Write one EDU a line.");
  // Treebank escapes stay where the text has them too.
  const pieces = squeezed(edus.join("")) === squeezed(text) ? edus : edus.map(ordinarySpelling);
  const found = alignPieces(pieces, text);
  refuseLostEdus(pieces, found);
  refuseMissingEdus(document, found);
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

/** As in `isSpace`, the ASCII control characters count as space. */
function squeezed(words: string): string {
  return words.replace(/[^!-\uffff]|\s/g, "");
}

function refuseLostEdus(edus: readonly string[], found: readonly TextSpan[]): void {
  const lost = found.findIndex(({ start, end }, i) => 3 * (end - start) < (squeezed(edus[i]).length || 1));
  if (lost < 0) return;
  const problem = `given EDU ${lost + 1}, "${edus[lost].slice(0, 40)}", is not in the text`;
  throw new InputError(`${problem}. Check that the EDUs belong to this document; for syntax trees, try --text.`);
}

function refuseMissingEdus({ text, tokens }: Document, found: readonly TextSpan[]): void {
  let next = 0;
  let outside: TextSpan[] = [];
  for (const token of tokens) {
    for (; next < found.length && found[next].end <= token.start; next++) outside = [];
    if (next < found.length && found[next].start < token.end) continue;
    if (!/[\p{L}\p{N}]/u.test(text.slice(token.start, token.end)) || outside.push(token) < MISSING_EDU_WORDS) continue;
    const words = text.slice(outside[0].start, token.end).slice(0, 60);
    const place = next === 0 ? "before the first" : `after number ${next}`;
    throw new InputError(`no given EDU has the text "${words}", ${place}. Add it, or remove it from the document.`);
  }
}
