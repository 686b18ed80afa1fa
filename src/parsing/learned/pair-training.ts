import { Examples } from "../../learning/examples.js";
import { Features } from "../../learning/features.js";
import type { Network } from "../../learning/network.js";
import { trainNetwork } from "../../learning/trainer.js";
import type { OnEpoch, Schedule } from "../../learning/trainer.js";
import type { Label } from "./labels.js";
import { joinOf } from "./learned-recognizer.js";
import { JOIN_CHOICES, joinExamples, labelExamples } from "./pair-examples.js";
import type { Lesson, PairExample } from "./pair-examples.js";
import { describeJoin, pairScorers } from "./pair-scorer.js";
import type { DiscourseFeatures } from "./unit-features.js";

/** Counts are of documents. Merging depends on a few features and how they combine; labelling, on many, each alone. */
const MERGER: Schedule = {
  width: 64,
  choices: JOIN_CHOICES,
  rate: 0.05,
  caution: 1.5,
  firstBias: 0.7,
  featureDropout: 0.25,
  rareDropout: 0.87,
  unitDropout: 0.1,
  epochs: 12,
  leastCount: 2,
  mostFeatures: 6000,
};
const DRAFT: Schedule = { ...MERGER, width: 16, epochs: 1 };
const LABELLER: Omit<Schedule, "choices"> = {
  width: 64,
  rate: 0.03,
  caution: 1,
  firstBias: 1,
  featureDropout: 0.55,
  unitDropout: 0.1,
  epochs: 16,
  leastCount: 2,
  mostFeatures: 16_000,
};

export function trainMerger(lessons: readonly Lesson[], seed: number, onEpoch?: OnEpoch): Network {
  return trainNetwork(describeAll(lessons, explorer(lessons, seed)), forVersions(MERGER, lessons), seed, onEpoch);
}

export function trainLabeller(
  lessons: readonly Lesson[],
  labels: readonly Label[],
  seed: number,
  onEpoch?: OnEpoch,
): Network {
  const examples = describeAll(lessons, (lesson) => labelExamples(lesson, labels));
  return trainNetwork(examples, forVersions({ ...LABELLER, choices: [labels.length] }, lessons), seed, onEpoch);
}

/** Trains a brief merge scorer, and gives a lesson's examples with those that this scorer's search meets. */
export function explorer(lessons: readonly Lesson[], seed: number): (lesson: Lesson) => PairExample[] {
  const draft = trainNetwork(
    describeAll(lessons, (lesson) => joinExamples(lesson)),
    DRAFT,
    seed,
  );
  return (lesson) => {
    const [scores] = pairScorers([draft], lesson.discourse, lesson.outline);
    return joinExamples(lesson, { join: (left, right) => joinOf(scores(left, right)) });
  };
}

/** A document that comes with two sets of syntax trees has no more relations to learn than it had with one. */
function forVersions(schedule: Schedule, lessons: readonly Lesson[]): Schedule {
  const versions = Math.round(lessons.length / new Set(lessons.map(({ discourse }) => discourse.document.id)).size);
  return { ...schedule, epochs: Math.ceil(schedule.epochs / versions), leastCount: schedule.leastCount * versions };
}

function describeAll(lessons: readonly Lesson[], examplesOf: (lesson: Lesson) => readonly PairExample[]): Examples {
  const examples = new Examples();
  const features: DiscourseFeatures = new Features();
  for (const lesson of lessons) {
    for (const { left, right, targets } of examplesOf(lesson)) {
      examples.add(describeJoin(features, lesson.discourse, lesson.outline, left, right), targets);
    }
    examples.endGroup();
  }
  return examples;
}
