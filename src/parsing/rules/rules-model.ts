import type { Grammar } from "../../grammar/grammar.js";
import { ruleBoundaries } from "../../segmentation/segmenter.js";
import { WITHIN_SENTENCE } from "../block-levels.js";
import type { Model } from "../model.js";
import type { Reading, Subtree } from "../recognizer.js";
import { sentenceVotes } from "./sentence-votes.js";
import { textVoter } from "./text-votes.js";
import { tally } from "./votes.js";

/** The parser of LeThanh et al. 2004: the grammar's rules and cues, with the scores that it gives them. */
export function rulesModel({ devices }: Grammar): Model {
  return {
    relationSet: "lethanh-22",
    boundaryChooser: () => ruleBoundaries,
    recognizer(discourse) {
      const textVotes = textVoter(discourse, devices);
      const readings = (left: Subtree, right: Subtree): Reading[] => {
        const inSentence = discourse.levels[right.startEdu] === WITHIN_SENTENCE;
        return tally(
          inSentence ? sentenceVotes(discourse, left, right) : textVotes(left, right),
          discourse.document.tokens,
        );
      };
      return {
        join: (left, right) => readings(left, right)[0],
        readings: (left, right, count) => readings(left, right).slice(0, count),
      };
    },
  };
}
