import { Frontier } from './frontier.js';
import type { Graph } from './graph.js';

/** The least cost to each node, where an arc costs its entry in `weights`. Beyond `limit`, costs are Infinity. */
export function dijkstra(
  { size, first, heads, clock }: Graph,
  starts: readonly number[],
  weights: Float64Array,
  limit: number,
): Float64Array {
  const costs = new Float64Array(size).fill(Infinity);
  const frontier = new Frontier();
  for (const start of starts) {
    costs[start] = 0;
    frontier.push(0, start);
  }
  for (let node = frontier.pop(); node >= 0; node = frontier.pop()) {
    clock.spend(1);
    if (frontier.bound > costs[node]) continue;
    for (let arc = first[node]; arc < first[node + 1]; arc++) {
      const cost = costs[node] + weights[arc];
      const next = heads[arc];
      if (cost >= costs[next] || cost > limit) continue;
      costs[next] = cost;
      frontier.push(cost, next);
    }
    clock.spend(first[node + 1] - first[node]);
  }
  return costs;
}
