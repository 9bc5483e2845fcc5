import type { Job } from '../base/job.js';
import { type Costs, eachReached } from '../search/search.js';

/** The run of cells from the first reached to the last, so that an array for a small field can be small. */
export function* reachedSpan(costs: Costs): Job<{ first: number; length: number }> {
  let first = Infinity;
  let last = -1;
  yield* eachReached(costs, (cell) => {
    if (cell < first) first = cell;
    if (cell > last) last = cell;
  });
  return last < 0 ? { first: 0, length: 0 } : { first: first | 0, length: last + 1 - first };
}
