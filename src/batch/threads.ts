import { SHARE_ENV } from "node:worker_threads";

/** Piscina's settings for any thread that may hold a model. */
export const THREAD_OPTIONS = {
  // A thread switches ONNX Runtime's telemetry off, and the runtime cannot see a thread's own copy of the environment.
  env: SHARE_ENV,
  // Otherwise a task that finds no thread free goes to the back of the queue.
  stricterFIFO: true,
  recordTiming: false,
} as const;
