// Work is counted, never timed.
import { onTestFinished, vi } from 'vitest';
import { BestFirst } from '../../src/search/engines/best-first.js';
import { TileKernel } from '../../src/search/engines/tiles/kernel.js';

/** The arguments of each call of a method or, with `'contexts'`, its `this`, until the test ends. */
export function spy(owner, method, kept = 'calls') {
  const watched = vi.spyOn(owner.prototype, method);
  onTestFinished(() => watched.mockRestore());
  return watched.mock[kept];
}

/** How many cells `job` expands one by one, and how many tiles it has settled. */
export function workOf(job) {
  const [cells, tiles] = [spy(BestFirst, 'expand'), spy(TileKernel, 'settle')];
  const before = [cells.length, tiles.length];
  job();
  return { cells: cells.length - before[0], tiles: tiles.length - before[1] };
}
