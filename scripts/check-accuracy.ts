/** Fails if a model scores below one of its floors on GUM's development set: `tsx scripts/check-accuracy.ts CORPUS`. */
import type { Measure } from "../src/evaluation/scores.js";
import { evaluateCorpus, InputError } from "../src/index.js";
import type { EvaluateOptions } from "../src/index.js";

type Floors = Partial<Record<Measure, number>>;

/**
 * Micro-averaged F: what the shipped models reach, rounded down. The encoder's arithmetic varies a little among
 * processors, so its floors leave more room.
 */
const CHECKS: readonly (readonly [EvaluateOptions, Floors])[] = [
  [{ model: "rules" }, { level1: 88.3, level2: 64.6, level4b: 48, level5: 45.2, level7b: 29.2, originalSpan: 58 }],
  [{ model: "fast" }, { originalSeg: 95.1, originalSpan: 62.8, originalFull: 39.9 }],
  [
    { model: "fast", goldEdus: true },
    { originalSpan: 66.5, originalFull: 43.9 },
  ],
  [
    { model: "fast", from: "text" },
    { originalSeg: 91.8, originalSpan: 57.1, originalFull: 33 },
  ],
  [
    { model: "accurate", from: "text" },
    { originalSeg: 94.3, originalSpan: 61.7, originalFull: 38.5 },
  ],
];
const MOST_CALIBRATION_ERROR = 0.05;

async function meetsFloors(corpus: string): Promise<boolean> {
  let allMet = true;
  for (const [options, floors] of CHECKS) {
    const { scores, calibrationError } = await evaluateCorpus(corpus, options);
    const check = (met: boolean, finding: string): void => {
      allMet &&= met;
      console.log(`${met ? "ok  " : "FAIL"} ${JSON.stringify(options)}: ${finding}`);
    };
    for (const [measure, floor] of Object.entries(floors)) {
      const f = scores[measure as Measure]?.f ?? NaN;
      check(f >= floor, `${measure} ${f.toFixed(2)}, floor ${floor}`);
    }
    if (options.model === "rules") continue;
    const error = calibrationError ?? NaN;
    check(error < MOST_CALIBRATION_ERROR, `calibration error ${error.toFixed(3)}, at most ${MOST_CALIBRATION_ERROR}`);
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
