import type { Graph } from '../graph/graph.js';
import { IntList } from '../graph/int-list.js';
import type { Moat } from './dual.js';

/** How many edges a terminal's zone reaches beyond its moat. */
const MARGIN = 5;
/** The margin may have twice the moat's arcs and this many, so that it takes in no vast hall. */
const MARGIN_ARCS = 4096;

/**
 * The unknowns of the flow relaxation, which are sparse: a terminal has them only in its zone, which is its
 * moat and a margin. All beyond the zone counts as the root.
 *
 * A *level* is a terminal's depth at a node. Terminal `t` has those from `zones[t]` up to `zones[t + 1]`:
 * first that of the root, then its own, then the rest. A *flow* is a terminal's flow over an edge.
 */
export interface FlowLayout {
  zones: Int32Array;
  /** For each level, its node and the depth that it starts from. */
  nodes: Int32Array;
  depths: number[];
  /** For each edge that has flows, its arc from the lower node. Its flows run up to `starts[edge + 1]`. */
  arcs: Int32Array;
  starts: Int32Array;
  /** For each flow, the levels at the lower and the higher node. */
  lows: Int32Array;
  highs: Int32Array;
}

type Zones = Pick<FlowLayout, 'zones' | 'nodes' | 'depths'>;

/** Null if it would have more than about `mostFlows`. */
export function flowLayoutOf(
  graph: Graph,
  root: number,
  moats: readonly Moat[],
  mostFlows: number,
): FlowLayout | null {
  const found = zonesOf(graph, root, moats, 2 * mostFlows);
  if (found === null) return null;
  const { zones, nodes, depths } = found;
  const ends = new Int32Array(graph.heads.length);
  forEachFlow(graph, zones, nodes, (arc) => ends[arc]++);
  const [arcs, starts] = [new IntList(), new IntList()];
  let count = 0;
  for (let arc = 0; arc < ends.length; arc++) {
    if (ends[arc] === 0) continue;
    arcs.push(arc);
    starts.push(count);
    count += ends[arc];
    ends[arc] = count;
    graph.clock.spend(1);
  }
  starts.push(count);
  const [lows, highs] = [new Int32Array(count), new Int32Array(count)];
  forEachFlow(graph, zones, nodes, (arc, low, high) => {
    lows[--ends[arc]] = low;
    highs[ends[arc]] = high;
  });
  return { zones, nodes, depths, arcs: arcs.view(), starts: starts.view(), lows, highs };
}

function zonesOf(graph: Graph, root: number, moats: readonly Moat[], mostArcs: number): Zones | null {
  const { first, heads, slots } = graph;
  const zones = new Int32Array(moats.length + 1);
  const nodes = new IntList();
  const depths: number[] = [];
  let arcs = 0;
  const add = (node: number, depth: number, most: number): void => {
    const degree = node === root ? 0 : first[node + 1] - first[node];
    if (slots[node] > 0 || arcs + degree > most) return;
    slots[node] = depths.push(depth);
    nodes.push(node);
    arcs += degree;
  };
  for (let terminal = 0; terminal < moats.length && arcs <= mostArcs; terminal++) {
    const moat = moats[terminal];
    const before = arcs;
    add(root, moat.width, Infinity);
    add(terminal, 0, Infinity);
    for (let rank = 0; rank < moat.nodes.length; rank++) {
      if (moat.depths[rank] < moat.width) add(moat.nodes.items[rank], moat.depths[rank], Infinity);
    }
    const most = arcs + 2 * (arcs - before) + MARGIN_ARCS;
    for (let ring = 0, level = zones[terminal] + 1; ring < MARGIN; ring++) {
      for (const end = nodes.length; level < end; level++) {
        const node = nodes.items[level];
        for (let arc = first[node]; arc < first[node + 1]; arc++) add(heads[arc], moat.width, most);
        graph.clock.spend(first[node + 1] - first[node]);
      }
    }
    zones[terminal + 1] = nodes.length;
    for (let level = zones[terminal]; level < nodes.length; level++) slots[nodes.items[level]] = 0;
  }
  return arcs > mostArcs ? null : { zones, nodes: nodes.view(), depths };
}

function forEachFlow(
  { first, heads, twins, slots, terminals, clock }: Graph,
  zones: Int32Array,
  nodes: Int32Array,
  visit: (arc: number, low: number, high: number) => void,
): void {
  for (let terminal = 0; terminal < terminals; terminal++) {
    const [beyond, end] = [zones[terminal], zones[terminal + 1]];
    for (let level = beyond; level < end; level++) slots[nodes[level]] = level - beyond;
    for (let level = beyond + 1; level < end; level++) {
      const node = nodes[level];
      for (let arc = first[node]; arc < first[node + 1]; arc++) {
        const other = beyond + slots[heads[arc]];
        if (node < heads[arc]) visit(arc, level, other);
        else if (other === beyond) visit(twins[arc], other, level);
      }
      clock.spend(first[node + 1] - first[node]);
    }
    for (let level = beyond; level < end; level++) slots[nodes[level]] = 0;
  }
}
