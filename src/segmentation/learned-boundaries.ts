import { Examples } from "../learning/examples.js";
import { Features } from "../learning/features.js";
import { sigmoid } from "../learning/network.js";
import type { Network } from "../learning/network.js";
import { describeGaps } from "./boundary-features.js";
import type { Boundary, BoundaryChooser, Segmentation } from "./segmenter.js";

/** F is highest with a threshold a little under even odds (Lipton et al. 2014). */
const THRESHOLD = -0.3;

/** Chooses boundaries from left to right. `weigh` may revise the log-odds before a token of the document. */
export function learnedBoundaries(
  network: Network,
  weigh: (logOdds: number, token: number) => number = (logOdds) => logOdds,
): BoundaryChooser {
  const sums = new Int32Array(network.width);
  const [plain, named] = [new Features(), new Features(true)];
  return (sentence, splits, explain) => {
    const features = explain ? named : plain;
    const boundaries: Boundary[] = [];
    describeGaps(sentence, splits, features, ({ token, rule }) => {
      network.evaluate(features, sums);
      const logOdds = weigh(network.output(0), sentence.startToken + token);
      if (logOdds <= THRESHOLD) return false;
      const probability = sigmoid(logOdds);
      const reason = (): string =>
        rule ?? features.weightiest(network.contributions(0), 1).at(0)?.description ?? "learned";
      boundaries.push({ token, probability, rule: explain ? `${reason()}, ${Math.round(100 * probability)}%` : "" });
      return true;
    });
    return boundaries;
  };
}

/** One example for each gap of the given segmentations, with the gold boundaries as its history. */
export function boundaryExamples(segmentations: Iterable<Segmentation>): Examples {
  const examples = new Examples();
  const features = new Features();
  for (const { document, segments, splits } of segmentations) {
    const starts = new Set(segments.map(({ startToken }) => startToken));
    document.sentences.forEach((sentence, index) => {
      describeGaps(sentence, splits[index], features, ({ token }) => {
        const isBoundary = starts.has(sentence.startToken + token);
        examples.add(features, [Number(isBoundary)]);
        return isBoundary;
      });
    });
    examples.endGroup();
  }
  return examples;
}
