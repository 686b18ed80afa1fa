import type { Sentence } from "../document/document.js";
import { Examples } from "../learning/examples.js";
import { Features } from "../learning/features.js";
import { sigmoid } from "../learning/network.js";
import type { Network } from "../learning/network.js";
import { describeGapBriefly, describeGaps } from "./boundary-features.js";
import { findGaps } from "./gaps.js";
import type { Gap } from "./gaps.js";
import type { Boundary, BoundaryChooser, Segmentation } from "./segmenter.js";

/** F is highest with a threshold a little under even odds (Lipton et al. 2014). */
const THRESHOLD = -0.3;

/** Below these log-odds from the screen, the segmenter all but never finds a boundary. Tuned on GUM dev. */
const SCREEN_THRESHOLD = -3.5;

export interface Advice {
  /** A small network over `describeGapBriefly`. The segmenter looks only at the gaps that it lets through. */
  readonly screen?: Network;
  /** Revises the log-odds before a token of the document. */
  readonly weigh?: (logOdds: number, token: number) => number;
}

/** Chooses boundaries from left to right. */
export function learnedBoundaries(network: Network, { screen, weigh = (logOdds) => logOdds }: Advice): BoundaryChooser {
  const sums = new Int32Array(network.width);
  const [plain, named] = [new Features(), new Features(true)];
  const screenSums = new Int32Array(screen?.width ?? 0);
  const isPlausible = (sentence: Sentence, gap: Gap): boolean => {
    if (!screen) return true;
    screen.evaluate(describeGapBriefly(plain, sentence, gap), screenSums);
    return screen.output(0) > SCREEN_THRESHOLD;
  };
  return (sentence, splits, explain) => {
    const gaps = findGaps(sentence, splits).filter((gap) => isPlausible(sentence, gap));
    const features = explain ? named : plain;
    const boundaries: Boundary[] = [];
    describeGaps(features, sentence, gaps, ({ token, rule }) => {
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

/** For each network, one example for each gap of the given segmentations, with the gold boundaries as its history. */
export function boundaryExamples(segmentations: Iterable<Segmentation>): Record<"screen" | "segmenter", Examples> {
  const [screen, segmenter] = [new Examples(), new Examples()];
  const features = new Features();
  for (const { document, segments, splits } of segmentations) {
    const starts = new Set(segments.map(({ startToken }) => startToken));
    document.sentences.forEach((sentence, index) => {
      describeGaps(features, sentence, findGaps(sentence, splits[index]), (gap) => {
        const isBoundary = starts.has(sentence.startToken + gap.token);
        segmenter.add(features, [Number(isBoundary)]);
        screen.add(describeGapBriefly(features, sentence, gap), [Number(isBoundary)]);
        return isBoundary;
      });
    });
    screen.endGroup();
    segmenter.endGroup();
  }
  return { screen, segmenter };
}
