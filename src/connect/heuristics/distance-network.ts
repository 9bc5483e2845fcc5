// Mehlhorn, "A faster approximation algorithm for the Steiner problem in graphs", 1988.
import { tieLimit } from '../../base/ties.js';
import { sampleWidth } from '../../search/queues/bucket-width.js';
import { Clock } from '../graph/clock.js';
import { terminalsIn } from '../graph/graph.js';
import { type Tree, treeOn } from '../graph/tree.js';
import type { Instance } from '../many/instance.js';
import { Quotient } from '../many/quotient.js';
import { Voronoi } from '../many/voronoi.js';

/** A first answer. */
export interface DistanceNetwork {
  /** A least spanning tree of the best routes between pairs of places. */
  walks: number[][];
  lowerBound: number;
  /** Every cell of every best network. Those that are near in the list are near on the board. */
  region: Int32Array;
}

/** Spans the Voronoi regions of the places. Null if they cannot all be joined. */
export function distanceNetwork(instance: Instance): DistanceNetwork | null {
  const clock = new Clock(() => true);
  for (const radius of radiiFor(instance)) {
    const voronoi = new Voronoi(instance, [], radius, clock);
    const quotient = new Quotient(instance, voronoi, clock);
    const tree = treeOn(quotient.graph, terminalsIn(quotient.graph));
    if (tree.nodes.length < instance.sites.length || tieLimit(tree.cost) > radius) continue;
    const region = regionOf(instance, voronoi, tieLimit(tree.cost));
    return { walks: quotient.walksOf(tree), lowerBound: boundOf(instance, region, tree), region };
  }
  return null;
}

/** How far to search. Places that are close together on a large board need only a small part of it. */
function* radiiFor({ board, sites }: Instance): Generator<number> {
  const { shape } = board;
  const cells = sites.flat();
  const [x, y] = [shape.x(cells[0]), shape.y(cells[0])];
  const away = (cell: number): number => Math.abs(shape.x(cell) - x) + Math.abs(shape.y(cell) - y);
  const spread = cells.reduce((most, cell) => Math.max(most, away(cell)), 1);
  for (let steps = 4 * spread; 2 * steps < Math.max(shape.width, shape.height); steps *= 4)
    yield steps * sampleWidth(board);
  yield Infinity;
}

function boundOf(instance: Instance, region: Int32Array, { cost, travels }: Tree): number {
  const tolled = instance.board.census.tolled > 0;
  const highestToll = tolled ? region.reduce((most, cell) => Math.max(most, instance.toll(cell)), 0) : 0;
  const longest = travels.reduce((a, b) => Math.max(a, b));
  // A tour around the best network passes every place. It pays everything twice, and a toll once more
  // for each branch that starts there.
  const byTour = cost / 2 + longest / 2 - Math.max(0, travels.length - 2) * (highestToll / 2);
  return Math.max(longest, byTour);
}

/** The cells that a network of cost `most` can pass, with two separate ways to places. */
function regionOf(instance: Instance, { field }: Voronoi, most: number): Int32Array {
  const region = new Int32Array(instance.board.census.open);
  let count = 0;
  field.forEach((cell, cost) => {
    if (cost - instance.toll(cell) / 2 <= most / 2) region[count++] = cell;
  });
  return region.subarray(0, count);
}
