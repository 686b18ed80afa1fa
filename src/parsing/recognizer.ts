import type { Cue, EduSpan, Nuclearity } from "../document/analysis.js";

/** All that a recognizer may know of a subtree. Subtrees that agree in this are one node of the search. */
export interface Subtree extends EduSpan {
  /** The EDU reached by following nuclei, and the first of several. */
  readonly headEdu: number;
  /** That of the topmost relation; undefined for a single EDU. */
  readonly nuclearity: Nuclearity | undefined;
}

/** The likeliest way to join two subtrees, as far as the search needs it. */
export interface Join {
  readonly heuristicScore: number;
  readonly nuclearity: Nuclearity;
}

/** One relation that may hold between two subtrees. */
export interface Reading extends Join {
  readonly relation: string;
  readonly confidence?: number;
  readonly cues: () => readonly Cue[];
}

/** A model's part in parsing one document: the paper's discourse relation recognizer. */
export interface Recognizer {
  join(left: Subtree, right: Subtree): Join;
  /** Distinct, best first, at least one and at most `count`. The first has the score that `join` gave, `joinScore`. */
  readings(left: Subtree, right: Subtree, count: number, joinScore: number): readonly Reading[];
}
