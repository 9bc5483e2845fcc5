import { boardOf, type Grid } from '../grid/grid.js';
import type { Place } from '../grid/types.js';
import { GridSteps } from '../steps/steps.js';
import { isBuried, ownersOf, terminalsOf } from './terminals.js';

const OWNED = 1;
const SEEN = 2;

/**
 * The index of a place that is cut off from the rest, or -1 if `connect` can join them all.
 * It is a place with only solid cells, or else the first of the smallest group. O(cells).
 */
export function cutOffPlace(grid: Grid, places: readonly Place[]): number {
  const board = boardOf(grid);
  const terminals = terminalsOf(board, places);
  const buried = terminals.find(isBuried);
  if (buried) return buried.index;

  const { size } = board.shape;
  const steps = new GridSteps(board, 'both');
  const owners = ownersOf(terminals);
  const marks = new Uint8Array(size);
  for (const cell of owners.keys()) marks[cell] = OWNED;
  const queue = new Int32Array(size);
  const waiting = new Set(terminals.keys());
  let [head, tail] = [0, 0];
  const enter = (cell: number): void => {
    if (marks[cell] & SEEN) return;
    marks[cell] |= SEEN;
    queue[tail++] = cell;
  };
  const join = (position: number): void => {
    if (waiting.delete(position)) terminals[position].cells.forEach(enter);
  };

  // Of two groups with as many places, the one with less ground is the one that is walled in.
  const groups: { index: number; members: number; ground: number }[] = [];
  for (const first of waiting) {
    const before = { waiting: waiting.size, tail };
    for (join(first); head < tail; head++) {
      const cell = queue[head];
      if (marks[cell] & OWNED) owners.get(cell)?.forEach(join);
      const count = steps.list(cell);
      for (let step = 0; step < count; step++) enter(steps.cells[step]);
    }
    const { index, outside } = terminals[first];
    groups.push({
      index,
      members: before.waiting - waiting.size,
      ground: outside ? size : tail - before.tail,
    });
  }
  return groups.length < 2
    ? -1
    : groups.sort((a, b) => a.members - b.members || a.ground - b.ground)[0].index;
}
