// Counts, such as of people. Each cell of the layer is shared among the map's by the area that they have of it.
// The shares of a cell add up to 1, so nothing is created or lost.
import { columnsPerTurn } from '../cell-size.js';
import type { Convert } from '../crs/projection.js';
import type { Frame, RasterReader, RasterWindow } from '../types.js';
import { indexIn, overlapOf, partsOf, wholeOf } from '../window.js';
import { mappingOf } from './mapping.js';
import { positionsOf, SQUARE, windowAround } from './positions.js';

/** A cell of the layer: its corners in order round it, in the map's columns and rows. */
interface Quadrilateral {
  xs: Float64Array;
  ys: Float64Array;
}

const withFarCorners = (window: RasterWindow): RasterWindow => ({
  ...window,
  width: window.width + 1,
  height: window.height + 1,
});

/** A square of the layer, and the cells of the map among which it lies. */
interface Reach {
  part: RasterWindow;
  reach: RasterWindow;
}

/** On a map that goes round the globe, and is `wrapsAt` wide, a square may lie at both ends. */
function reachesOf(sheet: Frame, inverse: Convert, wrapsAt: number | undefined): Reach[] {
  const room = new Float64Array(2 * (SQUARE + 1) ** 2);
  return Array.from(partsOf(wholeOf(sheet), SQUARE), (part) => {
    const corners = positionsOf(inverse, withFarCorners(part), 0, room);
    const reach = windowAround(corners, corners.window, [1, 1]);
    return { part, reach: wrapsAt === undefined ? reach : { ...reach, x: 0, width: wrapsAt } };
  });
}

/** Nodata counts as nobody. */
export function summer(map: Frame, sheet: RasterReader): RasterReader['read'] {
  const { forward, inverse } = mappingOf(map, sheet);
  const turn = columnsPerTurn(map);
  const shifts = turn > 0 ? [0, turn, -turn] : [0];
  const cell = { xs: new Float64Array(4), ys: new Float64Array(4) };

  let reaches: Reach[] | undefined;

  /** The cells of the sheet that may reach into a square of the map, in parts. */
  const partsUnder = (square: RasterWindow): Iterable<RasterWindow> => {
    const corners = positionsOf(forward, withFarCorners(square), 0);
    if (!corners.columns.some(Number.isNaN) || !corners.columns.some(Number.isFinite)) {
      const under = overlapOf(windowAround(corners, corners.window, [1, 1]), wholeOf(sheet));
      return under === null ? [] : partsOf(under, SQUARE);
    }
    // At the horizon the square's corners do not bound what lies under it, so the sheet's own are asked.
    reaches ??= reachesOf(sheet, inverse, turn > 0 ? map.width : undefined);
    return reaches.filter(({ reach }) => overlapOf(reach, square) !== null).map(({ part }) => part);
  };

  return (window) => {
    const sums = new Float64Array(window.width * window.height);
    for (const square of partsOf(window, SQUARE)) {
      for (const part of partsUnder(square)) {
        const { values } = sheet.read(part);
        const { columns, rows } = positionsOf(inverse, withFarCorners(part), 0);
        const around = [0, 1, part.width + 2, part.width + 1];
        for (let index = 0; index < values.length; index++) {
          const count = values[index];
          if (count === 0 || !Number.isFinite(count)) continue;
          const first = index + Math.floor(index / part.width);
          for (const shift of shifts) {
            for (let corner = 0; corner < 4; corner++) {
              const x = columns[first + around[corner]];
              // A cell on the meridian where the map is cut has its corners at both ends.
              cell.xs[corner] = shift + (turn > 0 ? x - turn * Math.round((x - columns[first]) / turn) : x);
              cell.ys[corner] = rows[first + around[corner]];
            }
            share(count, cell, square, window, sums);
          }
        }
      }
    }
    return { values: sums };
  };
}

/** Adds to each cell of `square` its share of `count`. `sums` are those of `window`. */
function share(
  count: number,
  cell: Quadrilateral,
  square: RasterWindow,
  window: RasterWindow,
  sums: Float64Array,
): void {
  const { xs, ys } = cell;
  const left = Math.floor(Math.min(xs[0], xs[1], xs[2], xs[3]));
  const right = Math.ceil(Math.max(xs[0], xs[1], xs[2], xs[3]));
  const top = Math.floor(Math.min(ys[0], ys[1], ys[2], ys[3]));
  const bottom = Math.ceil(Math.max(ys[0], ys[1], ys[2], ys[3]));
  const isInOne = right - left === 1 && bottom - top === 1;
  const area = ((xs[0] - xs[2]) * (ys[3] - ys[1]) - (xs[3] - xs[1]) * (ys[0] - ys[2])) / 2;
  for (let y = Math.max(top, square.y); y < Math.min(bottom, square.y + square.height); y++) {
    for (let x = Math.max(left, square.x); x < Math.min(right, square.x + square.width); x++)
      sums[indexIn(window, x, y)] += isInOne ? count : count * Math.abs(areaWithin(cell, x, y) / area);
  }
}

/** By Green's theorem: the sum, over the edges, of the part of the cell at `x`, `y` that lies under each. */
function areaWithin({ xs, ys }: Quadrilateral, x: number, y: number): number {
  let area = 0;
  for (let start = 0; start < 4; start++) {
    const end = (start + 1) % 4;
    const from = clamped(xs[start] - x);
    const to = clamped(xs[end] - x);
    if (from === to) continue;
    const rise = (ys[end] - ys[start]) / (xs[end] - xs[start]);
    const first = ys[start] - y + rise * (from - (xs[start] - x));
    area += (to - from) * meanClamped(first, first + rise * (to - from));
  }
  return area;
}

function clamped(value: number): number {
  return Math.max(0, Math.min(1, value));
}

/** The mean of `clamped` along a straight line between two values. */
function meanClamped(first: number, second: number): number {
  const low = Math.min(first, second);
  const high = Math.max(first, second);
  if (low === high || low >= 1) return clamped(low);
  const within = ((clamped(high) - clamped(low)) * (clamped(high) + clamped(low))) / 2;
  return (within + Math.max(0, high - 1)) / (high - low);
}
