import { workerData } from "node:worker_threads";
import type { NamedSource } from "../formats/source.js";
import { faultOf } from "./outcome.js";
import type { Fault, Outcome } from "./outcome.js";
import type { Task } from "./task.js";
import { loadWork } from "./work.js";
import type { Work } from "./work.js";

/** An outcome for each source, or why the model did not load. */
export type Reply = Outcome[] | Fault;

let work: Work | undefined;

export default async function workOn(sources: readonly NamedSource[]): Promise<Reply> {
  try {
    // The pool already has a worker for each core.
    work ??= await loadWork(workerData as Task, 1);
  } catch (error) {
    return faultOf(error);
  }
  const outcomes: Outcome[] = [];
  for (const source of sources) outcomes.push(await work(source));
  return outcomes;
}
