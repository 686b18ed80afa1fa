import { Vocabulary } from "./vocabulary.js";

/** What a model file stores of a network. */
export interface Weights {
  /** The key of each row. */
  readonly keys: Int32Array;
  /** One byte a hidden unit for each row: the weight, in that unit's own steps, plus 128. */
  readonly rows: Uint8Array;
  /** For each output, a weight for each hidden unit and then a bias. */
  readonly outputs: Float32Array;
  /** A multiple of 8 in length. */
  readonly hiddenBias: Float32Array;
}

export interface Keys {
  readonly keys: Int32Array;
  readonly length: number;
}

export const ZERO_WEIGHT = 128;
/** Bytes are summed two to an integer, in 16-bit lanes, which hold the sum of this many. */
const BATCH = 256;
const LANES = 0x00ff00ff;

/**
 * Scores a set of features: their rows of weights are summed, rectified and projected onto the outputs. The sums are
 * additive, so a part that many decisions share needs summing only once.
 */
export class Network {
  readonly width: number;
  readonly outputCount: number;
  private readonly vocabulary: Vocabulary;
  private readonly packed: Int32Array;
  private readonly offsets: Int32Array = new Int32Array(BATCH);
  private readonly active: Int32Array;
  private readonly activations: Float64Array;
  private activeCount: number = 0;

  constructor(readonly weights: Weights) {
    const { keys, rows, outputs, hiddenBias } = weights;
    this.width = hiddenBias.length;
    this.outputCount = outputs.length / (this.width + 1);
    this.vocabulary = new Vocabulary(keys);
    this.packed = new Int32Array(rows.buffer, rows.byteOffset, rows.length / 4);
    this.active = new Int32Array(this.width);
    this.activations = new Float64Array(this.width);
  }

  /** Adds the features' rows to `sums`, from `at` on. Unknown features count for nothing. */
  accumulate({ keys, length }: Keys, sums: Int32Array, at: number = 0): void {
    for (let start = 0; start < length; start += BATCH) {
      this.addRows(this.findRows(keys, start, Math.min(length, start + BATCH)), sums, at);
    }
  }

  private findRows(keys: Int32Array, start: number, end: number): number {
    const { offsets, vocabulary } = this;
    const columns = this.width >> 2;
    let count = 0;
    for (let i = start; i < end; i++) {
      const row = vocabulary.rowOf(keys[i]);
      offsets[count] = Math.imul(row, columns);
      count += +(row >= 0);
    }
    return count;
  }

  private addRows(count: number, sums: Int32Array, at: number): void {
    const { offsets, packed } = this;
    const columns = this.width >> 2;
    const zero = count * ZERO_WEIGHT;
    for (let column = 0, unit = at; column < columns; column += 2, unit += 8) {
      let evenA = 0;
      let oddA = 0;
      let evenB = 0;
      let oddB = 0;
      for (let i = 0; i < count; i++) {
        const offset = (offsets[i] + column) | 0;
        const a = packed[offset];
        const b = packed[(offset + 1) | 0];
        evenA = (evenA + (a & LANES)) | 0;
        oddA = (oddA + ((a >> 8) & LANES)) | 0;
        evenB = (evenB + (b & LANES)) | 0;
        oddB = (oddB + ((b >> 8) & LANES)) | 0;
      }
      sums[unit] += (evenA & 0xffff) - zero;
      sums[unit + 1] += (oddA & 0xffff) - zero;
      sums[unit + 2] += (evenA >>> 16) - zero;
      sums[unit + 3] += (oddA >>> 16) - zero;
      sums[unit + 4] += (evenB & 0xffff) - zero;
      sums[unit + 5] += (oddB & 0xffff) - zero;
      sums[unit + 6] += (evenB >>> 16) - zero;
      sums[unit + 7] += (oddB >>> 16) - zero;
    }
  }

  /** Takes the sums of a decision. `output` and `contributions` then speak of that decision. */
  activate(sums: Int32Array): void {
    const { active, activations, width } = this;
    const { hiddenBias } = this.weights;
    let count = 0;
    for (let unit = 0; unit < width; unit++) {
      const activation = sums[unit] + hiddenBias[unit];
      active[count] = unit;
      activations[count] = activation;
      count += +(activation > 0);
    }
    this.activeCount = count;
  }

  /** `accumulate` and `activate` in one, with `sums` as scratch space. */
  evaluate(features: Keys, sums: Int32Array): void {
    this.accumulate(features, sums.fill(0));
    this.activate(sums);
  }

  /** A log-probability, up to a constant that the outputs of one choice share. */
  output(index: number): number {
    const { active, activations, activeCount, width } = this;
    const { outputs } = this.weights;
    const offset = index * (width + 1);
    let total = outputs[offset + width];
    for (let i = 0; i < activeCount; i++) total += activations[i] * outputs[(offset + active[i]) | 0];
    return total;
  }

  /** Fills `scores` with the outputs, from the first on. Four at a time cost little more than two one by one. */
  outputs(scores: Float64Array): Float64Array {
    const { active, activations, activeCount, width } = this;
    const { outputs } = this.weights;
    const stride = width + 1;
    let done = 0;
    for (; done + 4 <= scores.length; done += 4) {
      const offset = done * stride;
      let a = outputs[offset + width];
      let b = outputs[offset + stride + width];
      let c = outputs[offset + 2 * stride + width];
      let d = outputs[offset + 3 * stride + width];
      for (let i = 0; i < activeCount; i++) {
        const activation = activations[i];
        let at = (offset + active[i]) | 0;
        a += activation * outputs[at];
        b += activation * outputs[(at = (at + stride) | 0)];
        c += activation * outputs[(at = (at + stride) | 0)];
        d += activation * outputs[(at + stride) | 0];
      }
      scores[done] = a;
      scores[done + 1] = b;
      scores[done + 2] = c;
      scores[done + 3] = d;
    }
    for (; done < scores.length; done++) scores[done] = this.output(done);
    return scores;
  }

  /** The highest of the outputs from `start` up to `end`, counted from `start`. */
  best(start: number, end: number): number {
    let best = start;
    let highest = -Infinity;
    for (let index = start; index < end; index++) {
      const output = this.output(index);
      if (output > highest) {
        best = index;
        highest = output;
      }
    }
    return best - start;
  }

  /**
   * What each feature adds to an output's lead over the mean of its rivals. Given the active units the network is
   * linear, so this is exact.
   */
  contributions(index: number, rivals: readonly number[] = []): (key: number) => number {
    const { width, vocabulary } = this;
    const { rows, outputs } = this.weights;
    const units = Array.from(this.active.subarray(0, this.activeCount));
    const slopes = units.map((unit) =>
      rivals.reduce(
        (slope, rival) => slope - outputs[rival * (width + 1) + unit] / rivals.length,
        outputs[index * (width + 1) + unit],
      ),
    );
    return (key) => {
      const row = vocabulary.rowOf(key);
      let total = 0;
      for (let i = 0; row >= 0 && i < units.length; i++)
        total += (rows[row * width + units[i]] - ZERO_WEIGHT) * slopes[i];
      return total;
    };
  }
}

/** Turns scores into probabilities, in place. */
export function softmax(scores: Float64Array): Float64Array {
  let highest = -Infinity;
  for (let i = 0; i < scores.length; i++) highest = Math.max(highest, scores[i]);
  let total = 0;
  for (let i = 0; i < scores.length; i++) total += scores[i] = Math.exp(scores[i] - highest);
  for (let i = 0; i < scores.length; i++) scores[i] /= total;
  return scores;
}

export function sigmoid(logit: number): number {
  return 1 / (1 + Math.exp(-logit));
}
