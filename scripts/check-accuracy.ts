/** Fails if a model scores below one of its floors on GUM's development set: `tsx scripts/check-accuracy.ts CORPUS`. */
import type { Measure } from "../src/evaluation/scores.js";
import { evaluateCorpus, InputError } from "../src/index.js";
import type { EvaluateOptions, Evaluation } from "../src/index.js";

/** What a model is given. */
const INPUTS = {
  trees: {},
  "trees and gold EDUs": { goldEdus: true },
} satisfies Record<string, EvaluateOptions>;

type Floor = readonly [model: string, input: keyof typeof INPUTS, measure: Measure, floor: number];

/** Micro-averaged F. */
const FLOORS: readonly Floor[] = [
  ["rules", "trees", "level1", 86],
  ["rules", "trees", "level2", 60],
  ["rules", "trees", "level4b", 42],
  ["rules", "trees", "level5", 41],
  ["rules", "trees", "level7b", 24],
  ["rules", "trees", "originalSpan", 55],
];

async function meetsFloors(corpus: string): Promise<boolean> {
  const evaluations = new Map<string, Evaluation>();
  let allMet = true;
  for (const [model, input, measure, floor] of FLOORS) {
    const system = `${model}, from ${input}`;
    const evaluation = evaluations.get(system) ?? (await evaluateCorpus(corpus, { model, ...INPUTS[input] }));
    evaluations.set(system, evaluation);
    const f = evaluation.scores[measure]?.f ?? NaN;
    const met = f >= floor;
    allMet &&= met;
    console.log(
      `${met ? "ok  " : "FAIL"} ${system}, ${evaluation.documents} documents: ${measure} ${f.toFixed(2)}, floor ${floor}`,
    );
  }
  return allMet;
}

if (process.argv.length !== 3) {
  console.error("Usage: tsx scripts/check-accuracy.ts CORPUS, the folder of GUM's development set.");
  process.exit(2);
}
try {
  if (!(await meetsFloors(process.argv[2]))) process.exitCode = 1;
} catch (error) {
  if (!(error instanceof InputError)) throw error;
  console.error(error.message);
  process.exitCode = 1;
}
