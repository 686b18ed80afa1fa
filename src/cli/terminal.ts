import { fstatSync, writeFileSync } from "node:fs";
import { InputError } from "../document/input-error.js";
import { printable } from "../formats/printable.js";

/** Takes a progress bar off the line, which it draws again below. */
const CLEAR_LINE = "\r\x1b[K";

let printsToFile = false;
let hasBar = false;
let isEnding = false;
let windDown = async (): Promise<void> => {};

export function note(message: string): void {
  process.stderr.write(`${hasBar ? CLEAR_LINE : ""}rhetor: ${printable(message)}\n`);
}

export function shareLineWithBar(isShown: boolean): void {
  hasBar = isShown;
}

export function warn(message: string): void {
  note(`warning: ${message}`);
}

export function report(error: unknown): void {
  note(error instanceof InputError ? error.message : `internal error, please report it: ${String(error)}`);
  if (process.env.RHETOR_DEBUG) console.error(error);
}

/** Reports a failure and lets the run go on; it will end with exit code 1. */
export function fail(error: unknown): void {
  report(error);
  process.exitCode = 1;
}

/** Writes a result, and waits while the reader is behind. Once the process is ending, it never returns. */
export function print(text: string): Promise<void> {
  return new Promise((resolve) => {
    if (isEnding) return;
    if (!printsToFile) return process.stdout.write(text) ? resolve() : void process.stdout.once("drain", resolve);
    try {
      // Node's stream for a file takes a short write on a full disk for a success.
      writeFileSync(process.stdout.fd, text);
      resolve();
    } catch (error) {
      endForOutput(error as NodeJS.ErrnoException);
    }
  });
}

/** Ends the run when standard output can take no more: quietly if its reader, such as `head`, has had enough. */
export function watchOutput(): void {
  printsToFile = fstatSync(process.stdout.fd).isFile();
  process.stdout.on("error", endForOutput);
  // Messages that nobody reads are no reason to lose results.
  process.stderr.on("error", () => undefined);
}

/** Names what must finish before `watchOutput` ends the process. */
export function beforeEnding(task: () => Promise<void>): void {
  windDown = task;
}

/** Lets the last result reach its reader whole, and then dies of the signal, so that a shell's loop stops too. */
export function endBy(signal: NodeJS.Signals): void {
  isEnding = true;
  process.stdout.write("", () => process.kill(process.pid, signal));
}

function endForOutput(error: NodeJS.ErrnoException): void {
  if (isEnding) return;
  isEnding = true;
  if (error.code !== "EPIPE") fail(new InputError(`cannot write the output, which is cut short: ${error.message}`));
  void windDown().finally(() => process.exit());
}
