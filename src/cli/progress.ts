import cliProgress from "cli-progress";
import type { Progress } from "../document/progress.js";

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
