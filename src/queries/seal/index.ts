import { checkOptions } from '../../base/options.js';
import { boardOf, type Grid } from '../../grid/grid.js';
import { cellsOf } from '../../grid/places.js';
import type { Layer, Place, Point } from '../../grid/types.js';
import { guarded } from '../options.js';
import { CellGraph, cellOfIndex } from './cell-graph.js';
import { checkPrices, checkSlopes } from './checks.js';
import { MaxFlow } from './max-flow.js';
import { NodeQueue } from './node-queue.js';
import { entryOf, exitOf, Residual } from './residual.js';

export interface SealOptions {
  /** What it costs to make each cell solid, and `Infinity` where nothing can be built. Default 1. */
  price?: Layer | undefined;
  /** Called now and then in a long search, with a rough share of the work. It may ask queries, but not edit the grid. */
  onProgress?: ((share: number) => void) | undefined;
}

/** A wall that shuts one place off from another. */
export interface Seal {
  /** The sum of its cells' prices. */
  cost: number;
  /** The cells to make solid, in reading order. */
  cells: Point[];
}

/** Room on an arc that is under this share of the whole flow is what rounding left of none. */
const ROUNDING = 1e-12;

/**
 * The cheapest cells to make solid so that no way leads from `outside` to `inside`, and of the cheapest those that enclose
 * least. The places' own cells cannot be built on, but with `'outside'` the border can. Returns null if no wall will do.
 *
 * It is a minimum cut. As a rule it takes about O(cells), and longer where the wall is long and its prices vary.
 *
 * @example
 * const { grid, markers } = parseMap('****\n*B..\n****');
 * seal(grid, markers.B, 'outside'); // { cost: 1, cells: [{ x: 2, y: 1 }] }
 */
export function seal(grid: Grid, inside: Place, outside: Place, options: SealOptions = {}): Seal | null {
  const board = boardOf(grid);
  const { shape } = board;
  checkOptions('seal', options, ['price', 'onProgress']);
  const { price = 1 } = options;
  const onProgress = guarded(board, options.onProgress);
  const within = cellsOf(board, inside, 'inside').map((cell) => shape.index(cell));
  const without = cellsOf(board, outside, 'outside').map((cell) => shape.index(cell));
  checkPrices(shape, price);
  checkSlopes(board);

  const reserved = (inside === 'outside' ? [] : within).concat(outside === 'outside' ? [] : without);
  const residual = new Residual(new CellGraph(board), shape.width * shape.lines, price, reserved);
  const sources = without.map(entryOf);
  const sinks = within.map(exitOf);
  const reached = new Uint8Array(residual.nodeCount);
  markWaysTo(residual, sinks, Number.MAX_VALUE, reached);
  if (sources.some((node) => reached[node] === 1)) return null;

  const flow = new MaxFlow(residual, sources, sinks).saturate(onProgress);
  // What can still send to a sink lies inside every minimum cut. Whole prices leave a room of 1 or none.
  const rim = markWaysTo(residual, sinks, Math.min(flow * ROUNDING, 0.5), reached.fill(0));
  const wall = Array.from(Int32Array.from(rim.filter((index) => reached[entryOf(index)] === 0)).sort());
  return {
    cost: wall.reduce((sum, index) => sum + residual.priceOf(index), 0),
    cells: wall.map((index) => shape.point(cellOfIndex(shape, index))),
  };
}

/**
 * Marks the nodes with a way to a sink over arcs that have more room than `least`. Returns the cells whose exit is marked
 * and whose own arc has no such room.
 */
function markWaysTo(
  residual: Residual,
  sinks: readonly number[],
  least: number,
  reached: Uint8Array,
): number[] {
  const queue = new NodeQueue();
  const rim: number[] = [];
  const visit = (node: number): void => {
    if (reached[node] === 1) return;
    reached[node] = 1;
    queue.push(node);
  };
  for (const node of sinks) visit(node);
  while (queue.length > 0) {
    const node = queue.shift();
    for (let rank = 0, count = residual.listArcs(node, false); rank < count; rank++) {
      const other = residual.arcEnds[rank];
      if (reached[other] === 0 && residual.roomOn(other, node) > least) visit(other);
    }
    if (node === exitOf(node >> 1) && reached[node ^ 1] === 0) rim.push(node >> 1);
  }
  return rim;
}
