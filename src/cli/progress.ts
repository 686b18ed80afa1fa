import cliProgress from "cli-progress";
import type { Progress } from "../document/progress.js";
import { shareLineWithBar } from "./terminal.js";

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
    format: bytes === undefined ? "{counts}" : "{bar} {percentage}% {counts}, {eta_formatted} left",
    barsize: 20,
    linewrap: true,
    etaBuffer: 200,
    forceRedraw: true,
    clearOnComplete: true,
  });
  bar.start(bytes ?? 0, 0, { counts: "starting" });
  shareLineWithBar(true);
  let latest = 0;
  return {
    update(position, counts) {
      // The estimate averages over steps, so only a real one may count.
      if (position > latest) bar.update((latest = position), { counts });
      else bar.update({ counts });
    },
    stop() {
      bar.stop();
      shareLineWithBar(false);
    },
  };
}
