/** Measures a model on development documents, and fits its confidences to them. */
import type { Analysis } from "../document/analysis.js";
import type { RelationSets } from "../document/relation-set.js";
import { combinations } from "../document/rst-tree.js";
import { placeTree } from "../evaluation/positions.js";
import { Relabelling } from "../evaluation/relabelling.js";
import { judgeRelations } from "../evaluation/confidence.js";
import { scoreSystem } from "../evaluation/scores.js";
import type { DocumentPair } from "../evaluation/scores.js";
import type { Grammar } from "../grammar/grammar.js";
import { calibrationError, fitLogistic, logistic } from "../learning/logistic.js";
import { gatherEvidence } from "../parsing/discourse.js";
import type { About } from "../parsing/learned/learned-model.js";
import { UNCALIBRATED } from "../parsing/learned/learned-recognizer.js";
import type { LearnedRecognizer } from "../parsing/learned/learned-recognizer.js";
import type { Model } from "../parsing/model.js";
import { parseUnits } from "../parsing/parse-units.js";
import type { Recognizer } from "../parsing/recognizer.js";
import { segmentDocument } from "../segmentation/segmenter.js";
import type { CorpusLesson } from "./lessons.js";

export async function calibrate(
  model: Model<LearnedRecognizer>,
  lessons: readonly CorpusLesson[],
  grammar: Grammar,
  sets: RelationSets,
): Promise<Pick<About, "calibration" | "scores">> {
  if (lessons.length === 0) return { calibration: UNCALIBRATED };
  const pairs: DocumentPair[] = [];
  const signs: number[][] = [];
  for (const { gold, segmentation } of lessons) {
    const { document, splits } = segmentation;
    const discourse = gatherEvidence(
      segmentDocument(document, splits, await model.boundaryChooser(document), false),
      grammar,
    );
    const recognizer = await model.recognizer(discourse);
    // Readings are asked only for the joins of the best tree, and each has a split of its own.
    const signsAt: number[][] = [];
    const readings: Recognizer["readings"] = (left, right, count) => {
      signsAt[right.startEdu] = recognizer.signs(left, right);
      return recognizer.readings(left, right, count);
    };
    const trees = parseUnits(discourse.levels, { ...recognizer, readings }, { beam: 10, trees: 1, explain: false });
    const analysis: Analysis = { ...gold, edus: discourse.segments, trees, relationSet: model.relationSet };
    pairs.push({ id: gold.id, gold: placeTree(gold, gold), predicted: placeTree(analysis, gold) });
    for (const { splitEdu } of combinations(trees[0])) signs.push(signsAt[splitEdu]);
  }
  const relabelling = new Relabelling(pairs, { sets });
  const outcomes = pairs.flatMap((pair) => judgeRelations(relabelling.forParseval(pair)));
  const calibration = fitLogistic(signs, outcomes, UNCALIBRATED).map((weight) => rounded(weight, 4));
  const { originalSeg, originalSpan, originalNuc, originalRel, originalFull } = scoreSystem(pairs, { sets }).scores;
  const [seg, span, nuc, rel, full] = [originalSeg, originalSpan, originalNuc, originalRel, originalFull].map((score) =>
    rounded(score?.f ?? 0, 1),
  );
  const error = calibrationError(
    signs.map((row) => logistic(calibration, row)),
    outcomes,
  );
  return {
    calibration,
    scores: { documents: pairs.length, seg, span, nuc, rel, full, calibrationError: rounded(error, 3) },
  };
}

function rounded(value: number, digits: number): number {
  return Number(value.toFixed(digits));
}
