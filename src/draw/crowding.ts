// What gives way where a picture has more places than room: first their names, and then the size of their pins.
import { listIn } from '../base/lists.js';
import type { Point } from '../grid/types.js';
import type { Layout } from './layout.js';

/** The shares of a map that all the names, and all the pins, may cover. */
const NAMES_SHARE = 1 / 8;
const PINS_SHARE = 1 / 16;
/** With more pins than this, they are smaller. */
const CROWD = 200;

/** Whether names of this area in all, in square pixels, would hide too much of the map. */
export function namesCrowd(area: number, { width, height }: Layout): boolean {
  return area > NAMES_SHARE * width * height;
}

/** In pixels, for each of `count` pins. */
export function pinRadius(count: number, { width, height, zoom, cell }: Layout): number {
  const usual = (count > CROWD ? 3 : 5.5) * zoom;
  const fitting = Math.sqrt((PINS_SHARE * width * height) / (Math.PI * count));
  return Math.max(Math.min(usual, fitting), zoom, 0.3 * cell);
}

/** Tells whether one of `points` has no other within `gap`. It looks only in the squares of that side around it. */
export function aloneAmong(points: readonly Point[], gap: number): (point: Point) => boolean {
  const squareOf = (x: number, y: number): string => `${Math.floor(x / gap)},${Math.floor(y / gap)}`;
  const squares = new Map<string, Point[]>();
  for (const point of points) {
    const square = squareOf(point.x, point.y);
    listIn(squares, square).push(point);
  }
  const shifts = [0, -gap, gap].flatMap((dx) => [0, -gap, gap].map((dy) => [dx, dy]));
  return (point) => {
    const isNear = (other: Point): boolean =>
      other !== point && Math.hypot(other.x - point.x, other.y - point.y) < gap;
    return !shifts.some(([dx, dy]) => squares.get(squareOf(point.x + dx, point.y + dy))?.some(isNear));
  };
}
