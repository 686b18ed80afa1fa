/** Chooses between the calling thread and a pool, and sizes the pool. */
import { availableParallelism, totalmem } from "node:os";
import { setImmediate } from "node:timers/promises";
import { DEFAULT_PERMUTATIONS } from "../coherence/defaults.js";
import type { NamedSource } from "../formats/source.js";
import type { Extent } from "../list-sources.js";
import type { Outcome } from "./outcome.js";
import type { Pool } from "./pool.js";
import type { Task } from "./task.js";
import type { Work } from "./work.js";

/** Characters of prose that repay one worker's loading and warming up: about two CPU seconds of the fast model. */
const CHARACTERS_PER_WORKER = 350_000;
/** About how many times longer a word takes with the encoder. */
const ACCURATE_COST = 10;
/** What scoring one shuffle costs, as a share of parsing the text. */
const SHUFFLE_COST = 0.4;
/** A worker with the largest model and a long document. The pool takes at most half of the memory. */
const WORKER_BYTES = 400 * 2 ** 20;
/** For each worker, how far reading may run ahead of writing: the more of these two. */
const WINDOW_DOCUMENTS = 2;
const WINDOW_CHARACTERS = 1_000_000;

export interface Crew {
  /** 0 while the calling thread does the work. */
  readonly workers: number;
  /** Whether another document may start while these wait to be written. */
  readonly hasRoom: (documents: number, characters: number) => boolean;
  run(source: NamedSource): Promise<Outcome>;
  close(): Promise<void>;
}

/**
 * Loads the model where it will be used. Input of unknown length starts in the calling thread, and moves to a pool once
 * it has proved to be long.
 */
export async function hireCrew(task: Task, extent: Extent, jobs: number = defaultJobs()): Promise<Crew> {
  const shuffles = task.command === "score" ? (task.shuffles ?? DEFAULT_PERMUTATIONS) : 0;
  const cost = ("model" in task && task.model === "accurate" ? ACCURATE_COST : 1) * (1 + shuffles * SHUFFLE_COST);
  const worthFor = (characters: number): number => Math.floor((characters * cost) / CHARACTERS_PER_WORKER);
  const trees = (task.command === "parse" && task.trees) || 1;
  let pool: Pool | undefined;
  let work: Work | undefined;
  let characters = 0;

  const startPool = async (size: number): Promise<Pool> => {
    const { Pool } = await import("./pool.js");
    const started = new Pool(task, size);
    await started.load().catch(async (error: unknown) => {
      await started.close();
      throw error;
    });
    return started;
  };

  const size = Math.min(jobs, extent.documents ?? jobs, worthFor(extent.prose));
  if (size > 1) pool = await startPool(size);
  else work = await (await import("./work.js")).loadWork(task, jobs === 1 ? 1 : undefined);

  return {
    get workers() {
      return pool?.size ?? 0;
    },
    hasRoom(documents, held) {
      const workers = pool?.size ?? 0;
      return documents < workers * WINDOW_DOCUMENTS || held * trees < workers * WINDOW_CHARACTERS;
    },
    async run(source) {
      // There is no room until there is a pool, so only one call at a time gets here.
      if (work && jobs > 1 && extent.bytes === undefined && worthFor(characters) > 1) {
        [pool, work] = [await startPool(jobs), undefined];
      }
      if (pool) return pool.run(source);
      characters += source.content.length;
      // Parsing never waits, so signals and timers get their turn here.
      await setImmediate();
      return (work as Work)(source);
    },
    close: async () => pool?.close(),
  };
}

function defaultJobs(): number {
  const memory = Math.min(totalmem(), process.constrainedMemory() || Infinity);
  return Math.max(1, Math.min(availableParallelism(), Math.floor(memory / 2 / WORKER_BYTES)));
}
