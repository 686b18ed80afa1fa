import type { TextSpan } from "./document.js";

/** A text's discourse structure, whether a parser found it or an annotator drew it. */
export interface Analysis {
  readonly id: string;
  readonly text: string;
  readonly edus: readonly Edu[];
  /** Best first; never empty. */
  readonly trees: readonly RstTree[];
  /** The name of the relation set that the trees use, where it is known. */
  readonly relationSet?: string;
  /** What the header of an annotator's file declares, whether the trees use it or not. */
  readonly inventory?: Inventory;
}

export interface Inventory {
  readonly mononuclear: readonly string[];
  readonly multinuclear: readonly string[];
  readonly signalTypes: readonly { readonly type: string; readonly subtypes: readonly string[] }[];
}

/** An elementary discourse unit: `text` is the analysis's `text.slice(start, end)`. */
export interface Edu extends TextSpan {
  readonly text: string;
  /** When an explanation was asked for: why a unit starts here. */
  readonly rule?: string;
}

export interface EduSpan {
  readonly startEdu: number;
  readonly endEdu: number;
}

/**
 * A flat table in pre-order: the root is node 0, and a parent precedes its children. Real trees nest deeper than
 * the call stack allows, so walk the table forwards (top-down) or backwards (bottom-up) and never recurse.
 */
export interface RstTree {
  readonly nodes: readonly RstNode[];
  /** The accumulated score of the search path, for a parser's tree. */
  readonly score?: number;
  /** The annotator left the root's children unattached, and the root only joins them into one tree. */
  readonly forest?: boolean;
  /** What signals the tree's relations, in Enhanced RST (Zeldes et al. 2025). */
  readonly signals?: readonly NodeSignal[];
  readonly secondaryEdges?: readonly SecondaryEdge[];
}

export interface Signal {
  readonly type: string;
  readonly subtype: string;
  /** One span a token, in text order. A signal such as layout has none. */
  readonly words: readonly TextSpan[];
  readonly status?: string;
}

/** Its span is that of the node that carries the relation. Unlike an index, a span survives reshaping the tree. */
export interface NodeSignal extends Signal, EduSpan {}

/** A relation that holds beside those of the tree. It leads from the satellite, or the later nucleus. */
export interface SecondaryEdge {
  readonly source: EduSpan;
  readonly target: EduSpan;
  readonly relation: string;
  readonly signals: readonly Signal[];
}

export type Role = "root" | "nucleus" | "satellite";

/**
 * As in a `.dis` file, a satellite and each member of a multinuclear relation carry the relation's name. The root
 * and the nucleus of a satellite carry `SPAN`.
 */
export interface RstNode extends EduSpan, Evidence {
  /** -1 for the root. */
  readonly parent: number;
  /** In text order. A leaf has none, and any other node at least two. */
  readonly children: readonly number[];
  readonly role: Role;
  readonly relation: string;
}

/** Why a parser chose a relation. It sits on the nodes that carry the relation's name. */
export interface Evidence {
  /** The estimated probability, from 0 to 1, that the relation is right. Learned models give it. */
  readonly confidence?: number;
  /** Present when an explanation was asked for. Of a multinuclear relation's members, the first has none. */
  readonly explanation?: Explanation;
}

export interface Explanation {
  readonly heuristicScore: number;
  readonly blockLevelScore: number;
  /** Weightiest first. */
  readonly cues: readonly Cue[];
}

export interface Cue {
  /** In words: `cue phrase "because of"`. */
  readonly description: string;
  readonly score: number;
  /** Where the cue's words stand in the text, if it has words. */
  readonly words?: TextSpan;
}

/** Which of two joined spans are nuclei: the left, the right, or both. */
export type Nuclearity = "NS" | "SN" | "NN";

export const SPAN = "span";
/** Rejoins a unit that an embedded one splits. It is structural, and belongs to every relation set. */
export const SAME_UNIT = "same-unit";
