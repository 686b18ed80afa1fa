const ROUNDS = 3;
/** Long enough for the compiler to settle. */
const WARM_UP_SECONDS = 1;
/** Short work is repeated for this long, so that a round pays its share of garbage collection. */
const ROUND_SECONDS = 0.3;

/** The CPU seconds that one run of the work takes when warm, in all threads: the best of three rounds. */
export async function warmCpuSeconds(work: () => Promise<unknown>): Promise<number> {
  await secondsPerRun(work, WARM_UP_SECONDS);
  let best = Infinity;
  for (let round = 0; round < ROUNDS; round++) best = Math.min(best, await secondsPerRun(work, ROUND_SECONDS));
  return best;
}

async function secondsPerRun(work: () => Promise<unknown>, leastSeconds: number): Promise<number> {
  const start = process.cpuUsage();
  for (let runs = 1; ; runs++) {
    await work();
    const { user, system } = process.cpuUsage(start);
    const seconds = (user + system) / 1e6;
    if (seconds >= leastSeconds) return seconds / runs;
  }
}
