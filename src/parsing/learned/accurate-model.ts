import type { Document } from "../../document/document.js";
import type { Encoder, Encoding } from "../../encoder/encoder.js";
import { blockTokens } from "../../encoder/pieces.js";
import { unitsOf } from "../../encoder/units.js";
import type { ModelFile } from "../../learning/model-file.js";
import { learnedBoundaries } from "../../segmentation/learned-boundaries.js";
import type { Model } from "../model.js";
import { withEncoder } from "./encoder-judge.js";
import { featureJudge } from "./feature-judge.js";
import type { About } from "./learned-model.js";
import { learnedRecognizer } from "./learned-recognizer.js";
import type { LearnedRecognizer } from "./learned-recognizer.js";
import { outlineOf } from "./outline.js";

/** How much the segmenter's log-odds count, and how much the encoder's. Tuned on GUM dev. */
const SHARES = { segmenter: 0.45, encoder: 0.55 };

/** A learned model with the encoder as one more source of evidence. Its file has `head` in the place of `screen`. */
export function accurateModel({ about, networks }: ModelFile<About>, encoder: Encoder): Model<LearnedRecognizer> {
  const { segmenter, merger, labeller } = networks;
  const head = { network: networks.head, steps: about.encoder?.steps ?? [] };
  const encode = (document: Document): Promise<Encoding> => encoder.encode(document.text, blockTokens(document));
  return {
    relationSet: about.relationSet,

    sentenceEvidence: async (text, blocks) => (await encoder.encode(text, blocks)).sentenceOdds,
    async boundaryChooser(document) {
      const { eduOdds } = await encode(document);
      // No screen: the encoder may see a boundary where the syntax hides it.
      return learnedBoundaries(segmenter, {
        weigh: (own, token) => SHARES.segmenter * own + SHARES.encoder * eduOdds[token],
      });
    },
    async recognizer(discourse) {
      const encoding = await encode(discourse.document);
      const vectors = await encoder.encodeUnits(encoding, unitsOf(discourse, encoding.pieces));
      const outline = outlineOf(discourse);
      const judge = withEncoder(featureJudge(merger, labeller, discourse, outline), head, vectors, discourse, outline);
      return learnedRecognizer(discourse, judge, about.labels, about.calibration);
    },
  };
}
