export { loadParser } from "./parser.js";
export type { Input, LoadOptions, ParseOptions, Parser, SegmentOptions } from "./parser.js";
export { readDocument, syntaxOf } from "./read-document.js";
export type { ReadOptions } from "./read-document.js";
export type { InputFormat, Source, SourceFormat } from "./formats/source.js";
export { InputError } from "./document/input-error.js";
export type { Analysis, Cue, Edu, Explanation, Role, RstNode, RstTree } from "./document/analysis.js";
export type { Block, Document, Sentence, SyntaxNode, Token } from "./document/document.js";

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

export { runCorpus } from "./batch/run-corpus.js";
export type { CorpusOptions, CorpusResult, CorpusRun } from "./batch/run-corpus.js";
export type { Task } from "./batch/task.js";
export { startServer } from "./server/server.js";
export type { RunningServer } from "./server/server.js";
export type { ServerOptions } from "./server/settings.js";

export { evaluateCorpus } from "./evaluate-corpus.js";
export type { EvaluateOptions } from "./evaluate-corpus.js";
export type { Evaluation } from "./evaluation/evaluation.js";
export { writeReport } from "./evaluation/report.js";
export { trainModel } from "./training/train-model.js";
export type { TrainedModel, TrainOptions } from "./training/train-model.js";

export { loadScorer } from "./coherence-scorer.js";
export type { Coherence, ScoreOptions, Scorer } from "./coherence-scorer.js";
export { rankByScore } from "./coherence/coherence.js";
export { trainCoherence } from "./coherence-training.js";
export { encodeCoherenceModel } from "./coherence/model.js";
export type { CoherenceModel } from "./coherence/model.js";
export { runExperiment } from "./coherence-experiment.js";
export type { Experiment, ExperimentOptions } from "./coherence-experiment.js";
export { findPdtbRelations, roleMatrix } from "./coherence/matrix.js";
export { transitionProbabilities } from "./coherence/transitions.js";
