import type { Sources } from '../../../grid/places.js';

/** The sources that cost no more than `limit`, cheapest first. */
export function sortedSources(sources: Sources, limit: number): Sources {
  const { cells, costs } = sources;
  if (costs.every((cost, index) => cost <= limit && (index === 0 || costs[index - 1] <= cost)))
    return sources;
  const order = costs.map((_, index) => index).filter((index) => costs[index] <= limit);
  order.sort((a, b) => costs[a] - costs[b]);
  return { cells: order.map((index) => cells[index]), costs: order.map((index) => costs[index]) };
}
