// Where many cells of one raster lie in another. Converting each would take longer than a search, so a square is
// converted at 3 x 3 nodes and interpolated by parabolas, and is quartered wherever that is not true enough.
// The squares belong to the raster, not to the window, so a cell gets the same bits in any window.
import type { Convert } from '../crs/projection.js';
import { distance, isKnown } from '../densify.js';
import type { Position, RasterWindow } from '../types.js';
import { indexIn, overlapOf, partsOf } from '../window.js';

/** The side of the largest square. */
export const SQUARE = 128;

/** In cells of the other raster. */
const TOLERANCE = 1e-6;

/** A square with this side has few enough cells to convert each. */
const SMALLEST = 4;

/** A square with this side is beyond the horizon if its nodes are. */
const HIDDEN = 8;

/** Where the parabolas are tried, as shares of the side. They stray most about here. */
const TRIALS = [0.2, 0.8];

/** For each cell of `window`, row by row, its column and row in the other raster, or NaN if it has none. */
export interface Positions {
  window: RasterWindow;
  columns: Float64Array;
  rows: Float64Array;
  /** Whether they have no break or NaN, so that those of a rectangle lie within those of its sides. */
  isSmooth: boolean;
}

/** `inset` is 0.5 for the centres of the cells, and 0 for their top left corners. They are kept in `room`. */
export function positionsOf(
  convert: Convert,
  window: RasterWindow,
  inset: number,
  room: Float64Array = new Float64Array(2 * window.width * window.height),
): Positions {
  const size = window.width * window.height;
  const positions = {
    window,
    columns: room.subarray(0, size),
    rows: room.subarray(size, 2 * size),
    isSmooth: true,
  };
  const fill = (left: number, top: number, side: number): void => {
    const part = overlapOf(window, { x: left, y: top, width: side, height: side });
    if (part === null) return;
    if (side === SMALLEST) {
      positions.isSmooth = false;
      convertEach(positions, part, ([x, y]) => convert([x + inset, y + inset]));
      return;
    }
    const fit = recentFitOf(convert, left + inset, top + inset, side);
    if (fit !== null) {
      const { columns, rows, isHidden } = fit;
      if (isHidden) positions.isSmooth = false;
      for (let y = part.y; y < part.y + part.height; y++) {
        const [start, down] = [indexIn(window, part.x, y), (y - top) / side];
        fillRow(
          positions.columns.subarray(start, start + part.width),
          alongRow(columns, down),
          part.x - left,
          side,
        );
        fillRow(
          positions.rows.subarray(start, start + part.width),
          alongRow(rows, down),
          part.x - left,
          side,
        );
      }
      return;
    }
    const half = side / 2;
    for (const y of [top, top + half]) for (const x of [left, left + half]) fill(x, y, half);
  };
  for (const { x, y } of partsOf(window, SQUARE)) fill(x - (x % SQUARE), y - (y % SQUARE), SQUARE);
  return positions;
}

/** A square's nine nodes, column by column. */
interface Fit {
  columns: number[];
  rows: number[];
  /** Whether it is beyond the horizon. */
  isHidden: boolean;
}

/** Null if parabolas are not true enough for the square. */
function fitOf(convert: Convert, left: number, top: number, side: number): Fit | null {
  const at = (across: number, down: number): Position => convert([left + across * side, top + down * side]);
  const nodes = [0, 0.5, 1].flatMap((across) => [0, 0.5, 1].map((down) => at(across, down)));
  const [columns, rows] = [0, 1].map((axis) => nodes.map((node) => node[axis]));
  const isTrueAt = (across: number, down: number): boolean => {
    const [column, row] = [columns, rows].map((values) => parabola(...alongRow(values, down), across));
    return distance([column, row], at(across, down)) <= TOLERANCE;
  };
  const isHidden = side <= HIDDEN && !nodes.some(isKnown);
  const isTrue = isHidden || TRIALS.every((down) => TRIALS.every((across) => isTrueAt(across, down)));
  return isTrue ? { columns, rows, isHidden } : null;
}

/** A walk along a route reads many small windows of the same squares. */
const recentFits = new WeakMap<Convert, Map<string, Fit | null>>();
const MOST_FITS = 32;

function recentFitOf(convert: Convert, left: number, top: number, side: number): Fit | null {
  const fits = recentFits.get(convert) ?? new Map<string, Fit | null>();
  const key = `${left} ${top} ${side}`;
  if (!fits.has(key)) {
    if (fits.size === MOST_FITS) fits.clear();
    recentFits.set(convert, fits.set(key, fitOf(convert, left, top, side)));
  }
  return fits.get(key) as Fit | null;
}

/** Converts exactly the centres that are so near the side of a cell that they might have been put in the next. */
export function settleTies({ window, columns, rows }: Positions, convert: Convert): void {
  const isNearSide = (line: number): boolean => Math.abs(line - Math.floor(line) - 0.5) > 0.5 - 4 * TOLERANCE;
  for (let index = 0; index < columns.length; index++) {
    if (!isNearSide(columns[index]) && !isNearSide(rows[index])) continue;
    const [x, y] = [window.x + (index % window.width), window.y + Math.floor(index / window.width)];
    [columns[index], rows[index]] = convert([x + 0.5, y + 0.5]);
  }
}

function convertEach({ window, columns, rows }: Positions, part: RasterWindow, convert: Convert): void {
  for (let y = part.y; y < part.y + part.height; y++) {
    for (let x = part.x; x < part.x + part.width; x++) {
      const index = indexIn(window, x, y);
      [columns[index], rows[index]] = convert([x, y]);
    }
  }
}

type Nodes = [start: number, middle: number, end: number];

/** The nodes of a row that lies `down` a square, from the square's nine, which go column by column. */
function alongRow(nodes: number[], down: number): Nodes {
  const inColumn = (first: number): number =>
    parabola(nodes[first], nodes[first + 1], nodes[first + 2], down);
  return [inColumn(0), inColumn(3), inColumn(6)];
}

function fillRow(row: Float64Array, nodes: Nodes, first: number, side: number): void {
  const start = nodes[0];
  const middle = nodes[1];
  const end = nodes[2];
  const step = 1 / side;
  for (let x = 0; x < row.length; x++) row[x] = parabola(start, middle, end, (first + x) * step);
}

/** Newton's form of the parabola through values at 0, a half and 1. */
function parabola(start: number, middle: number, end: number, share: number): number {
  return start + share * (2 * (middle - start) + (2 * share - 1) * (end - middle - (middle - start)));
}

/** The cells of the other raster that lie within `reach` of the positions of `part`. It may be empty. */
export function windowAround(positions: Positions, part: RasterWindow, reach: Position): RasterWindow {
  const { window, columns, rows } = positions;
  let [left, right, top, bottom] = [Infinity, -Infinity, Infinity, -Infinity];
  for (let y = part.y; y < part.y + part.height; y++) {
    const start = indexIn(window, part.x, y);
    const isInner = positions.isSmooth && y > part.y && y < part.y + part.height - 1;
    const step = isInner ? Math.max(1, part.width - 1) : 1;
    for (let index = start; index < start + part.width; index += step) {
      const column = columns[index];
      const row = rows[index];
      if (column < left) left = column;
      if (column > right) right = column;
      if (row < top) top = row;
      if (row > bottom) bottom = row;
    }
  }
  const [x, y] = [Math.floor(left - reach[0]), Math.floor(top - reach[1])];
  return { x, y, width: Math.floor(right + reach[0]) + 1 - x, height: Math.floor(bottom + reach[1]) + 1 - y };
}
