import type { BoundaryChooser } from "../segmentation/segmenter.js";
import type { Discourse } from "./discourse.js";
import type { Recognizer } from "./recognizer.js";

/** A model only says how much each piece of evidence counts. Segmenter, search and trees are the same for all. */
export interface Model {
  /** The name of its relations' set, where that is a known one. */
  readonly relationSet: string | undefined;
  readonly chooseBoundaries: BoundaryChooser;
  recognizer(discourse: Discourse): Recognizer;
}
