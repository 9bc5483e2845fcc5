import { checkCost } from '../base/checks.js';
import { tieLimit } from '../base/ties.js';
import { flatBoardOf } from '../geo/flat-board.js';
import type { Board } from '../grid/board.js';
import { boxAround, Distance } from '../grid/distance.js';
import type { Grid } from '../grid/grid.js';
import { valueAt } from '../grid/layers.js';
import { Metric } from '../grid/metrics.js';
import { allCellsOf } from '../grid/places.js';
import { hasOpenCell, regionOf } from '../grid/region.js';
import type { Layer, Point, Region } from '../grid/types.js';
import { type OpenAreas, openAreasOf } from './areas.js';
import { groundOf } from './ground.js';

/** Where a place was moved to. */
export interface Snapped extends Region {
  /** How far, from centre to centre and in the unit of the grid's lengths. Absent if it was not moved. */
  distance?: number;
}

/**
 * `region` itself if it has an open cell. Otherwise the nearest cell of the largest open area within `distance`, so the
 * shore and not an islet, or null if there is none. A call that moves anything takes time by the grid's cells, so give
 * many regions as a list.
 *
 * @example
 * route(grid, snap(grid, port.region, 5000), target);
 */
export function snap(grid: Grid, region: Region, distance: number): Snapped | null;
export function snap(grid: Grid, regions: readonly Region[], distance: number): (Snapped | null)[];
export function snap(
  grid: Grid,
  given: Region | readonly Region[],
  distance: number,
): (Snapped | null)[] | Snapped | null {
  const snapOne = snapper(grid, distance);
  return 'runs' in given ? snapOne(given) : given.map((region) => snapOne(region));
}

/** Whether a cell is on the same side of every barrier as a place that is to be moved. */
export type IsOnBank = (cell: Point) => boolean;

/** `snap` for one grid and distance. A cell on the place's own bank comes before any across a barrier. */
export function snapper(
  grid: Grid,
  distance: number,
): (region: Region, isOnBank?: IsOnBank) => Snapped | null {
  const board = flatBoardOf(grid, 'snap');
  const limit = tieLimit(checkCost('distance', distance));
  let areas: OpenAreas | undefined;
  return (region, isOnBank) => {
    if (hasOpenCell(board, region)) return region;
    const cells = allCellsOf(board, region, 'region');
    if (cells.length === 0) return null;
    areas ??= openAreasOf(groundOf(grid));
    return (
      (isOnBank && bestOpen(board, areas, cells, limit, isOnBank)) ?? bestOpen(board, areas, cells, limit)
    );
  };
}

/** Looks in a window that doubles until it meets the grid's largest area, so that a generous limit costs little. */
function bestOpen(
  board: Board,
  areas: OpenAreas,
  cells: number[],
  limit: number,
  isOnBank?: IsOnBank,
): Snapped | null {
  const { shape } = board;
  const { cellSize } = shape;
  const [left, right, top, bottom] = boxAround(shape, cells);
  const atPlace = (sizes: Layer): number => valueAt(sizes, (top + bottom) >> 1);
  const [width, height] =
    typeof cellSize === 'number' ? [cellSize, cellSize] : [cellSize.x, cellSize.y].map(atPlace);
  const squared = new Distance(shape, cells, new Metric(shape, [width, height], true));
  const farthest = Math.min(limit, Math.hypot(width * shape.width, height * shape.height));
  for (let wanted = height; ; wanted *= 2) {
    const radius = Math.min(wanted, farthest);
    const columns = Math.min(Math.floor(radius / width), shape.width);
    const rows = Math.min(Math.floor(radius / height), shape.height);
    let best = { cell: -1, size: 0, gap: Infinity };
    for (let y = top - rows; y <= bottom + rows; y++) {
      for (let x = left - columns; x <= right + columns; x++) {
        const cell = shape.cellRound(x, y);
        if (!board.isOpen(cell)) continue;
        const gap = squared.fromCell(cell);
        if (gap > radius * radius) continue;
        const size = areas.sizeAt(shape.x(cell), shape.y(cell));
        const isBetter = size > best.size || (size === best.size && gap < best.gap);
        if (isBetter && (isOnBank === undefined || isOnBank(shape.point(cell)))) best = { cell, size, gap };
      }
    }
    if (best.size < areas.largest && radius < farthest) continue;
    return best.cell < 0 ? null : { ...regionOf([shape.point(best.cell)]), distance: Math.sqrt(best.gap) };
  }
}
