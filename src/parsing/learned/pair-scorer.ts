import { Features } from "../../learning/features.js";
import type { Network } from "../../learning/network.js";
import type { Discourse } from "../discourse.js";
import type { Subtree } from "../recognizer.js";
import type { PairScores } from "./learned-recognizer.js";
import type { Outline } from "./outline.js";
import { describePair, VIEWS } from "./pair-features.js";
import type { DiscourseFeatures } from "./unit-features.js";

/** All the features of joining two subtrees. */
export function describeJoin(
  features: DiscourseFeatures,
  discourse: Discourse,
  outline: Outline,
  left: Subtree,
  right: Subtree,
): DiscourseFeatures {
  features.clear();
  for (const view of VIEWS) describeView(features, discourse, view, view.edu(left, right));
  describePair(features, discourse, outline, left, right);
  return features;
}

function describeView(
  features: DiscourseFeatures,
  discourse: Discourse,
  view: (typeof VIEWS)[number],
  edu: number,
): void {
  features.about(view.name);
  if (edu >= 0 && edu < discourse.profiles.length) view.describe(features, discourse, edu);
  else features.add("the edge of the text", true);
}

/** The search stays in one neighbourhood at a time, so a fixed number of views is remembered. A power of 2. */
const REMEMBERED = 256;

const viewFeatures: readonly DiscourseFeatures[] = VIEWS.map(() => new Features());
const pairFeatures: DiscourseFeatures = new Features();

/** Scores as `describeJoin`'s features would, but sums the features of each view only once. */
export function pairScorer(network: Network, discourse: Discourse, outline: Outline): PairScores {
  const { width } = network;
  const size = Math.min(REMEMBERED, 2 << (31 - Math.clz32(discourse.profiles.length + 1)));
  const owners = new Int32Array(VIEWS.length * size).fill(-2);
  const viewSums = new Int32Array(owners.length * width);
  const offsets = new Int32Array(VIEWS.length);
  const sums = new Int32Array(width);
  const scores = new Float64Array(network.outputCount);
  return (left, right) => {
    for (let view = 0; view < VIEWS.length; view++) {
      const edu = VIEWS[view].edu(left, right);
      const slot = view * size + (edu & (size - 1));
      const at = (offsets[view] = slot * width);
      if (owners[slot] === edu) continue;
      owners[slot] = edu;
      describeView(viewFeatures[view].clear(), discourse, VIEWS[view], edu);
      network.accumulate(viewFeatures[view], viewSums.fill(0, at, at + width), at);
    }
    for (let unit = 0; unit < width; unit += 2) {
      let even = 0;
      let odd = 0;
      for (let view = 0; view < offsets.length; view++) {
        const at = (offsets[view] + unit) | 0;
        even = (even + viewSums[at]) | 0;
        odd = (odd + viewSums[(at + 1) | 0]) | 0;
      }
      sums[unit] = even;
      sums[unit + 1] = odd;
    }
    describePair(pairFeatures.clear(), discourse, outline, left, right);
    network.accumulate(pairFeatures, sums);
    network.activate(sums);
    for (let output = 0; output < scores.length; output++) scores[output] = network.output(output);
    return scores;
  };
}
