import type { Sources } from '../grid/places.js';
import type { Shape } from '../grid/shape.js';
import { cameFrom, SOURCE, STEPPED } from '../search/marks.js';
import type { Costs, Tree } from '../search/search.js';

/**
 * For a field with 4 moves and no friction: the way back from each cell with the fewest steps among
 * the cheapest. It is worked out on first use, in O(cells reached).
 *
 * A cell costs its toll more than its cheapest neighbour, so the cheapest ways into it are from
 * exactly those neighbours. That needs no grid, and so holds whatever has been edited since.
 */
export function shortestTree(shape: Shape, costs: Costs, sources: Sources): Tree {
  let marks: Uint8Array | undefined;
  return {
    previous(cell: number): number {
      marks ??= breadthFirst(shape, costs, sources);
      return cameFrom(shape, cell, marks[cell]);
    },
  };
}

function breadthFirst({ size, stride, offsets }: Shape, costs: Costs, sources: Sources): Uint8Array {
  const marks = new Uint8Array(size);
  let front = sources.cells.filter((cell, index) => costs.at(cell) === sources.costs[index]);
  for (const cell of front) marks[cell] = SOURCE;
  while (front.length > 0) {
    const ahead: number[] = [];
    for (const cell of front) {
      const here = costs.at(cell);
      for (let direction = 0; direction < 4; direction++) {
        const next = cell + offsets[direction];
        if (marks[next] !== 0) continue;
        const there = costs.at(next);
        if (there < here || there === Infinity) continue;
        if (costs.at(next - 1) < here || costs.at(next + 1) < here) continue;
        if (costs.at(next - stride) < here || costs.at(next + stride) < here) continue;
        marks[next] = STEPPED | direction;
        ahead.push(next);
      }
    }
    front = ahead;
  }
  return marks;
}
