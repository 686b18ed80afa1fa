import { expect, test } from "@jest/globals";
import * as rhetor from "../src/index.js";

test("the library exports these names and no others", () => {
  expect(Object.keys(rhetor).sort()).toEqual([
    "InputError",
    "binarise",
    "chunk",
    "encodeCoherenceModel",
    "evaluateCorpus",
    "findPdtbRelations",
    "headerOf",
    "loadParser",
    "loadRelationSets",
    "loadScorer",
    "mergeRuns",
    "rankByScore",
    "readAnalyses",
    "readAnalysisFile",
    "readDocument",
    "roleMatrix",
    "runCorpus",
    "runExperiment",
    "startServer",
    "summarize",
    "syntaxOf",
    "trainCoherence",
    "trainModel",
    "transitionProbabilities",
    "writeAnalysis",
    "writeReport",
  ]);
});
