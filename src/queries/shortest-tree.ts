import type { Sources } from '../grid/places.js';
import type { Shape } from '../grid/shape.js';
import { SLOT, SOURCE, STEPPED } from '../search/memory/marks.js';
import type { Costs, Tree } from '../search/search.js';
import { reachedSpan } from './reached-span.js';

/**
 * For a field with 4 moves and no friction: the way back from each cell with the fewest steps among
 * the cheapest. It is worked out on first use, in O(cells reached).
 *
 * A cell costs its toll more than its cheapest neighbour, so the cheapest ways into it are from
 * exactly those neighbours. That needs no grid, and so holds whatever has been edited since.
 */
export function shortestTree(shape: Shape, costs: Costs, sources: Sources): Tree {
  let tree: Tree | undefined;
  return {
    previous(cell: number): number {
      tree ??= breadthFirst(shape, costs, sources);
      return tree.previous(cell);
    },
  };
}

function breadthFirst(shape: Shape, costs: Costs, sources: Sources): Tree {
  const { stride, offsets } = shape;
  const span = reachedSpan(costs);
  // With a row to spare at each end, for the neighbours.
  const first = span.first - stride;
  const marks = new Uint8Array(span.length + 2 * stride);
  let front = sources.cells.filter((cell, index) => costs.at(cell) === sources.costs[index]);
  for (const cell of front) marks[cell - first] = SOURCE;
  while (front.length > 0) {
    const ahead: number[] = [];
    for (const cell of front) {
      const here = costs.at(cell);
      for (let direction = 0; direction < 4; direction++) {
        const next = cell + offsets[direction];
        if (marks[next - first] !== 0) continue;
        const there = costs.at(next);
        if (there < here || there === Infinity) continue;
        if (costs.at(next - 1) < here || costs.at(next + 1) < here) continue;
        if (costs.at(next - stride) < here || costs.at(next + stride) < here) continue;
        marks[next - first] = STEPPED | direction;
        ahead.push(next);
      }
    }
    front = ahead;
  }
  return {
    previous: (cell) => (marks[cell - first] & STEPPED ? cell - offsets[marks[cell - first] & SLOT] : -1),
  };
}
