/** Times one large batch with one job and with the default: `npm run bench:jobs -- CORPUS [FLAGS OF rhetor parse]`. */
import { spawn } from "node:child_process";
import { createHash } from "node:crypto";
import { once } from "node:events";
import { availableParallelism } from "node:os";
import { text } from "node:stream/consumers";
import { fileURLToPath } from "node:url";
import { formatTable } from "./table.js";

const LAUNCHER = fileURLToPath(new URL("../bin/rhetor.js", import.meta.url));
const ROUNDS = 2;

interface Run {
  readonly seconds: number;
  readonly digest: string;
  readonly summary: string;
}

async function timed(args: readonly string[]): Promise<Run> {
  const start = performance.now();
  const child = spawn(process.execPath, [LAUNCHER, "parse", "--format", "json", "--allow-errors", ...args]);
  const hash = createHash("sha256");
  child.stdin.end();
  child.stdout.on("data", (chunk: Buffer) => hash.update(chunk));
  const [messages, [code]] = await Promise.all([text(child.stderr), once(child, "close")]);
  if (code !== 0) throw new Error(`rhetor parse failed:\n${messages}`);
  const summary = messages.trimEnd().split("\n").at(-1) ?? "";
  return { seconds: (performance.now() - start) / 1000, digest: hash.digest("hex"), summary };
}

const args = process.argv.slice(2);
if (args.length === 0) {
  console.error("Give a corpus of a million words or so: folders or JSON Lines, and any flags of rhetor parse.");
  process.exit(2);
}

const alone: Run[] = [];
const pooled: Run[] = [];
for (let round = 0; round < ROUNDS; round++) {
  alone.push(await timed([...args, "--jobs", "1"]));
  pooled.push(await timed(args));
}
if (new Set([...alone, ...pooled].map(({ digest }) => digest)).size > 1) throw new Error("The outputs differ.");

const [one, all] = [alone, pooled].map((runs) => runs.toSorted((a, b) => a.seconds - b.seconds)[0]);
const rows = Object.entries({ "--jobs 1": one, default: all }).map(([name, { seconds, summary }]) => ({
  Jobs: name,
  "Wall s": seconds,
  "Speed-up": one.seconds / seconds,
  Summary: summary,
}));
console.log(formatTable({ title: `${availableParallelism()} cores, best of ${ROUNDS}, identical output`, rows }));
