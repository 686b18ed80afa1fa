import type { ModelFile } from "../../learning/model-file.js";
import { learnedBoundaries } from "../../segmentation/learned-boundaries.js";
import type { Model } from "../model.js";
import { featureJudge } from "./feature-judge.js";
import { inventoryOf } from "./labels.js";
import type { Label } from "./labels.js";
import { learnedRecognizer } from "./learned-recognizer.js";
import type { LearnedRecognizer } from "./learned-recognizer.js";
import { outlineOf } from "./outline.js";

export const DISCOURSE_MODEL_KIND = "discourse";

/** The header of a discourse model's file. Its networks are `segmenter`, `merger`, `labeller` and perhaps `screen`. */
export interface About {
  readonly corpus: string;
  readonly documents: number;
  readonly seed: number;
  readonly relationSet?: string;
  readonly labels: readonly Label[];
  /** The weights that turn a recognizer's signs into a confidence. */
  readonly calibration: readonly number[];
  /** Absent where there was no development set. */
  readonly scores?: DevelopmentScores;
  /** Present if the model needs the `encoder` folder beside it: its base model, and `EncoderHead.steps`. */
  readonly encoder?: { readonly base: string; readonly steps: readonly number[] };
}

/** Original Parseval's F, on relation classes; and the expected calibration error of the confidences. */
export interface DevelopmentScores {
  readonly documents: number;
  readonly seg: number;
  readonly span: number;
  readonly nuc: number;
  readonly rel: number;
  readonly full: number;
  readonly calibrationError: number;
}

/** The paper's parser with learned scores. */
export function learnedModel({ about, networks }: ModelFile<About>): Model<LearnedRecognizer> {
  const { screen, segmenter, merger, labeller } = networks;
  const chooser = learnedBoundaries(segmenter, { screen });
  return {
    relationSet: about.relationSet,
    inventory: about.relationSet === undefined ? inventoryOf(about.labels) : undefined,
    boundaryChooser: () => chooser,
    recognizer(discourse) {
      const judge = featureJudge(merger, labeller, discourse, outlineOf(discourse));
      return learnedRecognizer(discourse, judge, about.labels, about.calibration);
    },
  };
}
