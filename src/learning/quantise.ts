import { Network, ZERO_WEIGHT } from "./network.js";
import type { Weights } from "./network.js";

export interface ExactWeights extends Omit<Weights, "rows"> {
  readonly rows: Float32Array;
}

/** Rounds each hidden unit's weights to 255 steps, and says what one step of each unit is worth. */
export function quantise({ keys, rows, outputs, hiddenBias }: ExactWeights): { network: Network; steps: number[] } {
  const width = hiddenBias.length;
  const steps = new Array<number>(width).fill(1e-6);
  for (let i = 0; i < rows.length; i++) steps[i % width] = Math.max(steps[i % width], Math.abs(rows[i]) / 127);
  const bytes = new Uint8Array(rows.length);
  for (let i = 0; i < rows.length; i++) bytes[i] = ZERO_WEIGHT + Math.round(rows[i] / steps[i % width]);
  const network = new Network({
    keys,
    rows: bytes,
    outputs: outputs.map((weight, i) => weight * (steps[i % (width + 1)] ?? 1)),
    hiddenBias: hiddenBias.map((bias, unit) => bias / steps[unit]),
  });
  return { network, steps };
}
