// The declarations name Node's Buffer and URL, whatever `types` a user's tsconfig.json lists.
/// <reference types="node" preserve="true" />
export { loadParser } from "./parser.js";
export type { Input, LoadOptions, ParseOptions, Parser, SegmentOptions } from "./parser.js";
export { readDocument, syntaxOf } from "./read-document.js";
export type { ReadOptions } from "./read-document.js";
export type { InputFormat, Source, SourceFormat } from "./formats/source.js";
export { InputError } from "./document/input-error.js";
export type { Analysis, Cue, Edu, Explanation, Role, RstNode, RstTree } from "./document/analysis.js";
export type { Block, Document, Sentence, SyntaxNode, Token, TokenPlace } from "./document/document.js";

export { readAnalyses, readAnalysisFile } from "./formats/analysis-files.js";
export { headerOf, writeAnalysis } from "./writers.js";
export type { OutputFormat, WriteOptions } from "./writers.js";
export { binarise, mergeRuns } from "./document/tree-shapes.js";
export { loadRelationSets } from "./formats/relation-sets.js";
export type { RelationSet, RelationSets } from "./document/relation-set.js";
export { summarize } from "./extracts/summary.js";
export type { Summary } from "./extracts/summary.js";
export { chunk } from "./extracts/chunks.js";
export type { Chunk } from "./extracts/chunks.js";

export type { CorpusOptions, CorpusResult, CorpusRun } from "./batch/run-corpus.js";
export type { Task } from "./batch/task.js";
export { startServer } from "./server/server.js";
export type { RunningServer } from "./server/server.js";
export type { ServerOptions } from "./server/settings.js";

export type { EvaluateOptions } from "./evaluate-corpus.js";
export type { Evaluation } from "./evaluation/evaluation.js";
export { writeReport } from "./evaluation/report.js";
export type { TrainedModel, TrainOptions } from "./training/train-model.js";

export type { Coherence, ScoreOptions, Scorer } from "./coherence-scorer.js";
export { rankByScore } from "./coherence/coherence.js";
export { encodeCoherenceModel } from "./coherence/model.js";
export type { CoherenceModel } from "./coherence/model.js";
export type { Experiment, ExperimentOptions } from "./coherence-experiment.js";
export { findPdtbRelations, pdtbMatrix, roleMatrix } from "./coherence/matrix.js";
export { analysisOver, pipeRelations } from "./coherence/given-structure.js";
export { readPipe } from "./formats/pdtb-pipe.js";
export { transitionProbabilities } from "./coherence/transitions.js";

// These load when first called, so that a program that only parses does not wait for them.
export const runCorpus: typeof import("./batch/run-corpus.js").runCorpus = async (...args) =>
  (await import("./batch/run-corpus.js")).runCorpus(...args);
export const evaluateCorpus: typeof import("./evaluate-corpus.js").evaluateCorpus = async (...args) =>
  (await import("./evaluate-corpus.js")).evaluateCorpus(...args);
export const trainModel: typeof import("./training/train-model.js").trainModel = async (...args) =>
  (await import("./training/train-model.js")).trainModel(...args);
export const loadScorer: typeof import("./coherence-scorer.js").loadScorer = async (...args) =>
  (await import("./coherence-scorer.js")).loadScorer(...args);
export const trainCoherence: typeof import("./coherence-training.js").trainCoherence = async (...args) =>
  (await import("./coherence-training.js")).trainCoherence(...args);
export const runExperiment: typeof import("./coherence-experiment.js").runExperiment = async (...args) =>
  (await import("./coherence-experiment.js")).runExperiment(...args);
