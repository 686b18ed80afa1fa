import { Examples } from "../../learning/examples.js";
import { Features } from "../../learning/features.js";
import type { Network } from "../../learning/network.js";
import type { Discourse } from "../discourse.js";
import type { Subtree } from "../recognizer.js";
import type { PairScores } from "./learned-recognizer.js";
import type { Outline } from "./outline.js";
import { describeMeeting, describePair, describeStyle, VIEWS } from "./pair-features.js";
import type { View } from "./pair-features.js";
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
  for (const view of VIEWS) describeEdu(features.about(view.name), discourse, view, view.edu(left, right));
  describePair(features, discourse, outline, left, right);
  return features;
}

function describeEdu(features: DiscourseFeatures, discourse: Discourse, { describe }: View, edu: number): void {
  if (edu >= 0 && edu < discourse.profiles.length) describe(features, discourse, edu);
  else features.add("the edge of the text", true);
}

const features: DiscourseFeatures = new Features();

/** The features of one of `VIEWS` at an EDU, which may lie one beyond either end. The next call overwrites them. */
type ViewFeatures = (view: number, edu: number) => DiscourseFeatures;

/** For each view, the first that describes an EDU in the same way. */
const FIRST_ALIKE: readonly number[] = VIEWS.map(({ describe }) => VIEWS.findIndex((v) => v.describe === describe));

/** Describes an EDU in each way only once, whichever views and networks ask. */
function viewFeatures(discourse: Discourse): ViewFeatures {
  const described = new Examples();
  const places = new Int32Array(VIEWS.length * (discourse.profiles.length + 2)).fill(-1);
  return (view, edu) => {
    const slot = (edu + 1) * VIEWS.length + FIRST_ALIKE[view];
    if (places[slot] < 0) {
      places[slot] = described.count;
      describeEdu(features.clear(), discourse, VIEWS[view], edu);
      described.add(features, []);
    }
    const { keys, starts } = described;
    features
      .clear()
      .about(VIEWS[view].name)
      .addKeys(keys, starts[places[slot]], starts[places[slot] + 1]);
    return features;
  };
}

/** The search stays in one neighbourhood at a time, so a fixed number of views is remembered. A power of 2. */
const REMEMBERED = 256;
const SLOTS = VIEWS.length * REMEMBERED;
const NO_EDU = -2;

/** A network's sums, for the latest document to use it. Making these afresh would cost a short document dear. */
interface Memory {
  user?: symbol;
  /** The EDU whose view each slot holds. */
  readonly edus: Int32Array;
  /** The sums of each slot, and last those of the style. */
  readonly parts: Int32Array;
}

const memories = new WeakMap<Network, Memory>();

/** Each network scores as it would `describeJoin`'s features, but sums those of a view, and of the style, only once. */
export function pairScorers(networks: readonly Network[], discourse: Discourse, outline: Outline): PairScores[] {
  const featuresOf = viewFeatures(discourse);
  const user = Symbol();
  return networks.map((network) => {
    const { width } = network;
    const memory = memories.get(network) ?? { edus: new Int32Array(SLOTS), parts: new Int32Array((SLOTS + 1) * width) };
    memories.set(network, memory);
    const { edus, parts } = memory;
    const offsets = new Int32Array(VIEWS.length + 1).fill(SLOTS * width);
    const sums = new Int32Array(width);
    const scores = new Float64Array(network.outputCount);
    return (left, right) => {
      if (memory.user !== user) {
        memory.user = user;
        edus.fill(NO_EDU);
        describeStyle(features.clear(), outline);
        network.accumulate(features, parts.fill(0, SLOTS * width), SLOTS * width);
      }
      for (let view = 0; view < VIEWS.length; view++) {
        const edu = VIEWS[view].edu(left, right);
        const slot = view * REMEMBERED + (edu & (REMEMBERED - 1));
        const at = (offsets[view] = slot * width);
        if (edus[slot] === edu) continue;
        edus[slot] = edu;
        network.accumulate(featuresOf(view, edu), parts.fill(0, at, at + width), at);
      }
      addParts(parts, offsets, sums);
      describeMeeting(features.clear(), discourse, outline, left, right);
      network.accumulate(features, sums);
      network.activate(sums);
      return network.outputs(scores);
    };
  });
}

/** Sets `sums` to the total of the parts that start at the offsets. */
function addParts(parts: Int32Array, offsets: Int32Array, sums: Int32Array): void {
  for (let unit = 0; unit < sums.length; unit += 4) {
    let a = 0;
    let b = 0;
    let c = 0;
    let d = 0;
    for (let part = 0; part < offsets.length; part++) {
      const at = (offsets[part] + unit) | 0;
      a = (a + parts[at]) | 0;
      b = (b + parts[(at + 1) | 0]) | 0;
      c = (c + parts[(at + 2) | 0]) | 0;
      d = (d + parts[(at + 3) | 0]) | 0;
    }
    sums[unit] = a;
    sums[unit + 1] = b;
    sums[unit + 2] = c;
    sums[unit + 3] = d;
  }
}
