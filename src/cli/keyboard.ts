import { STANDARD_INPUT } from "../list-sources.js";
import { warn } from "./terminal.js";

/** A command that waits for typed input would otherwise seem to hang. */
export function warnOfKeyboard(inputs: readonly string[]): void {
  if (inputs.includes(STANDARD_INPUT) && process.stdin.isTTY) {
    warn("reading from the keyboard; end with Ctrl-D, or name a file.");
  }
}
