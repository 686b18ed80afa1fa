import type { Document, TextSpan } from "../document/document.js";
import type { BoundaryChooser } from "../segmentation/segmenter.js";
import type { Discourse } from "./discourse.js";
import type { Recognizer } from "./recognizer.js";

/** A model only says how much each piece of evidence counts. Segmenter, search and trees are the same for all. */
export interface Model<R extends Recognizer = Recognizer> {
  /** The name of its relations' set, where that is a known one. */
  readonly relationSet: string | undefined;
  /** For each token of a text's blocks, the log-odds that a sentence starts there. */
  readonly sentenceEvidence?: (text: string, blocks: readonly (readonly TextSpan[])[]) => Promise<Float32Array>;
  boundaryChooser(document: Document): BoundaryChooser | Promise<BoundaryChooser>;
  recognizer(discourse: Discourse): R | Promise<R>;
}
