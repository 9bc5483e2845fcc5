import type { Board } from '../grid/board.js';
import { Distance } from '../grid/distance.js';
import type { Sources } from '../grid/places.js';
import { tieLimit } from '../grid/ties.js';
import { perBoard } from './per-board.js';
import { emptyBuckets } from './queues/buckets.js';
import type { Costs, Tree } from './search.js';

/** Where each cell is in the lists of the walk under way. A stale entry fails to point back at its cell. */
const slotsOf = /* @__PURE__ */ perBoard((board) => new Int32Array(board.shape.size));

/**
 * Among the ways that cost `least`, one of least length, from a source to one of `arrivals`.
 *
 * It is A* by length, back from the targets, over only those steps that keep the whole way at that
 * cost. `labels` must be final on all such ways, except across floor that is free in both directions.
 */
export function shortestWalk(
  board: Board,
  labels: Pick<Costs, 'at'> & Tree,
  sources: Sources,
  arrivals: readonly number[],
  least: number,
): number[] {
  const { shape } = board;
  const budget = tieLimit(least);
  const distance = new Distance(shape, sources.cells);
  const startCosts = new Map(sources.cells.map((cell, index) => [cell, sources.costs[index]]));
  const queue = emptyBuckets(Math.min(shape.leastWidth, shape.leastHeight) / 8, true);
  const slots = slotsOf(board);
  // By slot: the cell, the length and cost of its way to the target, and the next slot on that way.
  const cells: number[] = [];
  const lengths: number[] = [];
  const onwards: number[] = [];
  const nexts: number[] = [];

  const offer = (cell: number, length: number, onward: number, next: number): void => {
    const known = slots[cell];
    if (known < cells.length && cells[known] === cell && lengths[known] <= length * (1 + 2 ** -40)) return;
    slots[cell] = cells.push(cell) - 1;
    lengths.push(length);
    onwards.push(onward);
    nexts.push(next);
    queue.push(length + distance.fromCell(cell), slots[cell]);
  };
  for (const cell of arrivals) if (labels.at(cell) <= budget) offer(cell, 0, 0, -1);

  let best = -1;
  for (let slot = queue.pop(); slot >= 0; slot = queue.pop()) {
    const cell = cells[slot];
    if (slots[cell] !== slot) continue;
    // The search's own way in always counts, so that rounding can never leave the walk without one.
    const settled = labels.at(cell) <= budget;
    const parent = settled ? labels.previous(cell) : -1;
    const start = startCosts.get(cell);
    if (start !== undefined && (start + onwards[slot] <= budget || (settled && start === labels.at(cell)))) {
      if (best < 0 || lengths[slot] < lengths[best]) best = slot;
    }
    if (best >= 0 && lengths[best] <= queue.floor * (1 + 2 ** -40)) break;
    for (let direction = 0; direction < shape.moves; direction++) {
      if (!board.canStep(cell, direction)) continue;
      const before = cell + shape.offsets[direction];
      const step = board.toll(cell) + board.travel(cell, direction);
      const onward = onwards[slot] + step;
      if (labels.at(before) + onward <= budget || before === parent || step + board.toll(before) === 0) {
        offer(before, lengths[slot] + shape.length(cell, direction), onward, slot);
      }
    }
  }

  const path: number[] = [];
  for (let slot = best; slot >= 0; slot = nexts[slot]) path.push(cells[slot]);
  return path;
}
