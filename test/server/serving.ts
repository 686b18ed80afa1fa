import { spawn } from "node:child_process";
import { once } from "node:events";
import { fileURLToPath } from "node:url";

export const LAUNCHER = fileURLToPath(new URL("../../bin/rhetor.js", import.meta.url));

export interface Serving {
  readonly url: string;
  readonly pid: number;
  /** Sends Ctrl-C's signal, and gives the exit code and what was written after the start. */
  stop(): Promise<{ code: number; log: string }>;
}

/** Starts the built command on a free port of loopback. */
export async function serve(...options: string[]): Promise<Serving> {
  const child = spawn(process.execPath, [LAUNCHER, "serve", "--port", "0", ...options]);
  const closed = once(child, "close");
  const greeting = String(await once(child.stderr, "data"));
  const url = /listening on (\S+)/.exec(greeting)?.[1];
  if (url === undefined) throw new Error(greeting);
  let log = "";
  child.stderr.on("data", (chunk) => (log += chunk));
  return {
    url,
    pid: child.pid as number,
    async stop() {
      child.kill("SIGINT");
      return { code: (await closed)[0], log };
    },
  };
}
