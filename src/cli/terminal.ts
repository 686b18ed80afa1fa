import { once } from "node:events";
import { InputError } from "../document/input-error.js";
import { printable } from "../rendering/printable.js";

export function warn(message: string): void {
  process.stderr.write(`rhetor: warning: ${printable(message)}\n`);
}

/** Reports a failure and lets the run go on; it will end with exit code 1. */
export function fail(error: unknown): void {
  const message = error instanceof InputError ? error.message : `internal error, please report it: ${String(error)}`;
  process.stderr.write(`rhetor: ${printable(message)}\n`);
  if (process.env.RHETOR_DEBUG) console.error(error);
  process.exitCode = 1;
}

/** Writes a result, and waits while the reader is behind. */
export async function print(text: string): Promise<void> {
  if (!process.stdout.write(text)) await once(process.stdout, "drain");
}

/** Ends the run when standard output can take no more: quietly if its reader, such as `head`, has had enough. */
export function watchOutput(): void {
  process.stdout.on("error", (error: NodeJS.ErrnoException) => {
    if (error.code !== "EPIPE") fail(new InputError(`cannot write the output: ${error.message}`));
    process.exit();
  });
}
