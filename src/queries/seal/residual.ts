// The usual reduction of a cut of cells to a cut of arcs (Ford and Fulkerson 1962). Each cell is two nodes, its entry and
// its exit, joined by an arc with the cell's price for a capacity. A step is an arc with no limit from an exit to an entry.
import type { Layer } from '../../grid/types.js';
import type { CellGraph } from './cell-graph.js';
import { NO_RECORD, StepFlows } from './step-flows.js';

export const entryOf = (index: number): number => 2 * index;
export const exitOf = (index: number): number => 2 * index + 1;

// What is known of a cell without reading its flow.
const CARRIES = 1;
const FULL = 2;
/** It belongs to a place, so it has no price. */
const RESERVED = 4;
/** It has carried flow, and so its steps may. Rounding can leave them some after it has none. */
const USED = 8;

/** The residual network of a flow: the arcs along which more can be sent, or some sent back. */
export class Residual {
  readonly nodeCount: number;
  /** Where `listArcs` writes. */
  readonly arcEnds: Int32Array;
  private readonly cellFlags: Uint8Array;
  private readonly cellFlows: Float64Array;
  private readonly stepFlows: StepFlows;

  constructor(
    private readonly cellGraph: CellGraph,
    cells: number,
    private readonly prices: Layer,
    reserved: readonly number[],
  ) {
    this.nodeCount = 2 * cells;
    this.arcEnds = new Int32Array(cellGraph.mostSteps + 1);
    this.cellFlags = new Uint8Array(cells);
    this.cellFlows = new Float64Array(cells);
    this.stepFlows = new StepFlows(cells);
    if (prices === 0) this.cellFlags.fill(FULL);
    if (typeof prices !== 'number') {
      for (let index = 0; index < cells; index++) if (prices[index] === 0) this.cellFlags[index] = FULL;
    }
    for (const index of reserved) this.cellFlags[index] = RESERVED;
  }

  priceOf(index: number): number {
    if (this.cellFlags[index] & RESERVED) return Infinity;
    return typeof this.prices === 'number' ? this.prices : this.prices[index];
  }

  /** Writes the other ends of the arcs out of a node, or into it, that have room. Returns how many they are. */
  listArcs(node: number, outwards: boolean): number {
    const { arcEnds, stepFlows, cellGraph } = this;
    const index = node >> 1;
    const side = node & 1;
    const flags = this.cellFlags[index];
    let count = 0;
    if ((side === 1) === outwards) {
      // Out of an exit or into an entry: every step, and back through the cell.
      count = cellGraph.listNeighbours(index, outwards, arcEnds);
      for (let rank = 0; rank < count; rank++) arcEnds[rank] = 2 * arcEnds[rank] + (side ^ 1);
      if (flags & CARRIES) arcEnds[count++] = node ^ 1;
      return count;
    }
    // Out of an entry or into an exit: back along the steps that have flow, and on through the cell.
    if (outwards) {
      for (
        let record = stepFlows.firstRecords[index];
        record !== NO_RECORD;
        record = stepFlows.nextRecords[record]
      )
        arcEnds[count++] = exitOf(stepFlows.tails[record]);
    } else if (flags & USED) {
      for (let rank = 0, steps = cellGraph.listNeighbours(index, true, arcEnds); rank < steps; rank++) {
        if (stepFlows.flowAlong(index, arcEnds[rank]) > 0) arcEnds[count++] = entryOf(arcEnds[rank]);
      }
    }
    if ((flags & FULL) === 0) arcEnds[count++] = node ^ 1;
    return count;
  }

  /** How much more an arc can take. */
  roomOn(from: number, to: number): number {
    const index = from >> 1;
    if (to === (from ^ 1))
      return from & 1 ? this.cellFlows[index] : this.priceOf(index) - this.cellFlows[index];
    return from & 1 ? Infinity : this.stepFlows.flowAlong(to >> 1, index);
  }

  /** Sends no more than an arc has room for. Returns whether that leaves it none. */
  sendAlong(from: number, to: number, amount: number): boolean {
    const index = from >> 1;
    const fills = amount >= this.roomOn(from, to);
    if (to !== (from ^ 1)) {
      if (from & 1) this.stepFlows.addFlow(index, to >> 1, amount);
      else this.stepFlows.addFlow(to >> 1, index, -amount);
      return fills;
    }
    const price = this.priceOf(index);
    // A rounded sum could miss the price by a little, either way.
    const flow =
      from & 1
        ? this.cellFlows[index] - amount
        : fills
          ? price
          : Math.min(price, this.cellFlows[index] + amount);
    this.cellFlows[index] = flow;
    this.cellFlags[index] =
      (this.cellFlags[index] & RESERVED) | USED | (flow > 0 ? CARRIES : 0) | (flow === price ? FULL : 0);
    return from & 1 ? fills : flow === price;
  }
}
