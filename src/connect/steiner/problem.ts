import type { Clock } from './clock.js';
import { distancesFrom, terminalsIn } from './distances.js';
import { type Dual, Moat } from './dual.js';
import { eliminate } from './eliminate.js';
import type { Graph } from './graph.js';
import { simplify } from './simplify.js';
import { restrict, type Subgraph, subgraphOf } from './subgraph.js';

/** What is left of the whole graph to search for a better tree. `origins` lead back to the whole graph. */
export interface Problem extends Subgraph {
  /** The tolls of nodes that have been made terminals. */
  paid: number;
  /** The best moats known, as a start for better ones. */
  root: number;
  moats: readonly Moat[];
}

export function problemOf(graph: Graph): Problem {
  return { graph, origins: graph.slots.map((_, node) => node), paid: 0, root: 0, moats: [] };
}

/** The problem made smaller by a dual of its graph, or null if it has no tree up to `ceiling`. */
export function reduce(problem: Problem, dual: Dual, ceiling: number, clock: Clock): Problem | null {
  const fewer = eliminate(problem.graph, dual, ceiling, clock);
  if (fewer === null) return null;
  const { graph, origins } = simplify(fewer.graph, clock);
  const both = { graph, origins: origins.map((node) => fewer.origins[node]) };
  return narrow({ ...problem, root: dual.root, moats: dual.moats }, both, clock);
}

/** The problem of the trees that do without `node`, or null if there are none. */
export function without(problem: Problem, node: number, clock: Clock): Problem | null {
  const rest = restrict(problem.graph, (other) => other !== node, clock);
  return isJoined(rest.graph, clock) ? narrow(problem, rest, clock) : null;
}

/** The problem of the trees that have `node`, which becomes a terminal. */
export function through(problem: Problem, node: number, clock: Clock): Problem {
  const { graph, paid, moats } = problem;
  const terminals = [...terminalsIn(graph), node].map((terminal) => [terminal]);
  const others = graph.slots
    .map((_, other) => other)
    .filter((other) => other >= graph.terminals && other !== node);
  const wider = { ...problem, paid: paid + graph.tolls[node], moats: [...moats, new Moat()] };
  return narrow(wider, subgraphOf(graph, terminals, others, clock), clock);
}

function isJoined(graph: Graph, clock: Clock): boolean {
  const { costs } = distancesFrom(graph, [0], new Float64Array(graph.heads.length), 0, clock);
  return terminalsIn(graph).every((terminal) => costs[terminal] === 0);
}

function narrow(problem: Problem, { graph, origins }: Subgraph, clock: Clock): Problem {
  const renamed = new Int32Array(problem.graph.size).fill(-1);
  for (let node = 0; node < origins.length; node++) renamed[origins[node]] = node;
  const moats = problem.moats.map(({ width, nodes, depths }) => {
    const moat = new Moat();
    moat.width = width;
    for (let rank = 0; rank < nodes.length; rank++) {
      if (renamed[nodes.items[rank]] >= 0) moat.add(renamed[nodes.items[rank]], depths[rank]);
      clock.spend(1);
    }
    return moat;
  });
  return { ...problem, graph, origins: origins.map((node) => problem.origins[node]), moats };
}
