import { checkOptions } from '../../base/options.js';
import { boardOf, type Grid } from '../../grid/grid.js';
import { cellsOf } from '../../grid/places.js';
import type { Layer, Place, Point } from '../../grid/types.js';
import type { View } from '../../grid/view.js';
import { guarded } from '../options.js';
import { CellGraph, cellOfIndex } from './cell-graph.js';
import { checkPrices, checkSlopes } from './checks.js';
import { minimumCut } from './minimum-cut.js';
import { Residual } from './residual.js';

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
  const within = indicesOf(board, inside, 'inside');
  const without = indicesOf(board, outside, 'outside');
  checkPrices(shape, price);
  checkSlopes(board);

  const residual = new Residual(new CellGraph(board), shape.width * shape.lines, price);
  if (inside !== 'outside') residual.reserve(within);
  if (outside !== 'outside') residual.reserve(without);
  const cut = minimumCut(residual, within, without, onProgress);
  if (cut === null) return null;
  cut.sort((first, second) => first - second);
  return {
    cost: cut.reduce((sum, index) => sum + residual.priceOf(index), 0),
    cells: cut.map((index) => shape.point(cellOfIndex(shape, index))),
  };
}

function indicesOf(view: View, place: Place, name: string): Int32Array {
  return new Int32Array(cellsOf(view, place, name)).map((cell) => view.shape.index(cell));
}
