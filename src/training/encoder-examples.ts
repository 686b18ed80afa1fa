/** The examples from which `finetune/` trains the encoder. It knows nothing of words, trees or features. */
import { unitsOf } from "../encoder/units.js";
import { blockTokens, windowsOf } from "../encoder/pieces.js";
import type { PieceReader, Window } from "../encoder/pieces.js";
import type { Unit } from "../encoder/units.js";
import { Examples, NO_TARGET } from "../learning/examples.js";
import { Features } from "../learning/features.js";
import type { Vocabulary } from "../learning/vocabulary.js";
import type { Label } from "../parsing/learned/labels.js";
import { labelExamples } from "../parsing/learned/pair-examples.js";
import type { PairExample } from "../parsing/learned/pair-examples.js";
import { describePair, VIEWS } from "../parsing/learned/pair-features.js";
import type { DiscourseFeatures } from "../parsing/learned/unit-features.js";
import type { CorpusLesson } from "./lessons.js";

/** One document. Wherever a target is `NO_TARGET`, nothing is learned. */
export interface EncoderExample {
  readonly windows: readonly Window[];
  /** For each piece, whether an EDU starts there, and whether a sentence does. */
  readonly starts: readonly (readonly number[])[];
  readonly units: readonly Unit[];
  readonly pairs: readonly {
    /** The EDU of each of `VIEWS`. */
    readonly views: readonly number[];
    /** The first EDU, the first of the later span, and the end. */
    readonly edges: readonly number[];
    /** The rows of the pair's own features. */
    readonly rows: readonly number[];
    /** Whether the span is in the tree, its nuclearity, and its label. */
    readonly targets: readonly number[];
  }[];
}

/** The encoder reads the words. Of the features it needs only the common ones, which describe structure. */
const LEAST_COUNT = 20;
const MOST_FEATURES = 1500;

const features: DiscourseFeatures = new Features();

export function pairVocabulary(
  lessons: readonly CorpusLesson[],
  joinsOf: (lesson: CorpusLesson) => PairExample[],
): Vocabulary {
  const examples = new Examples();
  for (const lesson of lessons) for (const pair of joinsOf(lesson)) examples.add(describe(lesson, pair), []);
  return examples.vocabulary(LEAST_COUNT, MOST_FEATURES);
}

export function encoderExample(
  lesson: CorpusLesson,
  joins: readonly PairExample[],
  { readPieces, vocabulary, labels }: { readPieces: PieceReader; vocabulary: Vocabulary; labels: readonly Label[] },
): EncoderExample {
  const { document, segments } = lesson.discourse;
  const pieces = readPieces(document.text, blockTokens(document));
  const starts = pieces.ids.map(() => [NO_TARGET, NO_TARGET]);
  for (const piece of pieces.starts) starts[piece] = [0, 0];
  for (const { startToken } of segments) starts[pieces.starts[startToken]][0] = 1;
  for (const { startToken } of document.sentences) starts[pieces.starts[startToken]][1] = 1;
  const pairs = [
    ...joins.map((pair) => ({ ...pair, targets: [...pair.targets, NO_TARGET] })),
    ...labelExamples(lesson, labels).map((pair) => ({ ...pair, targets: [NO_TARGET, NO_TARGET, ...pair.targets] })),
  ].map((pair) => {
    const { left, right, targets } = pair;
    const { keys, length } = describe(lesson, pair);
    return {
      views: VIEWS.map(({ edu }) => edu(left, right)),
      edges: [left.startEdu, right.startEdu, right.endEdu],
      rows: Array.from(keys.subarray(0, length), (key) => vocabulary.rowOf(key)).filter((row) => row >= 0),
      targets,
    };
  });
  return { windows: windowsOf(pieces), starts, units: unitsOf(lesson.discourse, pieces), pairs };
}

function describe({ discourse, outline }: CorpusLesson, { left, right }: PairExample): DiscourseFeatures {
  describePair(features.clear(), discourse, outline, left, right);
  return features;
}
