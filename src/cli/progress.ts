import cliProgress from "cli-progress";
import type { Progress } from "../document/progress.js";
import { shareLineWithBar } from "./terminal.js";

const SAVE_CURSOR = "\x1b7";

/** Shows progress on standard error: a bar on a terminal, and otherwise one line a stage. */
export function showProgress(): Progress {
  let bar: cliProgress.SingleBar | undefined;
  let current: string | undefined;
  return (stage, done, total) => {
    if (stage !== current) {
      bar?.stop();
      current = stage;
      if (!process.stderr.isTTY) process.stderr.write(`rhetor: ${stage}\n`);
      bar = new cliProgress.SingleBar({ format: `{bar} {percentage}% ${stage}`, barsize: 20, linewrap: true });
      bar.start(total, done);
    }
    bar?.update(done);
    if (done >= total) bar?.stop();
  };
}

export interface CorpusProgress {
  update(position: number, counts: string): void;
  /** Takes the bar off the terminal. */
  stop(): void;
}

/** A bar over the bytes of a corpus, or only the counts where their total is unknown. */
export function showCorpusProgress(bytes: number | undefined): CorpusProgress {
  const bar = new cliProgress.SingleBar({
    format: bytes === undefined ? "{counts}" : "{bar} {percentage}% {counts}{left}",
    barsize: 20,
    linewrap: true,
    forceRedraw: true,
    clearOnComplete: true,
  });
  bar.start(bytes ?? 0, 0, { counts: "starting", left: "" });
  shareLineWithBar(true);
  const start = performance.now();
  return {
    update(position, counts) {
      const seconds = ((performance.now() - start) / 1000) * ((bytes ?? 0) / Math.max(1, position) - 1);
      bar.update(position, { counts, left: seconds > 90 ? `, ${Math.round(seconds / 60)} min left` : "" });
    },
    stop() {
      // The bar returns to the saved cursor, and messages have been written there since.
      process.stderr.write(SAVE_CURSOR);
      bar.stop();
      shareLineWithBar(false);
    },
  };
}
