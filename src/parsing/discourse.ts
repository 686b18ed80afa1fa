import type { Document } from "../document/document.js";
import type { Grammar } from "../grammar/grammar.js";
import type { Segment, Segmentation } from "../segmentation/segmenter.js";
import { breakLevels } from "./block-levels.js";
import { cohesiveTies } from "./cohesion.js";
import type { Tie } from "./cohesion.js";
import { profileEdus } from "./profiles.js";
import type { Profile } from "./profiles.js";
import { sentenceTrees } from "./sentence-tree.js";
import type { InitialRelation } from "./sentence-tree.js";
import { loadWordNet } from "../syntax/wordnet.js";
import type { Sense } from "../syntax/wordnet.js";

/** A segmented document with the evidence that every model draws on. Lists run over the EDUs. */
export interface Discourse {
  readonly document: Document;
  readonly segments: readonly Segment[];
  /** The level of the break before the EDU. */
  readonly levels: readonly number[];
  readonly profiles: readonly Profile[];
  readonly ties: readonly (readonly Tie[])[];
  /** The combination of the grammar's sentence tree whose right part starts at the EDU. */
  readonly initialRelations: readonly (InitialRelation | undefined)[];
  /** For each sentence, the EDU that holds its syntactic head. */
  readonly mainEdus: readonly number[];
  /** For each token, its commonest sense in WordNet. */
  readonly senses: readonly (Sense | undefined)[];
}

export function gatherEvidence(segmentation: Segmentation, grammar: Grammar): Discourse {
  const { document, segments } = segmentation;
  const levels = breakLevels(document, segments);
  const profiles = profileEdus(segmentation, grammar.cues);
  const wordnet = loadWordNet();
  const senses = document.tokens.map(({ word, tag }) => wordnet.sense(word, tag));
  const ties = cohesiveTies(document.tokens, profiles, senses);
  let edu = 0;
  const mainEdus = document.sentences.map(({ startToken, tree }) => {
    while (edu + 1 < segments.length && segments[edu].endToken <= startToken + tree.headToken) edu++;
    return edu;
  });
  return {
    mainEdus,
    senses,
    document,
    segments,
    levels,
    profiles,
    ties,
    initialRelations: sentenceTrees(segmentation, levels),
  };
}
