import { TestEnvironment } from "jest-environment-node";

/** ONNX Runtime makes its results with the host's typed arrays, and checks them against the sandbox's. */
export default class extends TestEnvironment {
  constructor(config, context) {
    super(config, context);
    Object.assign(this.global, { Float32Array, BigInt64Array });
  }
}
