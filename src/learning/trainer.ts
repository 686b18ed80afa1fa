import { NO_TARGET } from "./examples.js";
import type { Examples } from "./examples.js";
import { softmax } from "./network.js";
import type { Network } from "./network.js";
import { quantise } from "./quantise.js";
import { seededRandom, shuffle } from "./random.js";
import type { Vocabulary } from "./vocabulary.js";

export interface Design {
  /** Hidden units: a multiple of 8. */
  readonly width: number;
  /** How many outputs each choice has. A choice of one output is a yes or no, with the target 1 or 0. */
  readonly choices: readonly number[];
  readonly rate: number;
  /** The share of features, and of hidden units, hidden from each example. */
  readonly featureDropout: number;
  readonly unitDropout: number;
  /** Dropout may rise with rarity, from `featureDropout` for the commonest feature to this for the 10,000th. */
  readonly rareDropout?: number;
  /** The sum of squares with which AdaGrad starts a row. A higher one slows the learning of rare features. */
  readonly caution?: number;
  /** With a positive bias the hidden units start out active, and so the network nearly linear. */
  readonly firstBias?: number;
}

const FIRST_SQUARE = 0.01;

/**
 * Trains a `Network` by log-likelihood, with AdaGrad (Duchi et al. 2011) kept for each row, dropout, and an average of
 * the weights over the last epochs. The same seed and examples give the same bytes.
 */
export class Trainer {
  private readonly random: () => number;
  /** The rows, then one for the hidden bias, then the output weights as `Weights` has them. */
  private readonly parameters: Float32Array;
  private readonly outputsAt: number;
  private readonly rowSquares: Float32Array;
  private readonly outputSquares: Float32Array;
  private readonly dropouts: Float64Array;
  private total: Float32Array | undefined;
  private snapshots: number = 0;

  private rows: Int32Array = new Int32Array(0);
  private readonly hidden: Float64Array;
  private readonly gradient: Float64Array;
  private readonly active: Int32Array;
  private readonly scores: Float64Array[];

  constructor(
    private readonly vocabulary: Vocabulary,
    private readonly design: Design,
    seed: number,
  ) {
    const { width, choices } = design;
    const rowCount = vocabulary.keys.length + 1;
    const outputCount = choices.reduce((a, b) => a + b);
    const random = (this.random = seededRandom(seed));
    this.outputsAt = rowCount * width;
    this.parameters = new Float32Array(this.outputsAt + outputCount * (width + 1));
    for (let i = 0; i < this.parameters.length; i++) {
      this.parameters[i] = (2 * random() - 1) * (i < this.outputsAt ? 0.01 : 1 / Math.sqrt(width));
    }
    if (design.firstBias) this.parameters.fill(design.firstBias, this.outputsAt - width, this.outputsAt);
    this.rowSquares = new Float32Array(rowCount).fill(design.caution ?? FIRST_SQUARE);
    this.outputSquares = new Float32Array(outputCount).fill(FIRST_SQUARE);
    const { featureDropout, rareDropout = featureDropout } = design;
    const rarity = (row: number): number => Math.min(1, Math.log10(1 + row / 100) / 2);
    this.dropouts = Float64Array.from(
      vocabulary.keys,
      (_, row) => featureDropout + (rareDropout - featureDropout) * rarity(row),
    );
    this.hidden = new Float64Array(width);
    this.gradient = new Float64Array(width);
    this.active = new Int32Array(width);
    this.scores = choices.map((size) => new Float64Array(size));
  }

  /** One pass over the examples. With `average`, its result counts towards the final weights. */
  epoch(examples: Examples, average: boolean): void {
    const { keys, starts, targets } = examples;
    const { random, vocabulary, dropouts } = this;
    const { width, choices } = this.design;
    for (const example of shuffle(
      Array.from({ length: examples.count }, (_, i) => i),
      random,
    )) {
      const size = starts[example + 1] - starts[example];
      if (this.rows.length <= size + 4) this.rows = new Int32Array(2 * size + 8);
      const { rows } = this;
      let count = 0;
      for (let i = starts[example]; i < starts[example + 1]; i++) {
        const [chance, row] = [random(), vocabulary.rowOf(keys[i])];
        if (row >= 0 && chance >= dropouts[row]) rows[count++] = row * width;
      }
      rows[count++] = this.outputsAt - width;
      const activeCount = this.forward(count);
      this.gradient.fill(0);
      for (let choice = 0, output = 0; choice < choices.length; output += choices[choice++]) {
        const target = targets[example * choices.length + choice];
        if (target !== NO_TARGET) this.learnChoice(this.scores[choice], output, target, activeCount);
      }
      this.updateRows(count, activeCount);
    }
    if (!average) return;
    const total = (this.total ??= new Float32Array(this.parameters.length));
    for (let i = 0; i < total.length; i++) total[i] += this.parameters[i];
    this.snapshots++;
  }

  /** The network so far. Without dropout more features and units take part, and each counts for that much less. */
  network(): Network {
    const { width, unitDropout } = this.design;
    const parameters = this.total?.map((sum) => sum / this.snapshots) ?? this.parameters;
    const biasAt = this.outputsAt - width;
    return quantise({
      keys: this.vocabulary.keys,
      rows: parameters.slice(0, biasAt).map((weight, i) => weight * (1 - this.dropouts[Math.floor(i / width)])),
      hiddenBias: parameters.slice(biasAt, this.outputsAt),
      outputs: parameters
        .slice(this.outputsAt)
        .map((weight, i) => (i % (width + 1) === width ? weight : weight * (1 - unitDropout))),
    }).network;
  }

  /** Lists the active units, with their activations in the same order, and says how many there are. */
  private forward(count: number): number {
    const { parameters, rows, hidden, active, random } = this;
    const { width, unitDropout } = this.design;
    let activeCount = 0;
    for (let unit = 0; unit < width; unit += 4) {
      let a = 0;
      let b = 0;
      let c = 0;
      let d = 0;
      for (let i = 0; i < count; i++) {
        const at = (rows[i] + unit) | 0;
        a += parameters[at];
        b += parameters[(at + 1) | 0];
        c += parameters[(at + 2) | 0];
        d += parameters[(at + 3) | 0];
      }
      for (let lane = 0; lane < 4; lane++) {
        const sum = lane === 0 ? a : lane === 1 ? b : lane === 2 ? c : d;
        if (sum <= 0 || random() < unitDropout) continue;
        hidden[activeCount] = sum;
        active[activeCount++] = unit + lane;
      }
    }
    return activeCount;
  }

  private learnChoice(scores: Float64Array, firstOutput: number, target: number, activeCount: number): void {
    const { parameters, hidden, active, gradient, outputSquares } = this;
    const { width, rate } = this.design;
    for (let k = 0; k < scores.length; k++) {
      const at = this.outputsAt + (firstOutput + k) * (width + 1);
      let score = parameters[at + width];
      for (let i = 0; i < activeCount; i++) score += hidden[i] * parameters[(at + active[i]) | 0];
      scores[k] = score;
    }
    if (scores.length === 1) scores[0] = 1 / (1 + Math.exp(-scores[0])) - target;
    else softmax(scores)[target] -= 1;
    let norm = 1;
    for (let i = 0; i < activeCount; i++) norm += hidden[i] * hidden[i];
    for (let k = 0; k < scores.length; k++) {
      const error = scores[k];
      if (Math.abs(error) < 1e-3) continue;
      const at = this.outputsAt + (firstOutput + k) * (width + 1);
      const step = (error * rate) / Math.sqrt((outputSquares[firstOutput + k] += (error * error * norm) / width));
      for (let i = 0; i < activeCount; i++) {
        const weight = (at + active[i]) | 0;
        gradient[i] += error * parameters[weight];
        parameters[weight] -= step * hidden[i];
      }
      parameters[at + width] -= step;
    }
  }

  private updateRows(count: number, activeCount: number): void {
    const { parameters, rows, active, gradient, rowSquares } = this;
    const { width, rate } = this.design;
    let square = 0;
    for (let i = 0; i < activeCount; i++) square += (gradient[i] * gradient[i]) / width;
    if (square === 0) return;
    for (let r = 0; r < count; r++) {
      const at = rows[r];
      const step = rate / Math.sqrt((rowSquares[(at / width) | 0] += square));
      for (let i = 0; i < activeCount; i++) parameters[(at + active[i]) | 0] -= step * gradient[i];
    }
  }
}

export interface Schedule extends Design {
  readonly epochs: number;
  /** Features seen less often are left out, and so are all but the `mostFeatures` commonest. */
  readonly leastCount: number;
  readonly mostFeatures: number;
}

export type OnEpoch = (done: number, total: number) => void;

/** Trains on fixed examples, and averages over the later half of the epochs. */
export function trainNetwork(examples: Examples, schedule: Schedule, seed: number, onEpoch?: OnEpoch): Network {
  const trainer = new Trainer(examples.vocabulary(schedule.leastCount, schedule.mostFeatures), schedule, seed);
  for (let epoch = 1; epoch <= schedule.epochs; epoch++) {
    trainer.epoch(examples, 2 * epoch > schedule.epochs);
    onEpoch?.(epoch, schedule.epochs);
  }
  return trainer.network();
}
