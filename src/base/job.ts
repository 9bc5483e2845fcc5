/**
 * Work that can pause, as a generator. It yields about every tenth of a millisecond, and always at the same points, so
 * pausing never changes its result. What it yields is a share for `onProgress`, or nothing.
 *
 * Declare its function at the top of a file or in a class. V8 takes microseconds to start one that is a new closure.
 */
export type Job<T> = Generator<number | undefined, T, void>;

/** The work between two pauses, in cells that a search expands. Code that is not compiled yet takes a millisecond for it. */
export const QUANTUM = 256;

/** Runs a job to its end. */
export function complete<T>(job: Job<T>, onProgress?: (share: number) => void): T {
  try {
    for (;;) {
      const next = job.next();
      if (next.done) return next.value;
      if (next.value !== undefined) onProgress?.(next.value);
    }
  } finally {
    // If `onProgress` threw, this has the job give back what it leased.
    job.return(undefined as T);
  }
}

/** Visits the numbers below `count`, a range of `slice` at a time, with a pause between two ranges. */
export function* inSlices(
  count: number,
  slice: number,
  visit: (from: number, to: number) => void,
): Job<void> {
  for (let from = 0; from < count; from += slice) {
    if (from > 0) yield;
    visit(from, Math.min(from + slice, count));
  }
}
