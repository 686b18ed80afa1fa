import { greedyParse } from "./coherence-scorer.js";
import type { ParserChoice } from "./coherence-scorer.js";
import { DEFAULT_PERMUTATIONS } from "./coherence/defaults.js";
import { readCoherenceModel } from "./coherence/model.js";
import type { CoherenceModel } from "./coherence/model.js";
import { OWN_KIND, RATED } from "./coherence/recipes.js";
import { learnOrder, learnRatings } from "./coherence/training.js";
import type { RatedText } from "./coherence/training.js";
import type { TransitionOptions } from "./coherence/transitions.js";
import type { Document } from "./document/document.js";
import { InputError } from "./document/input-error.js";
import type { Progress } from "./document/progress.js";

export interface CoherenceTrainOptions extends ParserChoice, TransitionOptions {
  /** For each text without a rating. Default: 20. */
  readonly shuffles?: number;
  /** Default: 1. */
  readonly seed?: number;
  readonly progress?: Progress;
}

/** Learns from ratings if the texts have them, and otherwise from shuffles. The shipped flow network is kept as it is. */
export async function trainCoherence(
  texts: readonly (Document | RatedText)[],
  options: CoherenceTrainOptions = {},
): Promise<CoherenceModel> {
  const { shuffles = DEFAULT_PERMUTATIONS, seed = 1, maxLength, salience, progress } = options;
  const rated = texts.filter((text) => "score" in text);
  const unrated = texts.filter((text) => "tokens" in text);
  if (rated.length > 0 && unrated.length > 0) {
    throw new InputError(
      `"${rated[0].document.id}" has a score and "${unrated[0].id}" has none. Give all or none a score.`,
    );
  }
  const parse = await greedyParse(options);
  const training = { flow: readCoherenceModel().flow, parse, seed, maxLength, salience, progress };
  return rated.length > 0
    ? learnRatings(rated, { ...training, recipe: RATED })
    : learnOrder(unrated, shuffles, { ...training, recipe: OWN_KIND });
}
