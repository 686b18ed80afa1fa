import type { Edu } from "../document/analysis.js";
import type { Document, Sentence, TokenSpan } from "../document/document.js";
import type { Grammar } from "../grammar/grammar.js";
import { cueSplits } from "./cue-splits.js";
import { repairSplits } from "./repair.js";
import type { Split } from "./split.js";
import { syntaxSplitter } from "./syntax-splits.js";

/** An EDU with the tokens that it touches; there is at least one. */
export interface Segment extends Edu, TokenSpan {
  /** That an EDU starts here, where a learned model chose the boundary. */
  readonly probability?: number;
}

export interface Segmentation {
  readonly document: Document;
  readonly segments: readonly Segment[];
  /** The grammar's splits, for each sentence, in that sentence's own token numbers. */
  readonly splits: readonly (readonly Split[])[];
}

/** A token, other than a sentence's first, at which an EDU starts; and why. */
export interface Boundary {
  readonly token: number;
  readonly rule: string;
  readonly probability?: number;
}

/** A model's part in segmentation: the boundaries in one sentence, in order, given the grammar's splits. */
export type BoundaryChooser = (sentence: Sentence, splits: readonly Split[], explain: boolean) => readonly Boundary[];

export function grammarSplitter({ rules, cues }: Grammar): (sentence: Sentence) => Split[] {
  const syntaxSplits = syntaxSplitter(rules);
  return (sentence) => repairSplits([...syntaxSplits(sentence), ...cueSplits(sentence, cues)], sentence.tokens);
}

/** The boundaries at both ends of each split. */
export function ruleBoundaries({ tokens }: Sentence, splits: readonly Split[]): Boundary[] {
  const rules = new Map<number, string>();
  for (const { endToken, rule } of splits) if (!rules.has(endToken)) rules.set(endToken, `end of ${rule}`);
  for (const { startToken, rule } of splits.toReversed()) rules.set(startToken, rule);
  rules.delete(0);
  rules.delete(tokens.length);
  return Array.from(rules, ([token, rule]) => ({ token, rule })).sort((a, b) => a.token - b.token);
}

/** Cuts a document into EDUs at its sentences and at the chosen boundaries. */
export function segmentDocument(
  document: Document,
  splits: Segmentation["splits"],
  choose: BoundaryChooser,
  explain: boolean,
): Segmentation {
  const { text, tokens, sentences } = document;
  const segments: Segment[] = [];
  sentences.forEach((sentence, index) => {
    let startToken = sentence.startToken;
    let opening: Omit<Boundary, "token"> = { rule: "sentence" };
    const close = (endToken: number): void => {
      const { start } = tokens[startToken].outer ?? tokens[startToken];
      const { end } = tokens[endToken - 1].outer ?? tokens[endToken - 1];
      const [rule, probability] = [explain ? opening.rule : undefined, opening.probability];
      segments.push({ start, end, text: text.slice(start, end), startToken, endToken, rule, probability });
    };
    for (const boundary of choose(sentence, splits[index], explain)) {
      let token = sentence.startToken + boundary.token;
      // A token that the text lacks stays with the one before it, and no EDU is made of such tokens alone.
      while (token < sentence.endToken && tokens[token].start === tokens[token].end) token++;
      if (token === sentence.endToken || tokens[token - 1].end <= tokens[startToken].start) continue;
      close(token);
      [startToken, opening] = [token, boundary];
    }
    close(sentence.endToken);
  });
  return { document, segments, splits };
}
