import range from "lodash/range.js";
import type { Document, Sentence } from "../document/document.js";
import { assembleDocument } from "../formats/assembly.js";
import { shuffle } from "../learning/random.js";

/** For each place in a new text, the number of the sentence that goes there. */
export type Order = readonly number[];

export function sentenceText({ text }: Document, { tokens }: Sentence): string {
  return text.slice(tokens[0].start, tokens[tokens.length - 1].end);
}

/**
 * Some sentences of a document, by default all, as one paragraph. A permutation has no paragraphs, so its original
 * must lose them too (Lin et al. 2011, section 5). The syntax trees are shared, and with them whatever is cached by tree.
 */
export function reordered(document: Document, order: Order = range(document.sentences.length)): Document {
  return strungTogether(
    document.id,
    order.map((index) => [document, document.sentences[index]]),
  );
}

/** One paragraph from the sentences of any documents. */
export function strungTogether(id: string, parts: readonly (readonly [Document, Sentence])[]): Document {
  const texts: string[] = [];
  let length = 0;
  const placed = parts.map(([document, sentence]) => {
    const shift = length - sentence.tokens[0].start;
    texts.push(sentenceText(document, sentence).replace(/\s/g, " "));
    length += texts[texts.length - 1].length + 1;
    const tokens = sentence.tokens.map(({ start, end, word, tag }) => ({
      start: start + shift,
      end: end + shift,
      word,
      tag,
    }));
    return { tokens, tree: sentence.tree };
  });
  const text = texts.join(" ");
  return assembleDocument(id, text, placed, [{ start: 0, end: text.length, kind: "paragraph", depth: 0 }]);
}

/** `count` distinct orders other than the original one, or all that there are. */
export function permutations(sentenceCount: number, count: number, random: () => number): Order[] {
  const original = range(sentenceCount);
  let possible = 1;
  for (let n = 2; n <= sentenceCount && possible <= count; n++) possible *= n;
  const found = new Map<string, Order>([[original.join(), original]]);
  while (found.size < Math.min(count + 1, possible)) {
    const order = shuffle(original, random);
    found.set(order.join(), order);
  }
  return [...found.values()].slice(1);
}

/** The original order, but for the sentence at `first` and the next. */
export function swapped(sentenceCount: number, first: number): Order {
  return range(sentenceCount).toSpliced(first, 2, first + 1, first);
}
