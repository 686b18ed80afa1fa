import { once } from "node:events";
import { createServer } from "node:http";
import type { Server } from "node:http";
import type { AddressInfo } from "node:net";
import { availableParallelism } from "node:os";
import { InputError } from "../document/input-error.js";
import { closerOf } from "./closing.js";
import { SERVER_DEFAULTS } from "./settings.js";
import type { ServerOptions } from "./settings.js";

export interface RunningServer {
  /** Such as `http://127.0.0.1:7410`. */
  readonly url: string;
  /** Takes no more requests, answers those it has, and ends the threads. */
  close(): Promise<void>;
}

/** Each thread holds its own copy of the models. */
const MOST_DEFAULT_JOBS = 4;

/** Resolves once the model is loaded and the port is open. */
export async function startServer(options: ServerOptions = {}): Promise<RunningServer> {
  const {
    port = SERVER_DEFAULTS.port,
    host = SERVER_DEFAULTS.host,
    maxBytes = SERVER_DEFAULTS.maxBytes,
    maxQueue = SERVER_DEFAULTS.maxQueue,
    jobs = Math.min(MOST_DEFAULT_JOBS, availableParallelism()),
  } = options;
  const { allowHosts = [], model, grammar, onError } = options;
  // Node would take an empty host to mean every address.
  if (host === "") throw new InputError(`the host is empty. Give an address, such as ${SERVER_DEFAULTS.host}.`);
  const [{ getRequestListener }, { createApp }, { Workers }] = await Promise.all([
    import("@hono/node-server"),
    import("./app.js"),
    import("./workers.js"),
  ]);
  const workers = new Workers({ model, grammar, jobs, maxQueue });
  const app = createApp(workers, { hostNames: [host, ...allowHosts], maxBytes, onError });
  // The library must not replace its host program's Request and Response.
  const server = createServer(getRequestListener(app.fetch, { overrideGlobalObjects: false }));
  const closeServer = closerOf(server);
  try {
    const problem = await workers.warmUp();
    if (problem !== undefined) throw new InputError(problem);
    await listen(server, port, host);
  } catch (error) {
    await workers.close();
    throw error;
  }
  const bound = server.address() as AddressInfo;
  return {
    url: `http://${bound.family === "IPv6" ? `[${bound.address}]` : bound.address}:${bound.port}`,
    async close() {
      await closeServer();
      await workers.close();
    },
  };
}

async function listen(server: Server, port: number, host: string): Promise<void> {
  try {
    await once(server.listen(port, host), "listening");
  } catch (error) {
    throw new InputError(`cannot listen there (${(error as Error).message}). Choose another --port or --host.`);
  }
}
