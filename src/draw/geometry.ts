// Where squares and hexagons lie, in straight steps from the top left of the map.
import type { Shape } from '../grid/shape.js';
import type { Point } from '../grid/types.js';

/** In a hexagon 1 wide between its flat sides: from the centre to a corner, and from one line to the next. */
const RADIUS = 1 / Math.sqrt(3);
export const LINE_PITCH: number = 1.5 * RADIUS;

/** The width and height of the map. */
export function extentOf({ width, height, staggersRows, staggersColumns }: Shape): {
  width: number;
  height: number;
} {
  const acrossLines = (lines: number): number => (lines - 1) * LINE_PITCH + 2 * RADIUS;
  if (staggersRows) return { width: width + 0.5, height: acrossLines(height) };
  if (staggersColumns) return { width: acrossLines(width), height: height + 0.5 };
  return { width, height };
}

/** The cell may be off the grid. */
export function cellCentre(shape: Shape, { x, y }: Point): Point {
  if (shape.staggersRows) return { x: (shape.across(x, y) + 1) / 2, y: RADIUS + y * LINE_PITCH };
  if (shape.staggersColumns) return { x: RADIUS + x * LINE_PITCH, y: (shape.down(x, y) + 1) / 2 };
  return { x: x + 0.5, y: y + 0.5 };
}

/** The corners of a cell from its centre, clockwise, where a straight step is `cell` long. */
export function cellCorners({ moves, staggersColumns }: Shape, cell: number): Point[] {
  const sides = moves === 6 ? 6 : 4;
  const radius = cell / 2 / Math.cos(Math.PI / sides);
  const first = staggersColumns ? 0 : Math.PI / sides;
  return Array.from({ length: sides }, (_, corner) => {
    const angle = first + (2 * Math.PI * corner) / sides;
    return { x: radius * Math.cos(angle), y: radius * Math.sin(angle) };
  });
}
