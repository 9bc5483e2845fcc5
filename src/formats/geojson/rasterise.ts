import type { Point } from '../../grid/types.js';
import { cellOfPixel } from '../raster/frame.js';
import type { Frame, Position } from '../raster/types.js';
import type { Figure } from './geometry.js';

/**
 * The cells of figures that are given in columns and rows, each once. A line takes the cells that it
 * passes through, joined by their sides. A polygon takes those whose centres it holds, or, if it is
 * too small or thin to hold any, those of its outline. What is off the raster is left out.
 */
export function rasterise(frame: Frame, figures: Figure[]): Point[] {
  const indices: number[] = [];
  const mark = (x: number, y: number): unknown => indices.push(y * frame.width + x);
  for (const { filled, lines } of figures) {
    const before = indices.length;
    if (filled) fill(frame, lines, mark);
    if (indices.length > before) continue;
    const outline = filled ? [...lines[0], lines[0][0]] : lines[0];
    for (let end = 0; end < outline.length; end++)
      trace(frame, outline[Math.max(0, end - 1)], outline[end], mark);
  }
  const distinct = Uint32Array.from(indices)
    .sort()
    .filter((index, rank, all) => index !== all[rank - 1]);
  return Array.from(distinct, (index) => ({ x: index % frame.width, y: Math.floor(index / frame.width) }));
}

type Mark = (x: number, y: number) => unknown;

/** Along each row of centres, the inside lies between the first crossing and the second, and so on. */
function fill({ width, height }: Frame, rings: Position[][], mark: Mark): void {
  const crossings = new Map<number, number[]>();
  for (const ring of rings) {
    ring.forEach(([x0, y0], index) => {
      const [x1, y1] = ring[(index + 1) % ring.length];
      const [top, bottom] = [y0, y1].sort((a, b) => a - b).map((y) => firstCentre(y, height));
      for (let y = top; y < bottom; y++) {
        if (!crossings.has(y)) crossings.set(y, []);
        crossings.get(y)?.push(firstCentre(x0 + ((y + 0.5 - y0) / (y1 - y0)) * (x1 - x0), width));
      }
    });
  }
  for (const [y, columns] of crossings) {
    columns.sort((a, b) => a - b);
    for (let pair = 0; pair < columns.length; pair += 2) {
      for (let x = columns[pair]; x < columns[pair + 1]; x++) mark(x, y);
    }
  }
}

/** The first cell along an axis whose centre is at or past `at`. */
function firstCentre(at: number, cells: number): number {
  return Math.max(0, Math.min(cells, Math.ceil(at - 0.5)));
}

/** Walks from cell to cell, each time over the side that the segment meets first. */
function trace(frame: Frame, from: Position, to: Position, mark: Mark): void {
  const [first, last] = clip(frame, from, to).map((position) => cellOfPixel(frame, position));
  if (!first || !last) return;
  const [dx, dy] = [to[0] - from[0], to[1] - from[1]];
  let { x, y } = first;
  for (mark(x, y); x !== last.x || y !== last.y; mark(x, y)) {
    const acrossFirst = (x + +(dx > 0) - from[0]) / dx <= (y + +(dy > 0) - from[1]) / dy;
    if (y === last.y || (x !== last.x && acrossFirst)) x += Math.sign(last.x - x);
    else y += Math.sign(last.y - y);
  }
}

/** The ends of the part of a segment that is on the raster, if any is. */
function clip({ width, height }: Frame, from: Position, to: Position): Position[] {
  const sizes = [width, height];
  let [enter, leave] = [0, 1];
  for (const axis of [0, 1]) {
    const span = to[axis] - from[axis];
    if (span === 0 && !(from[axis] >= 0 && from[axis] <= sizes[axis])) return [];
    if (span === 0) continue;
    const meets = [-from[axis] / span, (sizes[axis] - from[axis]) / span];
    [enter, leave] = [Math.max(enter, Math.min(...meets)), Math.min(leave, Math.max(...meets))];
  }
  const along = (share: number, axis: number): number =>
    Math.max(0, Math.min(sizes[axis], share === 1 ? to[axis] : from[axis] + share * (to[axis] - from[axis])));
  return enter <= leave ? [enter, leave].map((share) => [along(share, 0), along(share, 1)]) : [];
}
