import { sigmoid } from "./network.js";

const SWEEPS = 300;

export function logistic(weights: readonly number[], inputs: readonly number[]): number {
  let sum = 0;
  for (let i = 0; i < weights.length; i++) sum += weights[i] * inputs[i];
  return sigmoid(sum);
}

/** Logistic regression over a few dense inputs, by Newton steps on one weight at a time, with a unit Gaussian prior. */
export function fitLogistic(
  rows: readonly (readonly number[])[],
  outcomes: readonly boolean[],
  prior: readonly number[],
): number[] {
  const weights = [...prior];
  for (let sweep = 0; sweep < SWEEPS; sweep++) {
    weights.forEach((weight, k) => {
      let [slope, curvature] = [weight - prior[k], 1];
      rows.forEach((row, i) => {
        slope += (logistic(weights, row) - Number(outcomes[i])) * row[k];
        // The bound of 1/4 on the logistic's own curvature makes every step an improvement.
        curvature += (row[k] * row[k]) / 4;
      });
      weights[k] -= slope / curvature;
    });
  }
  return weights;
}

/** Expected calibration error (Naeini et al. 2015): the mean gap between confidence and accuracy, in ten equal bins. */
export function calibrationError(confidences: readonly number[], outcomes: readonly boolean[]): number {
  const gaps = new Array<number>(10).fill(0);
  confidences.forEach((confidence, i) => {
    gaps[Math.min(9, Math.floor(10 * confidence))] += confidence - Number(outcomes[i]);
  });
  return gaps.reduce((sum, gap) => sum + Math.abs(gap), 0) / Math.max(1, confidences.length);
}
