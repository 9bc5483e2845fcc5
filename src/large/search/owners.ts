// Which source is the cheapest for each cell of a block: the one that walk/tree.ts leads back to.
//
// That tree goes by the fewest steps where costs tie, and then by the order of the sources. So a cell's label here is
// `steps * sources + source`, and the least label that comes to it along the tree's possible edges is the right one.
// Like a cost, it does not depend on the order in which the blocks are visited.

import { lowestBit } from '../../base/bits.js';
import type { RasterWindow } from '../../geo/types.js';
import type { Sources } from '../../grid/places.js';
import type { View } from '../../grid/view.js';
import { NO_PARENT, TileParents } from '../../search/engines/tiles/parents.js';
import { tilesNeed } from '../../search/engines/tiles/tile-search.js';
import type { Labels } from '../../search/memory/labels.js';
import type { PagedCosts } from '../../search/memory/paged-costs.js';
import { GridSteps, listArrivals, opposite, type Way } from '../../steps/steps.js';

/**
 * Gives each cell a bit for each direction in which lies a cell of `owned` that it may be the parent of. That is the first
 * cheaper neighbour that accounts for a cell's cost. If there is none, or if it `takesFewest`, it is any that does.
 */
export function findChildren(
  view: View,
  costs: PagedCosts,
  { way, takesFewest }: { way: Way; takesFewest: boolean },
  owned: RasterWindow,
  children: Uint16Array,
): void {
  const { shape } = view;
  const byTiles = !takesFewest && tilesNeed(view) === null ? new TileParents(view, costs, way) : null;
  const steps = new GridSteps(view, opposite(way));
  const adoptBySteps = (cell: number, here: number): void => {
    const count = listArrivals(steps, way, cell);
    const tight = Array.from({ length: count }, (_, step) => step).filter(
      (step) => costs.at(steps.cells[step]) + steps.costs[step] === here,
    );
    const cheaper = takesFewest ? undefined : tight.find((step) => costs.at(steps.cells[step]) < here);
    for (const step of cheaper === undefined ? tight : [cheaper])
      children[steps.cells[step]] |= 1 << (steps.slots[step] ^ 1);
  };
  for (let y = owned.y; y < owned.y + owned.height; y++) {
    for (
      let x = 0, cell = shape.cell(owned.x, y);
      x < owned.width;
      x++, cell += shape.offsetAcross(cell, 1)
    ) {
      const here = costs.at(cell);
      if (here === Infinity) continue;
      const direction = byTiles === null ? NO_PARENT : byTiles.directionOf(cell);
      if (direction === NO_PARENT) adoptBySteps(cell, here);
      else children[shape.step(cell, direction)] |= 1 << (direction ^ 1);
    }
  }
}

/**
 * Breadth-first search from cells that have labels of their own, where each step adds `stride`. They are merged in order
 * with the queue, so no cell is expanded twice. `queue` must have room for every cell.
 */
export function spreadOwners(
  { shape }: View,
  children: Uint16Array,
  labels: Labels,
  { cells, costs }: Sources,
  stride: number,
  queue: Int32Array,
): void {
  const waiting = [...cells.keys()].sort((first, second) => costs[second] - costs[first]);
  for (let head = 0, tail = 0; head < tail || waiting.length > 0; ) {
    const next = waiting.length > 0 ? waiting[waiting.length - 1] : -1;
    if (next >= 0 && (head === tail || costs[next] <= labels.at(queue[head]))) {
      waiting.pop();
      if (costs[next] >= labels.at(cells[next])) continue;
      labels.set(cells[next], costs[next]);
      tail = expand(cells[next], tail);
    } else {
      tail = expand(queue[head++], tail);
    }
  }

  function expand(cell: number, tail: number): number {
    const label = labels.at(cell) + stride;
    let end = tail;
    for (let bits = children[cell]; bits !== 0; bits &= bits - 1) {
      const child = shape.step(cell, lowestBit(bits));
      if (label >= labels.at(child)) continue;
      labels.set(child, label);
      queue[end++] = child;
    }
    return end;
  }
}
