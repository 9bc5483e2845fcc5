/** The median time of each job in milliseconds. The jobs take turns, so that noise falls on all alike. */
export function race<Name extends string>(
  jobs: Record<Name, () => unknown>,
  rounds = 9,
  warmUps = 2,
): Record<Name, number> {
  const names = Object.keys(jobs) as Name[];
  const times = names.map((): number[] => []);
  for (let round = -warmUps; round < rounds; round++) {
    names.forEach((name, index) => {
      const { ms } = timed(jobs[name]);
      if (round >= 0) times[index].push(ms);
    });
  }
  return Object.fromEntries(names.map((name, index) => [name, median(times[index])])) as Record<Name, number>;
}

/** Runs `job` once. */
export function timed<T>(job: () => T): { ms: number; result: T } {
  const start = performance.now();
  const result = job();
  return { ms: performance.now() - start, result };
}

export function median(values: number[]): number {
  return values.toSorted((a, b) => a - b)[values.length >> 1];
}

export function geometricMean(values: number[]): number {
  return Math.exp(values.reduce((sum, value) => sum + Math.log(value), 0) / values.length);
}

/** Stops the benchmark unless two answers agree to a relative `tolerance`. */
export function agree(what: string, ours: number, theirs: number, tolerance = 0): void {
  if (ours === theirs || Math.abs(ours - theirs) <= tolerance * Math.min(ours, theirs)) return;
  throw new Error(`${what}: we say ${ours} and the baseline says ${theirs}`);
}

/** What a field is compared by. */
export function sumOfFinite(costs: Float64Array): number {
  return costs.reduce((total, cost) => total + (cost < Infinity ? cost : 0), 0);
}
