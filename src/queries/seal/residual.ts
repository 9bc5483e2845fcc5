// The usual reduction of a cut of cells to a cut of arcs (Ford and Fulkerson 1962). Each cell is two nodes, its entry and
// its exit, joined by an arc with the cell's price for a capacity. A step is an arc with no limit from an exit to an entry.

import type { Layer } from '../../grid/types.js';
import type { CellGraph } from './cell-graph.js';
import { StepFlows } from './step-flows.js';

export const entryOf = (index: number): number => 2 * index;
export const exitOf = (index: number): number => 2 * index + 1;

/** Stands for the cell that flow comes from when it enters at a source. */
const BEYOND = -1;

/** The residual network of a flow: the arcs along which more can be sent, or some sent back. */
export class Residual {
  readonly nodeCount: number;
  /** Where `listArcs` writes. */
  readonly arcEnds: Int32Array;
  /** 1 for a cell that belongs to a place, and so has no price. */
  private readonly reserved: Uint8Array;
  /** What flows through a cell is not kept: it is what flows into it. */
  private readonly stepFlows: StepFlows;

  constructor(
    readonly cellGraph: CellGraph,
    cells: number,
    private readonly prices: Layer,
  ) {
    this.nodeCount = 2 * cells;
    this.arcEnds = new Int32Array(cellGraph.mostSteps + 1);
    this.reserved = new Uint8Array(cells);
    this.stepFlows = new StepFlows(cells);
  }

  /** Keeps some cells from being built on. */
  reserve(indices: Int32Array): void {
    for (const index of indices) this.reserved[index] = 1;
  }

  priceOf(index: number): number {
    if (this.reserved[index] === 1) return Infinity;
    return typeof this.prices === 'number' ? this.prices : this.prices[index];
  }

  /** Writes the other ends of the arcs out of a node, or into it, that have more room than `least`. Returns their number. */
  listArcs(node: number, outwards: boolean, least: number): number {
    const { arcEnds } = this;
    const index = node >> 1;
    const side = node & 1;
    const flow = this.stepFlows.flowInto(index);
    if ((side === 1) === outwards) {
      // Out of an exit or into an entry: every step, and back through the cell.
      let count = this.cellGraph.listNeighbours(index, outwards, arcEnds);
      for (let rank = 0; rank < count; rank++) arcEnds[rank] = 2 * arcEnds[rank] + (side ^ 1);
      if (flow > least) arcEnds[count++] = node ^ 1;
      return count;
    }
    // Out of an entry or into an exit: back along the steps that have flow, and on through the cell.
    let count = flow > 0 ? this.listStepsBack(index, outwards, least) : 0;
    if (this.priceOf(index) - flow > least) arcEnds[count++] = node ^ 1;
    return count;
  }

  private listStepsBack(index: number, outwards: boolean, least: number): number {
    const { arcEnds, stepFlows } = this;
    let count = 0;
    for (
      let rank = 0, steps = this.cellGraph.listNeighbours(index, !outwards, arcEnds);
      rank < steps;
      rank++
    ) {
      const other = arcEnds[rank];
      const flow = outwards ? stepFlows.flowAlong(other, index) : stepFlows.flowAlong(index, other);
      if (flow > least) arcEnds[count++] = outwards ? exitOf(other) : entryOf(other);
    }
    return count;
  }

  /** How much more an arc can take. */
  roomOn(from: number, to: number): number {
    const index = from >> 1;
    const leavesExit = from === exitOf(index);
    if (to >> 1 !== index) return leavesExit ? Infinity : this.stepFlows.flowAlong(to >> 1, index);
    const flow = this.stepFlows.flowInto(index);
    return leavesExit ? flow : this.priceOf(index) - flow;
  }

  /** Sends all that fits along a way from a source to a sink, and returns how much that is. */
  fillWay(source: number, sink: number, successors: Int32Array): number {
    const { stepFlows } = this;
    let amount = Infinity;
    for (let node = source; node !== sink; node = successors[node])
      amount = Math.min(amount, this.roomOn(node, successors[node]));
    stepFlows.addFlow(BEYOND, source >> 1, amount);
    for (let node = source; node !== sink; node = successors[node]) {
      const from = node >> 1;
      const to = successors[node] >> 1;
      if (from === to) continue;
      if (node === exitOf(from)) stepFlows.addFlow(from, to, amount);
      else stepFlows.addFlow(to, from, -amount);
    }
    return amount;
  }
}
