import type { Document, Sentence, TokenSpan } from "../document/document.js";

/** The kinds of break between two EDUs. Breaks between subsections and sections are numbered on from these. */
export const WITHIN_SENTENCE = 0;
export const BETWEEN_SENTENCES = 1;
export const BETWEEN_PARAGRAPHS = 2;

const DEEPEST_HEADING = 6;

/**
 * The break before each EDU; the first is unused. A heading opens a section, and is set apart from that section's
 * body by a break of an odd level, just under the section's own, so that it relates to the whole body.
 */
export function breakLevels({ sentences, blocks }: Document, edus: readonly TokenSpan[]): number[] {
  const sectionLevel = (depth: number): number => BETWEEN_PARAGRAPHS + 2 * Math.max(1, DEEPEST_HEADING + 1 - depth);
  const levels = new Map<number, number>();
  // A given EDU starts at its first token in the text, after any that the text lacks.
  const mark = ({ startToken, tokens }: Sentence, level: number): void => {
    const firstInText = tokens.findIndex(({ start, end }) => start < end);
    levels.set(startToken, level).set(startToken + Math.max(0, firstInText), level);
  };
  for (const sentence of sentences) mark(sentence, BETWEEN_SENTENCES);
  blocks.forEach(({ depth, startSentence }, index) => {
    const depthBefore = index > 0 ? blocks[index - 1].depth : 0;
    const level = Math.max(
      depth > 0 ? sectionLevel(depth) : BETWEEN_PARAGRAPHS,
      depthBefore > 0 ? sectionLevel(depthBefore) - 1 : 0,
    );
    mark(sentences[startSentence], level);
  });
  return edus.map(
    ({ startToken }, i) =>
      (i > 0 && startToken < edus[i - 1].endToken ? undefined : levels.get(startToken)) ?? WITHIN_SENTENCE,
  );
}

/** Whether a break parts a heading from its section's body, which is no block level of its own. */
export function followsHeading(level: number): boolean {
  return level > BETWEEN_PARAGRAPHS && level % 2 === 1;
}
