import { Features } from "../../learning/features.js";
import type { Network } from "../../learning/network.js";
import type { Discourse } from "../discourse.js";
import type { Judge } from "./learned-recognizer.js";
import type { Outline } from "./outline.js";
import { describeJoin, pairScorers } from "./pair-scorer.js";
import type { DiscourseFeatures } from "./unit-features.js";

const CUES_SHOWN = 5;

/** Judges pairs of subtrees by their named features. */
export function featureJudge(merger: Network, labeller: Network, discourse: Discourse, outline: Outline): Judge {
  const { tokens } = discourse.document;
  const named: DiscourseFeatures = new Features(true);
  const [join, label] = pairScorers([merger, labeller], discourse, outline);
  return {
    join,
    label,
    cues(left, right, label, rivals) {
      labeller.evaluate(describeJoin(named, discourse, outline, left, right), new Int32Array(labeller.width));
      return named
        .weightiest(labeller.contributions(label, rivals), CUES_SHOWN)
        .map(({ description, weight, source }) => {
          const cue = { description, score: Math.round(100 * weight) / 100 };
          if (source === undefined) return cue;
          const [first, last] =
            typeof source === "number" ? [source, source] : [source.startToken, source.endToken - 1];
          return { ...cue, words: { start: tokens[first].start, end: tokens[last].end } };
        });
    },
  };
}
