import { expect, test } from "@jest/globals";
import * as rhetor from "../src/index.js";

test("the library exports these names and no others", () => {
  expect(Object.keys(rhetor).sort()).toEqual([
    "InputError",
    "analysisOver",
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
    "pdtbMatrix",
    "pipeRelations",
    "rankByScore",
    "readAnalyses",
    "readAnalysisFile",
    "readDocument",
    "readPipe",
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

test("a misspelt option is refused, with the choices", async () => {
  const parser = await rhetor.loadParser("rules");
  const analysis = await parser.parse("It rained.");
  await expect(parser.parse("It rained.", { units: "sentence" as never })).rejects.toThrow("edus, sentences");
  await expect(rhetor.writeAnalysis(analysis, "xml" as never)).rejects.toThrow("format is one of tree, json");
  await expect(rhetor.writeAnalysis(analysis, "json", { offsets: "bytes" as never })).rejects.toThrow("codepoints");
});
