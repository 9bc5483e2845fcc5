import type { Sources } from '../grid/places.js';

/** The sources that cost no more than `limit`, cheapest first. */
export function sortedSources(sources: Sources, limit: number): Sources {
  const { cells, costs } = sources;
  if (costs.every((cost, index) => cost <= limit && (index === 0 || costs[index - 1] <= cost)))
    return sources;
  const sorted = { cells: [] as number[], costs: [] as number[] };
  for (const index of costs.every((cost) => cost === (cost & 1023))
    ? byCounting(costs)
    : byComparing(costs)) {
    if (costs[index] > limit) break;
    sorted.cells.push(cells[index]);
    sorted.costs.push(costs[index]);
  }
  return sorted;
}

function byComparing(costs: readonly number[]): number[] {
  return costs.map((_, index) => index).sort((a, b) => costs[a] - costs[b]);
}

/** For small whole costs, such as the tolls along a border. */
function byCounting(costs: readonly number[]): number[] {
  const groups: number[][] = [];
  for (let index = 0; index < costs.length; index++) {
    while (groups.length <= costs[index]) groups.push([]);
    groups[costs[index]].push(index);
  }
  return ([] as number[]).concat(...groups);
}

/** Whether every starting cost is whole, and small enough that counting on from it stays exact. */
export function areWhole({ costs }: Sources): boolean {
  return costs.every((cost) => Number.isInteger(cost) && cost < 2 ** 52);
}
