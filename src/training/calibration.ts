/** Measures a model on development documents, and fits its confidences to them. */
import type { Analysis } from "../document/analysis.js";
import type { Document } from "../document/document.js";
import type { RelationSets } from "../document/relation-set.js";
import { combinations } from "../document/rst-tree.js";
import { placeTree } from "../evaluation/positions.js";
import { Relabelling } from "../evaluation/relabelling.js";
import { judgeRelations } from "../evaluation/confidence.js";
import { scoreSystem } from "../evaluation/scores.js";
import type { DocumentPair } from "../evaluation/scores.js";
import type { Grammar } from "../grammar/grammar.js";
import { calibrationError, fitLogistic } from "../learning/logistic.js";
import { gatherEvidence } from "../parsing/discourse.js";
import type { About } from "../parsing/learned/learned-model.js";
import { confidenceOf, UNCALIBRATED } from "../parsing/learned/learned-recognizer.js";
import type { LearnedRecognizer } from "../parsing/learned/learned-recognizer.js";
import type { Model } from "../parsing/model.js";
import { parseUnits } from "../parsing/parse-units.js";
import type { Recognizer } from "../parsing/recognizer.js";
import { readDocument } from "../read-document.js";
import { grammarSplitter, segmentDocument } from "../segmentation/segmenter.js";
import type { CorpusLesson } from "./lessons.js";

interface Trial {
  readonly pairs: readonly DocumentPair[];
  /** For each predicted relation, the recognizer's signs, and whether it is right. */
  readonly signs: readonly number[][];
  readonly outcomes: readonly boolean[];
}

/**
 * The scores are for the documents as the corpus gives them. Users mostly give plain text, on which a model is right
 * less often, so the confidences are fitted to both.
 */
export async function calibrate(
  model: Model<LearnedRecognizer>,
  lessons: readonly CorpusLesson[],
  grammar: Grammar,
  sets: RelationSets,
): Promise<Pick<About, "calibration" | "scores">> {
  if (lessons.length === 0) return { calibration: UNCALIBRATED };
  const { sentenceEvidence } = model;
  const given = await tryModel(model, lessons, async (document) => document, grammar, sets);
  const plain = await tryModel(model, lessons, ({ text }) => readDocument(text, { sentenceEvidence }), grammar, sets);
  const fitted = fitLogistic([...given.signs, ...plain.signs], [...given.outcomes, ...plain.outcomes], UNCALIBRATED);
  const calibration = fitted.map((weight) => rounded(weight, 4));
  const { scores } = scoreSystem(given.pairs, { sets });
  const [seg, span, nuc, rel, full] = (["Seg", "Span", "Nuc", "Rel", "Full"] as const).map((name) =>
    rounded(scores[`original${name}`]?.f ?? 0, 1),
  );
  const error = calibrationError(
    given.signs.map((row) => confidenceOf(calibration, row)),
    given.outcomes,
  );
  return {
    calibration,
    scores: { documents: lessons.length, seg, span, nuc, rel, full, calibrationError: rounded(error, 3) },
  };
}

async function tryModel(
  model: Model<LearnedRecognizer>,
  lessons: readonly CorpusLesson[],
  read: (given: Document) => Promise<Document>,
  grammar: Grammar,
  sets: RelationSets,
): Promise<Trial> {
  const split = grammarSplitter(grammar);
  const pairs: DocumentPair[] = [];
  const signs: number[][] = [];
  for (const { gold, segmentation } of lessons) {
    const document = await read(segmentation.document);
    const choose = await model.boundaryChooser(document);
    const discourse = gatherEvidence(segmentDocument(document, document.sentences.map(split), choose, false), grammar);
    const recognizer = await model.recognizer(discourse);
    // Readings are asked only for the joins of the best tree, and each has a split of its own.
    const signsAt: number[][] = [];
    const readings: Recognizer["readings"] = (left, right, count, joinScore) => {
      signsAt[right.startEdu] = recognizer.signs(left, right, joinScore);
      return recognizer.readings(left, right, count, joinScore);
    };
    const trees = parseUnits(discourse.levels, { ...recognizer, readings }, { beam: 10, trees: 1, explain: false });
    const analysis: Analysis = { ...gold, edus: discourse.segments, trees, relationSet: model.relationSet };
    pairs.push({ id: gold.id, gold: placeTree(gold, gold), predicted: placeTree(analysis, gold) });
    for (const { splitEdu } of combinations(trees[0])) signs.push(signsAt[splitEdu]);
  }
  const relabelling = new Relabelling(pairs, { sets });
  const outcomes = pairs.flatMap((pair) => judgeRelations(relabelling.forParseval(pair)));
  return { pairs, signs, outcomes };
}

function rounded(value: number, digits: number): number {
  return Number(value.toFixed(digits));
}
