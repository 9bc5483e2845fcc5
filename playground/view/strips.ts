import { LINE_PITCH } from '../../src/draw/geometry.js';
import type { Point } from '../../src/grid/types.js';
import type { Camera } from './camera.js';

type Rectangle = [left: number, top: number, width: number, height: number];

/** Some cells of a bitmap, and where they go. */
export interface Strip {
  cells: Rectangle;
  screen: Rectangle;
}

/**
 * The cells in view, as rectangles of the same centres. Each shifted row or column of hexagons is a strip of its own, unless
 * it is thinner than a pixel. `density` is the device's pixels for each of the camera's.
 */
export function stripsOf(camera: Camera, density: number): Strip[] {
  const { scale, lattice } = camera;
  const { staggersRows, staggersColumns } = lattice.shape;
  const { first, end } = camera.visible();
  const across = scale * (staggersColumns ? LINE_PITCH : 1);
  const down = scale * (staggersRows ? LINE_PITCH : 1);
  // Edges on whole pixels leave no seam between two strips.
  const snap = (at: number): number => Math.round(at * density) / density;
  const strip = (corner: Point, columns: number, rows: number): Strip => {
    const { x, y } = camera.centreOf(corner);
    const [left, right] = [-0.5, columns - 0.5].map((cells) => snap(x + cells * across));
    const [top, bottom] = [-0.5, rows - 0.5].map((cells) => snap(y + cells * down));
    return { cells: [corner.x, corner.y, columns, rows], screen: [left, top, right - left, bottom - top] };
  };
  const [columns, rows] = [end.x - first.x, end.y - first.y];
  if (!lattice.hexagonal || scale * density < 1) return [strip(first, columns, rows)];
  return staggersRows
    ? Array.from({ length: rows }, (_, row) => strip({ x: first.x, y: first.y + row }, columns, 1))
    : Array.from({ length: columns }, (_, column) => strip({ x: first.x + column, y: first.y }, 1, rows));
}
