import type { TextSpan } from "../document/document.js";
import { isOpening } from "../syntax/words.js";

interface TaggedWords {
  readonly words: readonly string[];
  readonly tags: readonly string[];
}

const CLINGS_LEFT = /^(?:[,;:%)\]}]|[.?!]+|n['’]t|['’](?:s|re|ve|ll|d|m))$/i;
const FUSED = /^(?:gon na|wan na|got ta|lem me|gim me)$/i;

/** Writes tokenised sentences out as ordinary running text, and gives each word's span in it. */
export function spaceWords(sentences: readonly TaggedWords[]): { text: string; spans: TextSpan[] } {
  const spans: TextSpan[] = [];
  let text = "";
  for (const { words, tags } of sentences) {
    for (let i = 0; i < words.length; i++) {
      // The treebank repeats the stop of an abbreviation that ends a sentence.
      const word = i > 0 && words[i] === "." && /[^.]\.$/.test(words[i - 1]) ? "" : words[i];
      if (i === 0 ? text !== "" : !clings(words[i - 1], tags[i - 1], words[i], tags[i])) text += " ";
      spans.push({ start: text.length, end: text.length + word.length });
      text += word;
    }
  }
  return { text, spans };
}

function clings(left: string, leftTag: string, right: string, rightTag: string): boolean {
  if (isOpening(leftTag) || leftTag === "HYPH" || leftTag === "$" || leftTag === "#") return true;
  if (rightTag === "''" || rightTag === "POS" || rightTag === "HYPH") return true;
  return right.length <= 3 && (CLINGS_LEFT.test(right) || (right.length === 2 && FUSED.test(`${left} ${right}`)));
}
