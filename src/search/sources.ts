import type { Sources } from '../grid/places.js';

/** The sources that cost no more than `limit`, cheapest first. */
export function sortedSources(sources: Sources, limit: number): Sources {
  const { cells, costs } = sources;
  if (costs.every((cost, index) => cost <= limit && (index === 0 || costs[index - 1] <= cost)))
    return sources;
  // The tolls along a border of walls and doors need only be parted.
  if (limit >= 1 && costs.every((cost) => cost === 0 || cost === 1)) return parted(sources);
  const order = costs.map((_, index) => index).filter((index) => costs[index] <= limit);
  order.sort((a, b) => costs[a] - costs[b]);
  return { cells: order.map((index) => cells[index]), costs: order.map((index) => costs[index]) };
}

function parted({ cells, costs }: Sources): Sources {
  const sorted = { cells: cells.slice(), costs: costs.slice() };
  for (let index = 0, front = 0, back = cells.length; index < cells.length; index++) {
    const place = costs[index] === 0 ? front++ : --back;
    sorted.cells[place] = cells[index];
    sorted.costs[place] = costs[index];
  }
  return sorted;
}

/** Whether every starting cost is whole, and small enough that counting on from it stays exact. */
export function areWhole({ costs }: Sources): boolean {
  return costs.every((cost) => cost === Math.floor(cost) && cost < 2 ** 52);
}
