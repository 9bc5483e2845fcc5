import { checkCost } from '../base/checks.js';
import { tieLimit } from '../base/ties.js';
import type { Board } from '../grid/board.js';
import { boxAround, Distance } from '../grid/distance.js';
import { boardOf, type Grid } from '../grid/grid.js';
import { valueAt } from '../grid/layers.js';
import { Metric } from '../grid/metrics.js';
import { allCellsOf } from '../grid/places.js';
import { hasOpenCell, regionOf } from '../grid/region.js';
import type { Layer, Region } from '../grid/types.js';

/**
 * `region` itself if it has an open cell. Otherwise the nearest open cell within `distance`, from centre to centre
 * and in the unit of the grid's lengths, or null if there is none.
 *
 * @example
 * route(grid, snap(grid, port.region, 5000), target);
 */
export function snap(grid: Grid, region: Region, distance: number): Region | null {
  const board = boardOf(grid);
  checkCost('distance', distance);
  if (hasOpenCell(board, region)) return region;
  const cells = allCellsOf(board, region, 'region');
  const cell = cells.length === 0 ? -1 : nearestOpen(board, cells, tieLimit(distance));
  return cell < 0 ? null : regionOf([board.shape.point(cell)]);
}

/** Looks in a window that doubles, so that a generous limit costs nothing. -1 if there is none. */
function nearestOpen(board: Board, cells: number[], limit: number): number {
  const { shape } = board;
  const { cellSize } = shape;
  const { left, right, top, bottom } = boxAround(shape, cells);
  const atPlace = (sizes: Layer): number => valueAt(sizes, (top + bottom) >> 1);
  const [width, height] =
    typeof cellSize === 'number' ? [cellSize, cellSize] : [cellSize.x, cellSize.y].map(atPlace);
  const squared = new Distance(shape, cells, new Metric(shape, [width, height], true));
  const farthest = Math.min(limit, Math.hypot(width * shape.width, height * shape.height));
  for (let wanted = height; ; wanted *= 2) {
    const radius = Math.min(wanted, farthest);
    const columns = Math.min(Math.floor(radius / width), shape.width);
    const rows = Math.min(Math.floor(radius / height), shape.height);
    let [nearest, least] = [-1, Infinity];
    for (let y = top - rows; y <= bottom + rows; y++) {
      for (let x = left - columns; x <= right + columns; x++) {
        const cell = shape.cellRound(x, y);
        const gap = board.isOpen(cell) ? squared.fromCell(cell) : Infinity;
        if (gap < least) [nearest, least] = [cell, gap];
      }
    }
    if (least <= radius * radius) return nearest;
    if (radius === farthest) return -1;
  }
}
