export type Work = () => unknown;

/** Short work is repeated for this long, so that a round pays its share of garbage collection. */
const ROUND_SECONDS = 0.15;
const MEDIAN_SECONDS = 0.1;

/** The CPU seconds of one run, in all threads: the best of the rounds that fill the budget, which are at least two. */
export async function warmCpuSeconds(work: Work, budgetSeconds: number): Promise<number> {
  return (await comparedCpuSeconds([work], budgetSeconds))[0];
}

/** The same for several works. They take turns, so that a slow spell of the machine falls on all alike. */
export async function comparedCpuSeconds(works: readonly Work[], budgetSeconds: number): Promise<number[]> {
  const start = cpuSeconds();
  const best = works.map(() => Infinity);
  for (let round = 0; round < 2 || cpuSeconds() - start < budgetSeconds; round++) {
    for (const [i, work] of works.entries()) {
      const roundStart = cpuSeconds();
      let runs = 0;
      for (; cpuSeconds() - roundStart < ROUND_SECONDS; runs++) await work();
      best[i] = Math.min(best[i], (cpuSeconds() - roundStart) / runs);
    }
  }
  return best;
}

function cpuSeconds(): number {
  const { user, system } = process.cpuUsage();
  return (user + system) / 1e6;
}

/** The median time that a caller waits, over as many runs as fill a tenth of a second, and at least `leastRuns`. */
export async function wallSeconds(work: Work, leastRuns: number = 1): Promise<number> {
  const times: number[] = [];
  for (let total = 0; times.length < leastRuns || total < MEDIAN_SECONDS; total += times[times.length - 1]) {
    const start = performance.now();
    await work();
    times.push((performance.now() - start) / 1000);
  }
  return times.sort((a, b) => a - b)[(times.length - 1) >> 1];
}
