import { execSync } from "node:child_process";

/** Runs another system's benchmark: a shell command that takes a folder of `.txt` and prints words per CPU second. */
export function yardstickSpeed(command: string, folder: string): number {
  // The folder goes by a variable, so that the shell takes its name as it is.
  const argument = process.platform === "win32" ? '"%BENCH_FOLDER%"' : '"$BENCH_FOLDER"';
  const output = execSync(`${command} ${argument}`, {
    encoding: "utf8",
    env: { ...process.env, BENCH_FOLDER: folder },
    stdio: ["ignore", "pipe", "inherit"],
  });
  const lastLine = output.trim().split("\n").at(-1);
  const speed = Number(lastLine);
  if (speed > 0) return speed;
  throw new Error(`the yardstick's last line must be its words per CPU second, but it is "${lastLine}".`);
}
