import { Features } from "../../learning/features.js";
import type { Network } from "../../learning/network.js";
import type { Discourse } from "../discourse.js";
import type { Subtree } from "../recognizer.js";
import type { Judge, PairScores } from "./learned-recognizer.js";
import type { Outline } from "./outline.js";
import { JOIN_OUTPUTS } from "./pair-examples.js";
import { describePair, VIEWS } from "./pair-features.js";
import type { DiscourseFeatures } from "./unit-features.js";

/** `PairHead` of finetune/network.py. Its outputs are the merge scorer's, and then the labeller's. */
export interface EncoderHead {
  readonly network: Network;
  /** What one step of each hidden unit's sum is worth. */
  readonly steps: readonly number[];
}

/** How much the named features' log-odds count, and how much the encoder's. Tuned on GUM dev. */
const SHARES = { join: [0.35, 0.6], label: [0.35, 0.6] };

/** Adds the encoder's evidence, given as the vectors of each EDU, to that of the named features. */
export function withEncoder(
  judge: Judge,
  { network, steps }: EncoderHead,
  vectors: readonly Float32Array[],
  discourse: Discourse,
  outline: Outline,
): Judge {
  const { width } = network;
  const [means, factors] = [VIEWS.length * width, (VIEWS.length + 2) * width];
  const totals = new Float64Array((vectors.length + 1) * 2 * width);
  vectors.forEach((vector, edu) => {
    for (let i = 0, at = edu * 2 * width; i < 2 * width; i++, at++)
      totals[at + 2 * width] = totals[at] + vector[means + i];
  });
  const features: DiscourseFeatures = new Features();
  const dense = new Float64Array(width);
  const sums = new Int32Array(width);

  const activate = (left: Subtree, right: Subtree): void => {
    const [earlier, later] = [vectors[left.headEdu], vectors[right.headEdu]];
    for (let unit = 0; unit < width; unit++) dense[unit] = earlier[factors + unit] * later[factors + width + unit];
    VIEWS.forEach(({ edu }, view) => {
      const vector: Float32Array | undefined = vectors[edu(left, right)];
      for (let unit = 0; vector && unit < width; unit++) dense[unit] += vector[view * width + unit];
    });
    [left, right].forEach(({ startEdu, endEdu }, side) => {
      const [from, to] = [(2 * startEdu + side) * width, (2 * endEdu + side) * width];
      for (let unit = 0; unit < width; unit++)
        dense[unit] += (totals[to + unit] - totals[from + unit]) / (endEdu - startEdu);
    });
    for (let unit = 0; unit < width; unit++) sums[unit] = Math.round(dense[unit] / steps[unit]);
    describePair(features.clear(), discourse, outline, left, right);
    network.accumulate(features, sums);
    network.activate(sums);
  };
  const blend =
    (own: PairScores, [ownShare, share]: readonly number[], firstOutput: number): PairScores =>
    (left, right) => {
      const scores = own(left, right);
      activate(left, right);
      for (let i = 0; i < scores.length; i++)
        scores[i] = ownShare * scores[i] + share * network.output(firstOutput + i);
      return scores;
    };

  const [ownShare, share] = SHARES.label;
  return {
    join: blend(judge.join, SHARES.join, 0),
    label: blend(judge.label, SHARES.label, JOIN_OUTPUTS),
    cues(left, right, label, rivals) {
      activate(left, right);
      const output = (index: number): number => network.output(JOIN_OUTPUTS + index);
      const lead = rivals.reduce((sum, rival) => sum + (output(label) - output(rival)) / rivals.length, 0);
      const cues = judge.cues(left, right, label, rivals).map((cue) => ({ ...cue, score: ownShare * cue.score }));
      if (lead > 0) cues.push({ description: "the encoder's reading of both spans", score: share * lead });
      return cues.sort((a, b) => b.score - a.score);
    },
  };
}
