import { GridSteps } from '../../steps/steps.js';
import type { Clock } from '../steiner/clock.js';
import { IntList } from '../steiner/int-list.js';
import type { Territories } from './territories.js';

/** Rows in a band. */
const BAND = 16;

/** Every cell that a best network can pass. They go column by column in bands, so that neighbours are near in memory. */
export function wholeRegion(territories: Territories, clock: Clock): Int32Array {
  const { stride } = territories.board.shape;
  const { count, from, to } = territories.extent;
  const cells = new Int32Array(count);
  let rank = 0;
  for (let band = from; band <= to; band += BAND * stride) {
    const end = Math.min(band + BAND * stride, to + 1);
    for (let top = band; top < band + stride; top++) {
      for (let cell = top; cell < end; cell += stride) if (territories.isVisited(cell)) cells[rank++] = cell;
      clock.spend(BAND / 4);
    }
  }
  return cells;
}

/** The cells of `paths`, and about `extra` more that are fewest steps from them. */
export function regionAround(
  territories: Territories,
  paths: readonly number[][],
  extra: number,
  clock: Clock,
): Int32Array {
  const { size, moves } = territories.board.shape;
  const steps = new GridSteps(territories.board, 'both');
  const seen = new Uint8Array(size);
  const cells = new IntList();
  const add = (cell: number): void => {
    if (!seen[cell]) cells.push(cell);
    seen[cell] = 1;
  };
  for (const path of paths) path.forEach(add);
  const enough = cells.length + extra;
  for (let rank = 0; rank < cells.length && cells.length < enough; rank++) {
    const count = steps.list(cells.items[rank]);
    for (let step = 0; step < count; step++)
      if (territories.isVisited(steps.cells[step])) add(steps.cells[step]);
    clock.spend(moves);
  }
  return cells.view();
}
