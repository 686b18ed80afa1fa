import type { Command } from "commander";
import { LIMITS } from "../document/limits.js";
import { SERVER_DEFAULTS } from "../server/settings.js";
import type { ServerOptions } from "../server/settings.js";
import { grammarOption, modelOption, wholeNumber } from "./options.js";
import { fail } from "./terminal.js";

interface ServeCall extends ServerOptions {
  readonly allowHost?: readonly string[];
}

const STOP_SIGNALS = ["SIGINT", "SIGTERM"] as const;

export function addServeCommand(program: Command): void {
  const { port, host, maxBytes, maxQueue } = SERVER_DEFAULTS;
  program
    .command("serve")
    .description("keep the models warm behind an HTTP interface and a page")
    .option("--port <n>", "the port; 0 picks a free one", wholeNumber(0, 65_535), port)
    .option("--host <address>", "the address to listen on; any but loopback lets other machines in", host)
    .option("--allow-host <names...>", "further host names to answer to, as behind a proxy")
    .addOption(modelOption())
    .addOption(grammarOption())
    .option(
      "--jobs <n>",
      "threads for short documents, and for long ones (default: cores, up to 4)",
      wholeNumber(1, 256),
    )
    .option("--max-bytes <n>", "the largest request body", wholeNumber(1, LIMITS.fileBytes), maxBytes)
    .option("--max-queue <n>", "requests that may wait for a thread", wholeNumber(0, 100_000), maxQueue)
    .action(async (call: ServeCall) => {
      const { startServer } = await import("../server/server.js");
      const server = await startServer({ ...call, allowHosts: call.allowHost, onError: fail });
      // A second signal finds no handler, and ends the process at once.
      const stop = (): void => {
        for (const signal of STOP_SIGNALS) process.off(signal, stop);
        server.close().catch(fail);
      };
      for (const signal of STOP_SIGNALS) process.on(signal, stop);
      process.stderr.write(`rhetor: listening on ${server.url} (Ctrl-C stops)\n`);
    });
}
