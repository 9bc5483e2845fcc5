import type { Point } from '../grid/types.js';

/** Cells of one label that are joined by their sides: an outline and then its holes, through the corners of cells. */
export interface Outline {
  label: number;
  rings: Point[][];
}

/** East, south, west and north, so that the next is a right turn. */
const DX = [1, 0, -1, 0];
const DY = [0, 1, 0, -1];
/** From a corner, the cell ahead on the right of each heading. The one on its left is that of the heading before. */
const RIGHT_X = [0, -1, -1, 0];
const RIGHT_Y = [0, 0, -1, -1];

/**
 * The outlines of all cells whose row-major label is not 0. None crosses the left side of the column `seam`.
 * No ring touches itself, as the Simple Features specification asks.
 */
export function outlinesOf(labels: Int32Array, width: number, seam = 0): Outline[] {
  const { parts, outlines } = partsOf(labels, width, seam);
  const partAt = (x: number, y: number): number => (x >= 0 && x < width ? (parts[y * width + x] ?? 0) : 0);
  const topTraced = new Uint8Array(labels.length);
  // A part's first cell comes before its holes.
  for (let cell = 0; cell < parts.length; cell++) {
    const part = parts[cell];
    if (part === 0 || topTraced[cell] || (cell >= width && parts[cell - width] === part)) continue;
    const start = { x: cell % width, y: Math.floor(cell / width) };
    const ring: Point[] = [];
    let { x, y } = start;
    const isInside = (side: number): boolean => partAt(x + RIGHT_X[side], y + RIGHT_Y[side]) === part;
    let heading = 0;
    // Walks with the part on its right. Where two of its cells meet at a corner, it keeps them together.
    do {
      if (heading === 0) topTraced[y * width + x] = 1;
      x += DX[heading];
      y += DY[heading];
      const left = (heading + 3) % 4;
      const next = isInside(left) ? left : isInside(heading) ? heading : (heading + 1) % 4;
      if (next !== heading) ring.push({ x, y });
      heading = next;
    } while (x !== start.x || y !== start.y || heading !== 0);
    outlines[part - 1].rings.push([...ring, ring[0]]);
  }
  return outlines;
}

/** Numbers the parts from 1, by a flood from each. */
function partsOf(
  labels: Int32Array,
  width: number,
  seam: number,
): { parts: Int32Array; outlines: Outline[] } {
  const parts = new Int32Array(labels.length);
  const outlines: Outline[] = [];
  const waiting: number[] = [];
  const reach = (cell: number, label: number): void => {
    if (labels[cell] !== label || parts[cell] !== 0) return;
    parts[cell] = outlines.length;
    waiting.push(cell);
  };
  labels.forEach((label, first) => {
    if (label === 0 || parts[first] !== 0) return;
    outlines.push({ label, rings: [] });
    reach(first, label);
    for (let cell = waiting.pop(); cell !== undefined; cell = waiting.pop()) {
      const x = cell % width;
      if (cell >= width) reach(cell - width, label);
      if (cell + width < labels.length) reach(cell + width, label);
      if (x > 0 && x !== seam) reach(cell - 1, label);
      if (x + 1 < width && x + 1 !== seam) reach(cell + 1, label);
    }
  });
  return { parts, outlines };
}
