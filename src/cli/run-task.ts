/** What the commands that stream a corpus share: printing, progress, the summary, and the ways in which a run ends. */
import { errorRecord, runCorpus } from "../batch/run-corpus.js";
import type { CorpusRun } from "../batch/run-corpus.js";
import { layoutOf } from "../batch/task.js";
import type { Task } from "../batch/task.js";
import { warnOfKeyboard } from "./keyboard.js";
import type { RunOptions } from "./options.js";
import { openPrinter } from "./output.js";
import { beforeEnding, endBy, fail, note, report, warn } from "./terminal.js";

const SIGNALS = ["SIGINT", "SIGTERM"] as const;

interface Tally {
  done: number;
  failed: number;
  skipped: number;
}

export async function runTask(inputs: readonly string[], call: Task & RunOptions): Promise<void> {
  warnOfKeyboard(inputs);
  const run = await runCorpus(inputs, call, { ...call, descriptor: process.stdout.fd });
  const layout = layoutOf(call);
  const printer = call.out === undefined ? openPrinter(layout, run.extent.documents) : undefined;
  const isMany = run.extent.documents !== 1;
  // Results on the terminal are progress enough.
  const showsBar = isMany && process.stderr.isTTY && !(printer && process.stdout.isTTY);
  const bar = showsBar ? (await import("./progress.js")).showCorpusProgress(run.extent.bytes) : undefined;
  const tally: Tally = { done: 0, failed: 0, skipped: 0 };
  /** What the result that is being printed will count as. A signal lets it finish. */
  let current: keyof Tally | undefined;
  let hasEnded = false;

  const end = (summary?: string): void => {
    bar?.stop();
    if (!hasEnded && summary !== undefined) note(summary);
    hasEnded = true;
    for (const signal of SIGNALS) process.off(signal, interrupt);
  };
  const stopped = (): string =>
    `stopped after ${summaryOf(tally, run)}${printer ? "" : " Run it again with --resume to do the rest."}`;
  const interrupt = (signal: NodeJS.Signals): void => {
    if (current) tally[current]++;
    end(stopped());
    endBy(signal);
  };
  // A handler must wait for the document at hand, so a run of only one is left to end at once.
  if (isMany) for (const signal of SIGNALS) process.on(signal, interrupt);
  beforeEnding(() => {
    end();
    return run.close();
  });

  try {
    for await (const { id, content, error, warnings, position } of run) {
      warnings.forEach(warn);
      if (error) (call.allowErrors ? report : fail)(error);
      const text = error && layout.isJson ? errorRecord(id, error) : content;
      current = error ? "failed" : content === undefined ? "skipped" : "done";
      if (text !== undefined) await printer?.(id ?? "", text);
      tally[current]++;
      current = undefined;
      bar?.update(position, countsOf(tally));
    }
    end(tally.done + tally.failed > 1 || tally.skipped > 0 ? summaryOf(tally, run) : undefined);
  } catch (error) {
    fail(error);
    end(stopped());
  }
}

function countsOf({ done, failed, skipped }: Tally): string {
  const others = [failed > 0 && `${failed} failed`, skipped > 0 && `${skipped} skipped`].filter(Boolean);
  return [`${done} document${done === 1 ? "" : "s"} done`, ...others].join(", ");
}

function summaryOf(tally: Tally, { workers }: CorpusRun): string {
  return `${countsOf(tally)}, in ${process.uptime().toFixed(1)} s${workers > 0 ? ` on ${workers} workers` : ""}.`;
}
