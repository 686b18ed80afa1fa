/** ONNX Runtime, which only the accurate model needs, and which is therefore installed apart. */
import type * as Runtime from "onnxruntime-node";
import { InputError } from "../document/input-error.js";

export interface Matrix {
  /** Whole numbers, or else floats. */
  readonly values: readonly number[] | Float32Array;
  readonly shape: readonly number[];
}

export type Graph = (inputs: Readonly<Record<string, Matrix>>) => Promise<Record<string, Float32Array>>;

export async function loadGraph(file: string, threads: number): Promise<Graph> {
  const { InferenceSession, Tensor } = await loadRuntime();
  const session = await InferenceSession.create(file, {
    intraOpNumThreads: threads,
    extra: { session: { intra_op: { allow_spinning: "0" } } },
  });
  const tensorOf = ({ values, shape }: Matrix): Runtime.Tensor =>
    values instanceof Float32Array ? new Tensor(values, shape) : new Tensor("int64", values, shape);
  return async (inputs) => {
    const feeds = Object.entries(inputs).map(([name, matrix]) => [name, tensorOf(matrix)]);
    const outputs = await session.run(Object.fromEntries(feeds));
    return Object.fromEntries(Object.entries(outputs).map(([name, { data }]) => [name, data as Float32Array]));
  };
}

async function loadRuntime(): Promise<typeof Runtime> {
  process.env.ORT_DISABLE_TELEMETRY = "1";
  try {
    return await import("onnxruntime-node");
  } catch (error) {
    if ((error as NodeJS.ErrnoException).code !== "ERR_MODULE_NOT_FOUND") throw error;
    throw new InputError(
      "the accurate model needs ONNX Runtime. Add it where rhetor is installed (with -g, if rhetor was): " +
        "npm install --ignore-scripts onnxruntime-node",
    );
  }
}
