import type { BootstrapOptions, Difference } from "./bootstrap.js";
import type { Measure, SystemScores } from "./scores.js";

/** Everything that a report says, as plain data. `rhetor evaluate --json` prints it as it stands. */
export interface Evaluation extends SystemResult {
  readonly version: 1;
  readonly corpus: string;
  /** Null for the whole corpus. */
  readonly split: string | null;
  /** How many were scored. */
  readonly documents: number;
  /** The documents that no figure counts. */
  readonly leftOut: readonly { readonly id: string; readonly reason: string }[];
  readonly comparison?: Comparison;
}

export interface SystemResult extends SystemScores {
  readonly system: SystemDescription;
  /** How the figures were computed, in words, by topic. */
  readonly conventions: Readonly<Record<string, string>>;
}

export interface SystemDescription {
  /** With `annotation`, the figures are human agreement. */
  readonly kind: "model" | "predictions" | "annotation";
  readonly name: string;
  /** Whether a model was given the gold EDUs. */
  readonly goldEdus?: boolean;
  /** Whether a model was told to start from the raw text, and not from syntax trees. */
  readonly fromText?: true;
}

/** A second system on the same documents, and the first one's lead over it. */
export interface Comparison extends SystemResult, BootstrapOptions {
  readonly differences: Readonly<Record<Measure, Difference | null>>;
}
