import { InputError } from "../document/input-error.js";

/** An `InputError` loses its class and its fields between threads, so it travels as plain data. */
export type Fault = Pick<InputError, "problem" | "place"> | { readonly internal: Error };

/** What came of one document: its content, or a fault. */
export interface Outcome {
  readonly warnings: readonly string[];
  readonly content?: string;
  readonly fault?: Fault;
}

export function faultOf(error: unknown): Fault {
  if (error instanceof InputError) return { problem: error.problem, place: error.place };
  return { internal: error instanceof Error ? error : new Error(String(error)) };
}

export function errorOf(fault: Fault): Error {
  return "internal" in fault ? fault.internal : new InputError(fault.problem, fault.place);
}
