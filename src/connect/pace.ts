import type { Standing } from './many/join-many.js';
import type { ConnectSettings } from './options.js';

/** Work that counts as part of the first answer, some 20 ms. On a small map it buys a good bound, or the proof. */
const FIRST_WORK = 2 ** 19;
/** Milliseconds between reports. */
const INTERVAL = 100;

/** Reports on a search that began at `start`, and tells it when to stop so as to end within the time limit. */
export function paceOf(
  { timeLimit, onProgress }: ConnectSettings,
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
    return elapsed + windUp < timeLimit;
  };
}
