import type { Cue } from "../../document/analysis.js";
import { logistic } from "../../learning/logistic.js";
import { sigmoid, softmax } from "../../learning/network.js";
import { WITHIN_SENTENCE } from "../block-levels.js";
import type { Discourse } from "../discourse.js";
import type { Join, Recognizer, Subtree } from "../recognizer.js";
import { NUCLEARITIES, rankLabels } from "./labels.js";
import type { Label, RankedLabel } from "./labels.js";

/** Gives log-odds for a pair of subtrees. The next call overwrites them. */
export type PairScores = (left: Subtree, right: Subtree) => Float64Array;

/** What a model's networks say of one document. */
export interface Judge {
  /** That the span is in the tree; and then each of `NUCLEARITIES`. */
  readonly join: PairScores;
  /** Each label. */
  readonly label: PairScores;
  /** What speaks for a label against its rivals. */
  cues(left: Subtree, right: Subtree, label: number, rivals: readonly number[]): Cue[];
}

export interface LearnedRecognizer extends Recognizer {
  /** What the confidence in the best reading is computed from. */
  signs(left: Subtree, right: Subtree, joinScore: number): number[];
}

/** The weights of `signsOf` before calibration: about the product of the span's and the label's probabilities. */
export const UNCALIBRATED: readonly number[] = [0, 1, 0, 0, 0, 0, 0, 0];

const RIVALS = 4;

export function joinOf(scores: Float64Array): Join {
  const nuclearity = scores[1] >= Math.max(scores[2], scores[3]) ? 0 : scores[2] >= scores[3] ? 1 : 2;
  return {
    heuristicScore: Math.log(sigmoid(scores[0]) + Number.MIN_VALUE),
    nuclearity: NUCLEARITIES[nuclearity],
  };
}

export function confidenceOf(calibration: readonly number[], signs: readonly number[]): number {
  return Math.round(1000 * logistic(calibration, signs)) / 1000;
}

export function learnedRecognizer(
  { levels, segments }: Discourse,
  judge: Judge,
  labels: readonly Label[],
  calibration: readonly number[],
): LearnedRecognizer {
  const rank = (left: Subtree, right: Subtree, count: number): RankedLabel[] =>
    rankLabels(labels, softmax(judge.label(left, right)), count);
  const doubtOf = (boundary: number): number => Math.sqrt(1 - (segments.at(boundary)?.probability ?? 1));
  const signsOf = (left: Subtree, right: Subtree, joinScore: number, { probability }: RankedLabel): number[] => [
    1,
    logit(Math.exp(joinScore) * probability),
    Math.exp(joinScore),
    probability,
    Math.log(Math.min(right.endEdu - left.startEdu, 200)),
    Number(levels[right.startEdu] === WITHIN_SENTENCE),
    doubtOf(right.startEdu),
    doubtOf(left.startEdu) + doubtOf(right.endEdu),
  ];
  return {
    join: (left, right) => joinOf(judge.join(left, right)),
    signs: (left, right, joinScore) => signsOf(left, right, joinScore, rank(left, right, 1)[0]),
    readings(left, right, count, joinScore) {
      return rank(left, right, count).map((ranked, _, [best]) => {
        const { nuclearity, relation, group } = labels[ranked.index];
        return {
          nuclearity,
          relation,
          heuristicScore: joinScore + (ranked.score - best.score),
          confidence: confidenceOf(calibration, signsOf(left, right, joinScore, ranked)),
          cues() {
            const others = rank(left, right, 3 * RIVALS).filter(({ index }) => labels[index].group !== group);
            return judge.cues(
              left,
              right,
              ranked.index,
              others.slice(0, RIVALS).map(({ index }) => index),
            );
          },
        };
      });
    },
  };
}

function logit(probability: number): number {
  return Math.log((probability + 1e-4) / (1 - probability + 1e-4));
}
