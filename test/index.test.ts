import { expect, test } from "@jest/globals";
import * as rhetor from "../src/index.js";

test("the library exports these names and no others", () => {
  expect(Object.keys(rhetor).sort()).toEqual([
    "InputError",
    "evaluateCorpus",
    "loadParser",
    "loadRelationSets",
    "readAnalysisFile",
    "readDocument",
    "roleMatrix",
    "transitionProbabilities",
    "writeAnalysis",
    "writeReport",
  ]);
});
