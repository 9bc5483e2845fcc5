import type { Standing } from './many/join-many.js';
import type { ConnectSettings } from './options.js';

/** Work that counts as part of the first answer, some 20 ms. On a small map it buys a good bound, or the proof. */
const FIRST_WORK = 2 ** 19;
/** One to three milliseconds' work. */
const WORK_PER_EFFORT = 2 ** 16;
/** Milliseconds between reports. */
const INTERVAL = 100;

/** Reports on a search that began at `start`, and tells it when to stop so as to end within its limits. */
export function paceOf(
  { timeLimit, effort, onProgress }: ConnectSettings,
  start: number,
): (standing: Standing) => boolean {
  let reported = -Infinity;
  return ({ cost, lowerBound, work, windUp }) => {
    if (work < FIRST_WORK) return true;
    const elapsed = performance.now() - start;
    if (elapsed >= reported + INTERVAL) {
      reported = elapsed;
      onProgress({ cost, lowerBound, elapsed });
    }
    return work < effort * WORK_PER_EFFORT && elapsed + windUp < timeLimit;
  };
}
