import type { Clock } from './clock.js';
import { type Dual, Moat } from './dual.js';
import { Frontier } from './frontier.js';
import { arcCosts, type Graph } from './graph.js';
import type { Relaxation } from './relaxation.js';

/** The share of the bound that is given up, far more than rounding can have added. */
const SAFETY = 1e-10;

/**
 * True moats from the levels of a relaxation, which may overcharge an arc or leave part of it unused.
 * Each arc's cost is shared out as the levels ask. Then each terminal in turn searches out over its own
 * shares and what nobody has, until it leaves its zone, and hands back what it did not need.
 */
export function settle(graph: Graph, root: number, relaxation: Relaxation, clock: Clock): Dual {
  const { first, heads, slots } = graph;
  const { levels, unit } = relaxation;
  const { zones, nodes } = relaxation.layout;
  const { rates, remaining } = shareOut(graph, relaxation, clock);
  const frontier = new Frontier();
  const depths = new Float64Array(levels.length).fill(Infinity);

  const dig = (beyond: number, end: number): Moat => {
    const moat = new Moat();
    for (let level = beyond + 1; level < end; level++) {
      for (let arc = first[nodes[level]]; arc < first[nodes[level] + 1]; arc++) {
        remaining[arc] += rates[arc] * unit * Math.max(0, levels[beyond + slots[heads[arc]]] - levels[level]);
      }
      clock.spend(first[nodes[level] + 1] - first[nodes[level]]);
    }
    frontier.clear();
    depths[beyond + 1] = 0;
    for (let level = beyond + 1; level !== beyond; level = frontier.pop()) {
      if (level > beyond + 1 && frontier.key > depths[level]) continue;
      moat.add(nodes[level], depths[level]);
      for (let arc = first[nodes[level]]; arc < first[nodes[level] + 1]; arc++) {
        const next = beyond + slots[heads[arc]];
        if (depths[level] + remaining[arc] >= depths[next]) continue;
        depths[next] = depths[level] + remaining[arc];
        frontier.push(depths[next], next);
      }
      clock.spend(2 * (first[nodes[level] + 1] - first[nodes[level]]));
    }
    moat.width = depths[beyond];
    moat.nodes.view().forEach((node, rank) => {
      for (let arc = first[node]; arc < first[node + 1]; arc++) {
        const climb = Math.min(moat.width, depths[beyond + slots[heads[arc]]]) - moat.depths[rank];
        if (climb > 0) remaining[arc] = Math.max(0, remaining[arc] - climb);
      }
      clock.spend(first[node + 1] - first[node]);
    });
    return moat;
  };

  const moats = Array.from({ length: graph.terminals }, (_, terminal) => {
    const [beyond, end] = [zones[terminal], zones[terminal + 1]];
    for (let level = beyond; level < end; level++) slots[nodes[level]] = level - beyond;
    const moat = terminal === root ? new Moat() : dig(beyond, end);
    for (let level = beyond; level < end; level++) slots[nodes[level]] = 0;
    return moat;
  });
  return { root, moats, remaining, bound: moats.reduce((sum, { width }) => sum + width, 0) * (1 - SAFETY) };
}

/** For each arc, how much of what the levels ask for is granted, and what is left of its cost. */
function shareOut(
  graph: Graph,
  { levels, unit, layout }: Relaxation,
  clock: Clock,
): { rates: Float64Array; remaining: Float64Array } {
  const { arcs, starts, lows, highs } = layout;
  const remaining = arcCosts(graph, clock);
  const rates = new Float64Array(remaining.length);
  const grant = (arc: number, asked: number): void => {
    rates[arc] = asked > remaining[arc] ? remaining[arc] / asked : 1;
    remaining[arc] = Math.max(0, remaining[arc] - asked);
  };
  for (let edge = 0; edge < arcs.length; edge++) {
    let [up, down] = [0, 0];
    for (let flow = starts[edge]; flow < starts[edge + 1]; flow++) {
      const climb = unit * (levels[highs[flow]] - levels[lows[flow]]);
      up += Math.max(0, climb);
      down += Math.max(0, -climb);
    }
    grant(arcs[edge], up);
    grant(graph.twins[arcs[edge]], down);
    clock.spend(starts[edge + 1] - starts[edge]);
  }
  return { rates, remaining };
}
