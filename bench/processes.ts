import { spawn } from "node:child_process";
import { createHash } from "node:crypto";
import { once } from "node:events";
import { text } from "node:stream/consumers";
import { fileURLToPath } from "node:url";

export const LAUNCHER = fileURLToPath(new URL("../bin/rhetor.js", import.meta.url));

export interface Run {
  /** Of standard output. */
  readonly digest: string;
  /** The last line of standard error. */
  readonly closing: string;
}

export async function runNode(args: readonly string[]): Promise<Run> {
  const child = spawn(process.execPath, args, { stdio: ["ignore", "pipe", "pipe"] });
  const hash = createHash("sha256");
  child.stdout.on("data", (chunk: Buffer) => hash.update(chunk));
  const [messages, [code]] = await Promise.all([text(child.stderr), once(child, "close")]);
  if (code !== 0) throw new Error(`node ${args.join(" ")} failed:\n${messages}`);
  return { digest: hash.digest("hex"), closing: messages.trimEnd().split("\n").at(-1) ?? "" };
}

export function runCommand(args: readonly string[]): Promise<Run> {
  return runNode([LAUNCHER, ...args]);
}

/** On Linux a child's `maxRSS` starts from its parent's, so the kernel's own mark is read there. */
const REPORT_PEAK = `
  import { readFileSync, writeSync } from "node:fs";
  process.on("exit", () => {
    const mark = process.platform === "linux" && /VmHWM:\\s*(\\d+)/.exec(readFileSync("/proc/self/status", "utf8"));
    writeSync(2, "\\n" + (mark ? mark[1] : process.resourceUsage().maxRSS));
  });`;

/** The peak resident memory of the command's whole process. */
export async function peakMegabytes(args: readonly string[]): Promise<number> {
  const hook = `data:text/javascript,${encodeURIComponent(REPORT_PEAK)}`;
  const { closing } = await runNode(["--import", hook, LAUNCHER, ...args]);
  return Math.round(Number(closing) / 1024);
}
