import type { TokenSpan } from "../document/document.js";
import type { Signal } from "../grammar/signal.js";

/** A unit that the segmenter splits from its host clause or phrase, with their initial relation. */
export interface Split extends TokenSpan {
  /** The rule that found it, in words. */
  readonly rule: string;
  readonly signal: Signal;
  readonly host: Host;
}

/** The constituent that the unit hangs from. */
export interface Host extends TokenSpan {
  readonly label: string;
  readonly headToken: number;
  /** Its depth in the syntax tree. */
  readonly depth: number;
}
