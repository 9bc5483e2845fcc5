import { InputError, show } from '../base/checks.js';
import type { Point } from '../grid/types.js';
import type { Frame, Position, Transform } from './types.js';

/** In cells: far above the rounding of coordinates, and far below anything that was meant. */
export const SNAP = 1e-7;

/** Returns `transform` if it gives the cells a size. */
export function checkTransform(transform: Transform): Transform {
  const [, a, b, , c, d] = transform;
  if (transform.every(Number.isFinite) && a * d !== b * c) return transform;
  throw new InputError(`the georeferencing (${transform.join(', ')}) gives the cells no size`);
}

/** The map position of a column and row, which may be fractions. */
export function toMap({ transform: t }: Frame, column: number, row: number): Position {
  return [t[0] + column * t[1] + row * t[2], t[3] + column * t[4] + row * t[5]];
}

/** The column and row, with their fractions, of a map position. */
export function toPixel({ transform: t }: Frame, [x, y]: Position): Position {
  const area = t[1] * t[5] - t[2] * t[4];
  const [east, north] = [x - t[0], y - t[3]];
  return [snap((east * t[5] - north * t[2]) / area), snap((north * t[1] - east * t[4]) / area)];
}

function snap(value: number): number {
  return Math.abs(value - Math.round(value)) < SNAP ? Math.round(value) + 0 : value;
}

/** The cell that holds a fractional column and row. The raster's outer edges belong to it. */
export function cellOfPixel({ width, height }: Frame, [column, row]: Position): Point | null {
  if (!(column >= 0 && column <= width && row >= 0 && row <= height)) return null;
  return { x: Math.min(Math.floor(column), width - 1), y: Math.min(Math.floor(row), height - 1) };
}

/** The map position of the centre of `cell`. */
export function centreOf(frame: Frame, cell: Point): Position {
  return toMap(frame, cell.x + 0.5, cell.y + 0.5);
}

/** The cell at a position in the raster's own coordinates. Throws, giving the extent, if there is none. */
export function cellAt(frame: Frame, position: Position): Point {
  if (!Array.isArray(position) || !position.slice(0, 2).every(Number.isFinite) || position.length < 2) {
    throw new InputError(`a position must be [x, y], got ${show(position)}`);
  }
  const [x, y] = position;
  const pixel = findPixel(frame, position);
  if (pixel !== undefined) return cellOfPixel(frame, pixel) as Point;
  const swapped = cellOfPixel(frame, toPixel(frame, [y, x])) !== null;
  const hint = swapped ? '; x, the easting or longitude, comes first' : '';
  throw new InputError(`${x},${y} is off the raster, which ${describeExtent(frame)}${hint}`);
}

/** The column and row, with their fractions, of a map position that is on the raster. */
export function findPixel(frame: Frame, [x, y]: Position): Position | undefined {
  return turnsOf(frame)
    .map((turn) => toPixel(frame, [x + turn, y]))
    .find((pixel) => cellOfPixel(frame, pixel) !== null);
}

/** What may be added to x without moving a point: a raster in degrees may run from 0 to 360. */
export function turnsOf({ crs }: Frame): number[] {
  return crs?.kind === 'degrees' ? [0, 360, -360] : [0];
}

export function cornersOf(frame: Frame): Position[] {
  return [0, frame.height].flatMap((row) => [toMap(frame, 0, row), toMap(frame, frame.width, row)]);
}

/** The box around the raster. */
export function extentOf(frame: Frame): { west: number; east: number; south: number; north: number } {
  const [xs, ys] = [0, 1].map((axis) => cornersOf(frame).map((corner) => corner[axis]));
  return { west: Math.min(...xs), east: Math.max(...xs), south: Math.min(...ys), north: Math.max(...ys) };
}

/** Completes "the raster ...". */
export function describeExtent(frame: Frame): string {
  const { west, east, south, north } = extentOf(frame);
  const system = frame.crs === null ? 'with no stated coordinate system' : `in ${frame.crs.name}`;
  return `spans x ${tidy(west)} to ${tidy(east)} and y ${tidy(south)} to ${tidy(north)} ${system}`;
}

/** A coordinate without the noise in its last digits, for messages. */
export function tidy(value: number): number {
  return Number(value.toPrecision(10));
}
