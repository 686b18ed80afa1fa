import { HTTPException } from "hono/http-exception";
import { Piscina } from "piscina";
import { THREAD_OPTIONS } from "../batch/threads.js";
import { DEFAULT_PERMUTATIONS } from "../coherence/defaults.js";
import type { Call, Route } from "./request.js";
import type { Reply, Task, WorkerSettings } from "./worker.js";

/** Characters of text, at the default beam, up to which a request is short: about 3,000 words. */
const SHORT_COST = 20_000;
/** About how many times longer the encoder takes. */
const ACCURATE_COST = 20;
/** Threads beyond a lane's first end after this long without work, and give their memory back. */
const IDLE_MS = 60_000;

export interface WorkersOptions extends WorkerSettings {
  readonly jobs: number;
  readonly maxQueue: number;
}

interface Lane {
  readonly pool: Piscina<Task, Reply>;
  /** Running or waiting. */
  readonly replies: Set<Promise<Reply>>;
}

/** Short and long requests have threads and queues of their own, so that no number of long ones holds up a short one. */
export class Workers {
  private readonly lanes: Readonly<Record<"short" | "long", Lane>>;

  constructor(private readonly options: WorkersOptions) {
    const { model, grammar, jobs } = options;
    const lane = (): Lane => ({
      pool: new Piscina({
        ...THREAD_OPTIONS,
        filename: new URL("worker.js", import.meta.url).href,
        workerData: { model, grammar } satisfies WorkerSettings,
        minThreads: 1,
        maxThreads: jobs,
        idleTimeout: IDLE_MS,
      }),
      replies: new Set(),
    });
    this.lanes = { short: lane(), long: lane() };
  }

  /** Makes each lane load what a first request would. Returns the problem, if the model or grammar has one. */
  async warmUp(): Promise<string | undefined> {
    const call = { text: "It rained, so we left. We came back later." };
    const replies = await Promise.all(
      Object.values(this.lanes).map(({ pool }) => pool.run({ route: "parse", call, abandoned: flag() })),
    );
    return replies.find((reply) => "problem" in reply)?.problem;
  }

  pending(): { short: number; long: number } {
    return { short: this.lanes.short.replies.size, long: this.lanes.long.replies.size };
  }

  /**
   * Piscina would end a thread to abort its task, and ending one inside ONNX Runtime aborts the process. So when the
   * client leaves, a running task finishes, and a waiting one sees the flag and is skipped.
   */
  async run(route: Route, call: Call, signal: AbortSignal): Promise<Reply> {
    const { jobs, maxQueue, model } = this.options;
    const { pool, replies } = this.lanes[costOf(route, { model, ...call }) <= SHORT_COST ? "short" : "long"];
    if (replies.size >= jobs + maxQueue) {
      const message = "the queue is full. Send fewer requests at once, or start the server with a higher --max-queue.";
      throw new HTTPException(503, { message });
    }
    const abandoned = flag();
    signal.addEventListener("abort", () => Atomics.store(abandoned, 0, 1), { once: true });
    const reply = pool.run({ route, call, abandoned });
    replies.add(reply);
    return reply.finally(() => replies.delete(reply));
  }

  /** Waits until no thread is at work, for the same reason. */
  async close(): Promise<void> {
    for (const { pool, replies } of Object.values(this.lanes)) {
      await Promise.allSettled(replies);
      await pool.destroy();
    }
  }
}

function flag(): Int32Array {
  return new Int32Array(new SharedArrayBuffer(Int32Array.BYTES_PER_ELEMENT));
}

/** A rough measure of the work: characters, times what the options add. */
function costOf(route: Route, { text, model, beam = 10, trees = 1, shuffles = DEFAULT_PERMUTATIONS }: Call): number {
  if (route === "coherence") return text.length * Math.max(1, shuffles / 2);
  return text.length * Math.max(1, beam / 10, trees / 5) * (model === "accurate" ? ACCURATE_COST : 1);
}
