import { describe, expect, test } from "@jest/globals";
import fc from "fast-check";
import { Examples } from "../../src/learning/examples.js";
import { Features } from "../../src/learning/features.js";
import { calibrationError, fitLogistic, logistic } from "../../src/learning/logistic.js";
import { decodeModel, encodeModel } from "../../src/learning/model-file.js";
import { Network, ZERO_WEIGHT } from "../../src/learning/network.js";
import { seededRandom } from "../../src/learning/random.js";
import { trainNetwork } from "../../src/learning/trainer.js";

const SCHEDULE = {
  width: 16,
  choices: [1],
  rate: 0.05,
  firstBias: 0.1,
  featureDropout: 0,
  unitDropout: 0,
  epochs: 30,
  leastCount: 1,
  mostFeatures: 99,
};

function featuresOf(a: boolean, b: boolean, named = false) {
  const features = new Features(named);
  features.add("a", a);
  features.add("b", b);
  return features;
}

function exclusiveOr(seed: number) {
  const examples = new Examples();
  for (let i = 0; i < 200; i++) examples.add(featuresOf(!(i & 1), !(i & 2)), [(i & 1) ^ ((i >> 1) & 1)]);
  return trainNetwork(examples, SCHEDULE, seed);
}

function outputOf(network: Network, features: Features) {
  network.evaluate(features, new Int32Array(network.width));
  return network.output(0);
}

describe("a network", () => {
  test("learns what no linear model can", () => {
    const network = exclusiveOr(1);
    for (const a of [true, false]) {
      for (const b of [true, false]) expect(outputOf(network, featuresOf(a, b)) > 0).toBe(a !== b);
    }
  });

  test("sums packed rows as plain arithmetic does, however many there are", () => {
    const rows = fc.uint8Array({ minLength: 24, maxLength: 24 });
    fc.assert(
      fc.property(rows, fc.array(fc.nat(3), { maxLength: 900, size: "max" }), (bytes, keys) => {
        const weights = {
          keys: Int32Array.of(0, 1, 2),
          rows: bytes,
          outputs: new Float32Array(9),
          hiddenBias: new Float32Array(8),
        };
        const sums = new Int32Array(8);
        new Network(weights).accumulate({ keys: Int32Array.from(keys), length: keys.length }, sums);
        const plain = (unit: number) =>
          keys.reduce((sum, key) => sum + (key < 3 ? bytes[8 * key + unit] - ZERO_WEIGHT : 0), 0);
        expect([...sums]).toEqual([0, 1, 2, 3, 4, 5, 6, 7].map(plain));
      }),
      { seed: 1, numRuns: 40 },
    );
  });

  test("gives a run of outputs as it gives each alone", () => {
    const random = seededRandom(1);
    const floats = (length: number) => Float32Array.from({ length }, () => random() - 0.5);
    const network = new Network({
      keys: new Int32Array(0),
      rows: new Uint8Array(0),
      outputs: floats(99),
      hiddenBias: floats(8),
    });
    network.activate(Int32Array.of(3, -2, 0, 1, 0, -1, 2, 0));
    const alone = Array.from({ length: 11 }, (_, output) => network.output(output));
    expect([...network.outputs(new Float64Array(11))]).toEqual(alone);
  });

  test("names the features that speak for a decision, the weightiest first", () => {
    const examples = new Examples();
    for (let i = 0; i < 200; i++) examples.add(featuresOf(!(i & 1), !(i & 2)), [Number(!(i & 2))]);
    const network = trainNetwork(examples, SCHEDULE, 1);
    const features = featuresOf(false, true, true);
    outputOf(network, features);
    expect(features.weightiest(network.contributions(0), 1)[0].description).toBe("b: yes");
  });
});

describe("a model file", () => {
  const bytes = encodeModel({ kind: "test", about: { name: "é" }, networks: { only: exclusiveOr(1) } });

  test("gives back what was stored, wherever in memory it lies", () => {
    const { about, networks } = decodeModel(Buffer.concat([Buffer.alloc(1), bytes]).subarray(1), "test");
    expect(about).toEqual({ name: "é" });
    expect(outputOf(networks.only, featuresOf(true, false))).toBe(outputOf(exclusiveOr(1), featuresOf(true, false)));
  });

  test("is refused if it is cut short or any byte is changed", () => {
    for (let at = 0; at < bytes.length; at++) {
      const changed = Buffer.from(bytes);
      changed[at] ^= 4;
      for (const file of [changed, bytes.subarray(0, at)]) {
        expect(() => decodeModel(file, "test")).toThrow(/damaged|not a rhetor model|format version/);
      }
    }
  });

  test("of another version, or of another kind, is refused by name", () => {
    const later = Buffer.from(bytes);
    later[6]++;
    expect(() => decodeModel(later, "test")).toThrow(/format version 3.*Upgrade rhetor/);
    later[6] = 1;
    expect(() => decodeModel(later, "test")).toThrow(/format version 1.*Train the model again/);
    expect(() => decodeModel(bytes, "discourse")).toThrow(/a test model/);
  });
});

test("logistic regression mends overconfidence", () => {
  const random = seededRandom(1);
  const rows = Array.from({ length: 2000 }, () => [1, 12 * random() - 6]);
  const outcomes = rows.map((row) => random() < logistic([-1, 0.4], row));
  const errorWith = (weights: number[]) =>
    calibrationError(
      rows.map((row) => logistic(weights, row)),
      outcomes,
    );
  expect(errorWith([0, 1])).toBeGreaterThan(0.15);
  expect(errorWith(fitLogistic(rows, outcomes, [0, 1]))).toBeLessThan(0.04);
});
