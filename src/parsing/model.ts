import type { Inventory } from "../document/analysis.js";
import type { Document } from "../document/document.js";
import type { BoundaryChooser } from "../segmentation/segmenter.js";
import type { SentenceEvidence } from "../syntax/sentence-splitter.js";
import type { Discourse } from "./discourse.js";
import type { Recognizer } from "./recognizer.js";

/** A model only says how much each piece of evidence counts. Segmenter, search and trees are the same for all. */
export interface Model<R extends Recognizer = Recognizer> {
  /** The name of its relations' set, where that is a known one. */
  readonly relationSet: string | undefined;
  /** Its relations, where they belong to no known set. */
  readonly inventory?: Inventory;
  readonly sentenceEvidence?: SentenceEvidence;
  boundaryChooser(document: Document): BoundaryChooser | Promise<BoundaryChooser>;
  recognizer(discourse: Discourse): R | Promise<R>;
}
