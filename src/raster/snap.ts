import { checkCost } from '../base/checks.js';
import { tieLimit } from '../base/ties.js';
import { flatBoardOf } from '../geo/flat-board.js';
import type { RasterWindow } from '../geo/types.js';
import { grown, wholeOf } from '../geo/window.js';
import { boxAround, Distance } from '../grid/distance.js';
import type { Grid } from '../grid/grid.js';
import { valueAt } from '../grid/layers.js';
import { Metric } from '../grid/metrics.js';
import { allCellsOf } from '../grid/places.js';
import { forEachCell, hasOpenCell, regionOf } from '../grid/region.js';
import type { Shape } from '../grid/shape.js';
import type { CellSize, Layer, Point, Region } from '../grid/types.js';
import { clipped, isPartlyOpen, OpenAreas, type OpenGround } from './areas.js';
import { groundOf } from './ground.js';

/** How many cells beyond a place's reach are labelled at first. */
const FIRST_MARGIN = 8;
/** Once the windows would add up to this share of the map, the whole is labelled, and serves every later place. */
const SHARE_IN_WINDOWS = 1 / 8;

/** Where a place was moved to. */
export interface Snapped extends Region {
  /** How far, from centre to centre and in the unit of the grid's lengths. Absent if it was not moved. */
  distance?: number;
}

/**
 * `region` itself if it has an open cell. Otherwise the nearest cell of the largest open area within `distance`, so the
 * shore and not an islet, or null if there is none. To tell which area is the larger, a call may have to read the
 * whole grid, so give many regions as a list.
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
  const board = flatBoardOf(grid, 'snap');
  const move = snapper(snapGroundOf(grid), distance);
  const snapOne = (region: Region): Snapped | null => {
    if (hasOpenCell(board, region)) return region;
    // This refuses a region that leaves the grid.
    allCellsOf(board, region, 'region');
    return move(region);
  };
  return 'runs' in given ? snapOne(given) : given.map(snapOne);
}

/** What snapping needs to know of a map. */
export interface SnapGround extends OpenGround {
  cellSize: CellSize;
  /** The shape of a grid of hexagons, whose lines are staggered. */
  hexagons?: Shape | undefined;
}

export function snapGroundOf(grid: Grid): SnapGround {
  const board = flatBoardOf(grid, 'snap');
  const { shape } = board;
  const openIn = ({ x, y, width, height }: RasterWindow): Uint8Array => {
    const open = new Uint8Array(width * height);
    // Down the window a page at a time, whose cells lie together in memory.
    for (let left = 0; left < width; left += shape.runFrom(x + left)) {
      const count = Math.min(shape.runFrom(x + left), width - left);
      for (let row = 0; row < height; row++) {
        const first = shape.cell(x + left, y + row);
        for (let rank = 0; rank < count; rank++)
          if (board.isOpen(first + rank)) open[row * width + left + rank] = 1;
      }
    }
    return open;
  };
  return {
    ...groundOf(grid),
    openIn,
    cellSize: shape.cellSize,
    hexagons: shape.moves === 6 ? shape : undefined,
  };
}

/** Whether a cell is on the same side of every barrier as a place that is to be moved. */
export type IsOnBank = (cell: Point) => boolean;

/**
 * `snap` for one map and distance. A cell on the place's own bank comes before any across a barrier.
 * It labels the areas in a window round the place, which widens while they leave the answer in doubt.
 */
export function snapper(
  ground: SnapGround,
  distance: number,
): (region: Region, isOnBank?: IsOnBank) => Snapped | null {
  const limit = tieLimit(checkCost('distance', distance));
  let cellsLeft = SHARE_IN_WINDOWS * ground.width * ground.height;
  let whole: OpenAreas | undefined;
  const areasIn = (wanted: RasterWindow): OpenAreas => {
    const window = clipped(ground, wanted);
    cellsLeft -= window.width * window.height;
    if (cellsLeft >= 0) return new OpenAreas(ground, window);
    whole ??= new OpenAreas(ground, wholeOf(ground));
    return whole;
  };
  return (region, isOnBank) => {
    if (region.runs.length === 0) return null;
    if (isPartlyOpen(ground, region, ground.width)) return region;
    const reach = reachOf(ground, region, limit);
    for (let margin = FIRST_MARGIN; ; ) {
      const window = grown(reach.within(reach.farthest), margin);
      const areas = areasIn(window);
      const onBank = isOnBank === undefined ? null : bestOpen(ground, areas, reach, isOnBank);
      const best = onBank ?? bestOpen(ground, areas, reach);
      if (best === null) return null;
      if (best.isSure) return { ...regionOf([best.point]), distance: Math.sqrt(best.gap) };
      margin += Math.ceil(Math.min(window.width, window.height) / 2);
    }
  };
}

/** The surroundings of a place, measured by the size of the cells in its middle row. */
interface Reach {
  /** The lengths of one row, and of the longest move. */
  nearest: number;
  farthest: number;
  /** The window that holds every cell within a length. It may leave the map. */
  within(radius: number): RasterWindow;
  squared: Distance;
}

function reachOf(ground: SnapGround, region: Region, limit: number): Reach {
  const { cellSize, hexagons } = ground;
  const layout = hexagons ?? squaresOf(ground);
  const cells: number[] = [];
  forEachCell(region, (x, y) => cells.push(layout.cell(x, y)));
  const [left, right, top, bottom] = boxAround(layout, cells);
  const box = { x: left, y: top, width: right - left + 1, height: bottom - top + 1 };
  const atPlace = (sizes: Layer): number => valueAt(sizes, Math.floor((top + bottom) / 2));
  const [width, height] =
    typeof cellSize === 'number' ? [cellSize, cellSize] : [cellSize.x, cellSize.y].map(atPlace);
  return {
    nearest: height,
    farthest: Math.min(limit, Math.hypot(width * ground.width, height * ground.height)),
    within: (radius) =>
      grown(
        box,
        Math.min(Math.floor(radius / width), ground.width),
        Math.min(Math.floor(radius / height), ground.height),
      ),
    squared: new Distance(layout, cells, new Metric(layout, [width, height], true)),
  };
}

/** As much of a shape as measures distances, for a map of any size. Its cells are numbered row by row. */
function squaresOf({ width, height, wrapsX, wrapsY }: OpenGround) {
  return {
    width,
    height,
    wrapsX,
    wrapsY,
    staggersRows: false,
    staggersColumns: false,
    cell: (x: number, y: number): number => y * width + x,
    x: (cell: number): number => cell % width,
    y: (cell: number): number => Math.floor(cell / width),
    across: (x: number): number => x,
    down: (_: number, y: number): number => y,
  };
}

/** A cell to move to, and the square of its distance. It is sure unless another area within reach may be larger than it looks. */
interface Choice {
  point: Point;
  gap: number;
  isSure: boolean;
}

/** If the map's largest area is known, it looks in a window that doubles until it meets that, so a generous limit costs little. */
function bestOpen(ground: OpenGround, areas: OpenAreas, reach: Reach, isOnBank?: IsOnBank): Choice | null {
  const { sizes, unfinished, largest } = areas;
  for (let wanted = largest < Infinity ? reach.nearest : Infinity; ; wanted *= 2) {
    const radius = Math.min(wanted, reach.farthest);
    let best = { x: -1, y: -1, area: -1, size: 0, gap: Infinity };
    // The unfinished areas that have a cell to move to.
    const rivals = new Set<number>();
    areas.forEachRunIn(clipped(ground, reach.within(radius)), (y, left, right, area) => {
      const size = sizes[area];
      let mayBeRival = unfinished.has(area) && !rivals.has(area);
      for (let x = left; x < right && (mayBeRival || size >= best.size); x++) {
        const gap = reach.squared.from(x, y);
        if (gap > radius * radius) continue;
        const isBetter = size > best.size || (size === best.size && gap < best.gap);
        if (!(isBetter || mayBeRival) || isOnBank?.({ x, y }) === false) continue;
        if (isBetter) best = { x, y, area, size, gap };
        if (mayBeRival) rivals.add(area);
        mayBeRival = false;
      }
    });
    if (best.size < largest && radius < reach.farthest) continue;
    rivals.delete(best.area);
    return best.area < 0
      ? null
      : { point: { x: best.x, y: best.y }, gap: best.gap, isSure: rivals.size === 0 };
  }
}
