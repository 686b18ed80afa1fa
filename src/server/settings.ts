export interface ServerOptions {
  /** Default: 7410. With 0 the system picks a free one. */
  readonly port?: number;
  /** The address to listen on. Default: 127.0.0.1, which only this machine can reach. */
  readonly host?: string;
  /** Further names by which clients call the server, as behind a proxy. */
  readonly allowHosts?: readonly string[];
  /** The model of requests that name none: a built-in name or a path. */
  readonly model?: string;
  /** A folder of grammar files that replace the built-in ones. */
  readonly grammar?: string;
  /** The most threads that work on short documents, and as many on long ones. Default: the cores, up to 4. */
  readonly jobs?: number;
  /** The largest request body, in bytes. Default: 2 MB. */
  readonly maxBytes?: number;
  /** How many short requests may wait for a thread, and as many long ones. Default: 64. */
  readonly maxQueue?: number;
  /** Receives rhetor's own faults, of which a client learns only that they happened. */
  readonly onError?: (error: unknown) => void;
}

export const SERVER_DEFAULTS = { port: 7410, host: "127.0.0.1", maxBytes: 2 * 1024 * 1024, maxQueue: 64 } as const;

/** Lower than the command's limits, since one request must not take the server from the others. */
export const REQUEST_LIMITS = { beam: 100, trees: 20, shuffles: 100, idLength: 1000 } as const;
