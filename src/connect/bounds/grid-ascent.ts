import { IN_PAGE, PAGE_BITS } from '../../grid/codes.js';
import { sampleWidth } from '../../search/queues/bucket-width.js';
import { Buckets, powerOfTwoBelow } from '../../search/queues/buckets.js';
import { GridSteps, LINK_SLOT } from '../../steps/steps.js';
import { stepsAreReversible } from '../../steps/traits.js';
import type { Clock } from '../graph/clock.js';
import { type Graph, GraphBuilder } from '../graph/graph.js';
import { IntList } from '../graph/int-list.js';
import type { Instance } from '../many/instance.js';
import { Ascent, type Lattice } from './dual-ascent.js';

/** In units, no arc and no best tree costs more. */
const MOST = 2 ** 29;

/** Some cells. A network with any other costs `beyond` or more. */
export type Choice = { cells: Int32Array; beyond: number };

/** Dual ascent on the board itself, in 4 bytes an arc. Costs are rounded down to whole units, so its bounds hold. */
export class GridAscent extends Ascent {
  /** A power of two, so that whole costs lose nothing. */
  readonly unit: number;
  protected override readonly queue = new Buckets();

  /** `ceiling` is the cost of some network. */
  constructor(
    private readonly instance: Instance,
    region: Int32Array,
    ceiling: number,
    clock: Clock,
  ) {
    const unit = (2 * powerOfTwoBelow(ceiling)) / MOST;
    const { graph, lattice } = arcsOf(instance, region, unit, clock);
    super(graph, lattice);
    this.unit = unit;
  }

  /** After a run: about `most` cells, those at the least reduced cost from the root and the spared sites. */
  nearRoot(most: number): Choice {
    const { queue, depths, closed, reducedCosts } = this;
    const { first, heads, twins, size } = this.graph;
    const { directions, offsets, weights } = this.lattice;
    const firstCell = size - this.instance.board.shape.size;
    const cells = new IntList();
    this.clearQueue();
    for (const [site, leader] of this.leaders.entries()) if (site === leader) this.offer(site, 0);
    let node = queue.pop();
    for (; node >= 0 && cells.length < most; node = queue.pop()) {
      if (closed[node]) continue;
      closed[node] = 1;
      if (node >= firstCell) cells.push(node - firstCell);
      for (let arc = first[node]; arc < first[node + 1]; arc++)
        this.offer(heads[arc], depths[node] + reducedCosts[twins[arc]]);
      for (let arc = node * directions; arc < (node + 1) * directions; arc++) {
        const next = node + offsets[arc % offsets.length];
        if (weights[arc] > 0)
          this.offer(next, depths[node] + weights[next * directions + ((arc % directions) ^ 1)] - 1);
      }
      this.graph.clock.spend(4 * directions);
    }
    return { cells: cells.view(), beyond: node < 0 ? Infinity : (this.bound + queue.bound) * this.unit };
  }

  protected override clearQueue(): void {
    // Until something has been popped, all would go to the queue's heap.
    this.queue.reset(Math.max(1, sampleWidth(this.instance.board) / 4 / this.unit), false).seed(0, 0);
    this.queue.pop();
  }
}

/**
 * The nodes are the sites and then, from the start of a page, the cells. Steps to neighbours are the
 * lattice. The graph has the rest: links, climbs, steps round a wrapped edge, and an edge from each site to each of its cells.
 */
function arcsOf(
  instance: Instance,
  region: Int32Array,
  unit: number,
  clock: Clock,
): { graph: Graph; lattice: Lattice } {
  const { board, sites } = instance;
  const { shape } = board;
  const { size, directions, width, height, depth } = shape;
  const start = Math.ceil(sites.length / (1 << PAGE_BITS)) << PAGE_BITS;
  const offsets = new Int32Array(directions << PAGE_BITS).map((_, arc) => {
    const place = Math.floor(arc / directions);
    return shape.step(place, arc % directions) - place;
  });
  const weights = new Int32Array((start + size) * directions);
  const mostEdges =
    sites.flat().length +
    board.census.links +
    2 * (width + height) * directions * depth +
    (depth > 1 ? region.length : 0);
  const builder = new GraphBuilder(start + size, sites.length, mostEdges);
  const perUnit = 1 / unit;
  const units = (cost: number): number => Math.min(cost * perUnit, MOST) | 0;
  const nodeOf = (cell: number): number => {
    builder.tolls[start + cell] = units(instance.toll(cell));
    return start + cell;
  };
  for (const [site, cells] of sites.entries()) for (const cell of cells) builder.link(site, nodeOf(cell), 0);

  // Where the way back has the same travel, it need not be worked out for their mean.
  const steps = new GridSteps(board, stepsAreReversible(board) && !board.hasLinks ? 'forwards' : 'both');
  const earlier = { cell: 0, wants: (next: number) => next < earlier.cell };
  for (let rank = 0; rank < region.length; rank++) {
    const cell = region[rank];
    const firstArc = (start + cell) * directions;
    const toll = instance.toll(cell);
    earlier.cell = cell;
    for (let step = steps.list(cell, earlier) - 1; step >= 0; step--) {
      const next = steps.cells[step];
      const slot = steps.slots[step];
      const travel = steps.travels[step];
      if (slot >= LINK_SLOT || next !== cell + offsets[(cell & IN_PAGE) * directions + slot]) {
        builder.link(nodeOf(next), nodeOf(cell), units(travel));
      } else {
        weights[firstArc + slot] = 1 + units(toll + travel);
        const back = steps.costs[step] > travel ? instance.toll(next) + travel : travel;
        weights[(start + next) * directions + (slot ^ 1)] = 1 + units(back);
      }
    }
    clock.spend(directions);
  }
  return { graph: builder.build(clock), lattice: { directions, offsets, weights } };
}
