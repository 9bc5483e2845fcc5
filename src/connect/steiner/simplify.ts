import type { Clock } from './clock.js';
import type { Graph } from './graph.js';
import { restrict, type Subgraph } from './subgraph.js';

/** Nodes with more neighbours than a cell can have are never dropped, which keeps the tests O(1) a node. */
const FEW = 8;

/**
 * The graph without edges and nodes that some best tree does without:
 * - an edge between two nodes that touch the same stretch of free floor;
 * - a dead end;
 * - a node whose every edge another node has too, for no more toll or travel, like the second door
 *   between two rooms.
 */
export function simplify(graph: Graph, clock: Clock): Subgraph {
  const { size, terminals, first, heads, twins, travels, tolls } = graph;
  const dropped = new Uint8Array(heads.length);
  const gone = new Uint8Array(size);
  const degree = (node: number): number => first[node + 1] - first[node];
  const drop = (arc: number): void => {
    dropped[arc] = dropped[twins[arc]] = 1;
  };
  const travelBetween = (node: number, other: number): number => {
    for (let arc = first[node]; arc < first[node + 1]; arc++) {
      if (heads[arc] === other && !dropped[arc]) return travels[arc];
    }
    return Infinity;
  };

  const dropShortcuts = (node: number): void => {
    for (let way = first[node]; way < first[node + 1]; way++) {
      if (tolls[heads[way]] > 0 || travels[way] > 0 || dropped[way]) continue;
      for (let arc = first[node]; arc < first[node + 1]; arc++) {
        const other = heads[arc];
        if (other < node || arc === way || degree(other) > FEW) continue;
        if (travelBetween(other, heads[way]) === 0) drop(arc);
      }
    }
  };
  const canStandIn = (rival: number, node: number): boolean => {
    if (rival === node || tolls[rival] > tolls[node] || degree(rival) > FEW) return false;
    for (let arc = first[node]; arc < first[node + 1]; arc++) {
      if (!dropped[arc] && heads[arc] !== rival && travelBetween(rival, heads[arc]) > travels[arc])
        return false;
    }
    return true;
  };
  const isNeedless = (node: number): boolean => {
    let [edges, via] = [0, -1];
    for (let arc = first[node]; arc < first[node + 1]; arc++) {
      if (dropped[arc]) continue;
      edges++;
      if (via < 0 || degree(heads[arc]) < degree(via)) via = heads[arc];
    }
    if (edges < 2) return true;
    if (edges > 2 || degree(via) > 64) return false;
    for (let arc = first[via]; arc < first[via + 1]; arc++)
      if (!dropped[arc] && canStandIn(heads[arc], node)) return true;
    return false;
  };

  for (let node = terminals; node < size; node++) {
    if (degree(node) <= FEW) dropShortcuts(node);
    clock.spend(8);
  }
  for (let node = terminals; node < size; node++) {
    clock.spend(8);
    if (degree(node) > FEW || !isNeedless(node)) continue;
    gone[node] = 1;
    for (let arc = first[node]; arc < first[node + 1]; arc++) drop(arc);
  }
  return restrict(graph, (node) => !gone[node], clock, dropped);
}
