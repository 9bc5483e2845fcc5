import type { Clock } from './clock.js';
import { Frontier } from './frontier.js';
import type { Graph } from './graph.js';

/** For each node, the least cost from a source, and that source. */
export interface Distances {
  costs: Float64Array;
  sources: Int32Array;
}

/** Dijkstra's search, where an arc costs its entry in `weights`. Beyond `limit`, costs are Infinity. */
export function distancesFrom(
  { size, first, heads }: Graph,
  starts: readonly number[],
  weights: Float64Array,
  limit: number,
  clock: Clock,
): Distances {
  const costs = new Float64Array(size).fill(Infinity);
  const sources = new Int32Array(size);
  const frontier = new Frontier();
  for (const start of starts) {
    costs[start] = 0;
    sources[start] = start;
    frontier.push(0, start);
  }
  for (let node = frontier.pop(); node >= 0; node = frontier.pop()) {
    clock.spend(1);
    if (frontier.key > costs[node]) continue;
    for (let arc = first[node]; arc < first[node + 1]; arc++) {
      const cost = costs[node] + weights[arc];
      const next = heads[arc];
      if (cost >= costs[next] || cost > limit) continue;
      costs[next] = cost;
      sources[next] = sources[node];
      frontier.push(cost, next);
    }
    clock.spend(first[node + 1] - first[node]);
  }
  return { costs, sources };
}

export const terminalsIn = ({ terminals }: Graph): number[] =>
  Array.from({ length: terminals }, (_, node) => node);
