import { Piscina } from "piscina";
import type { NamedSource } from "../formats/source.js";
import { errorOf, faultOf } from "./outcome.js";
import type { Fault, Outcome } from "./outcome.js";
import type { Task } from "./task.js";
import { THREAD_OPTIONS } from "./threads.js";
import type { Reply } from "./worker.js";

/** Short documents travel together up to this many characters, since a worker stands idle between messages. */
const PARCEL_CHARACTERS = 32_000;
/** The longest delay that a timer takes. */
const NEVER_MS = 2 ** 31 - 1;

interface Order {
  readonly source: NamedSource;
  readonly resolve: (outcome: Outcome) => void;
  readonly reject: (error: Error) => void;
}

/** Worker threads that each hold a model of their own. */
export class Pool {
  private readonly threads: Piscina<readonly NamedSource[], Reply>;
  private parcel: Order[] = [];
  private characters = 0;
  private closing: Promise<void> | undefined;

  constructor(
    task: Task,
    readonly size: number,
  ) {
    this.threads = new Piscina({
      ...THREAD_OPTIONS,
      filename: new URL("worker.js", import.meta.url).href,
      workerData: task,
      minThreads: size,
      maxThreads: size,
      closeTimeout: NEVER_MS,
    });
  }

  /** Has the workers load the model, and rejects if they cannot. */
  async load(): Promise<void> {
    const replies = await Promise.all(Array.from({ length: this.size }, () => this.threads.run([])));
    for (const reply of replies) if (!Array.isArray(reply)) throw errorOf(reply);
  }

  /** Rejects only for a fault that is not the document's. */
  run(source: NamedSource): Promise<Outcome> {
    return new Promise((resolve, reject) => {
      // A parcel that is not full leaves as soon as the reader has to wait.
      if (this.parcel.push({ source, resolve, reject }) === 1) setImmediate(() => this.flush());
      this.characters += source.content.length;
      if (this.characters >= PARCEL_CHARACTERS) this.flush();
    });
  }

  /** Drops what is waiting, and lets what is running finish: ending a thread inside ONNX Runtime aborts the process. */
  close(): Promise<void> {
    return (this.closing ??= this.threads.close({ force: true }));
  }

  private flush(): void {
    if (this.parcel.length > 0) void this.send(this.parcel);
    this.parcel = [];
    this.characters = 0;
  }

  private async send(orders: readonly Order[]): Promise<void> {
    if (this.closing) return orders.forEach(({ resolve }) => resolve({ warnings: [] }));
    try {
      const reply = await this.threads.run(orders.map(({ source }) => source));
      orders.forEach(({ resolve, reject }, i) => (Array.isArray(reply) ? resolve(reply[i]) : reject(errorOf(reply))));
    } catch (error) {
      // The worker died, and another replaces it. Sent alone, only the document that killed it fails.
      if (orders.length === 1) orders[0].resolve({ warnings: [], fault: faultOfDeath(error, orders[0].source) });
      else for (const order of orders) void this.send([order]);
    }
  }
}

function faultOfDeath(error: unknown, { file, line }: NamedSource): Fault {
  if ((error as NodeJS.ErrnoException).code !== "ERR_WORKER_OUT_OF_MEMORY") return faultOf(error);
  const problem = "ran out of memory. Split the document, or set NODE_OPTIONS=--max-old-space-size=MB higher.";
  return { problem, place: { file, line } };
}
