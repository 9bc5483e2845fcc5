import { listIn } from '../base/lists.js';
import type { Region } from '../grid/types.js';
import { SNAP } from './frame.js';
import type { Figure, Frame, Position } from './types.js';

/**
 * The cells of figures, each given as its parts in columns and rows. A line takes the cells that it
 * passes through, joined by their sides. A polygon takes those whose centres it holds, or, if it is
 * too small or thin to hold any, those of its outline. What is off the raster is left out.
 *
 * A polygon that is `'sealed'` also takes a cell wherever it passes between two centres, so no step crosses it.
 */
export function rasterise(
  frame: Frame,
  figures: Figure[][],
  polygons: 'centres' | 'sealed' = 'centres',
): Region {
  const { width, height } = frame;
  const runs: Run[] = [];
  const mark: Mark = (x, y) => runs.push([y, x, x + 1]);
  for (const parts of figures) {
    const before = runs.length;
    for (const { filled, lines } of parts) {
      for (const [y, from, to] of filled ? spansOf(lines, height) : []) {
        const [left, right] = [firstCentre(from, width), firstCentre(to, width)];
        if (left < right) runs.push([y, left, right]);
      }
    }
    const holdsCentres = runs.length > before;
    for (const { filled, lines } of parts) {
      if (!holdsCentres) {
        for (const line of lines)
          traceLine(frame, filled && line.length > 0 ? [...line, line[0]] : line, mark);
      } else if (polygons === 'sealed') {
        const turned = lines.map((ring) => ring.map(([x, y]): Position => [y, x]));
        seal(lines, width, height, mark);
        seal(turned, height, width, (y, x) => mark(x, y));
      }
    }
  }
  return merged(runs);
}

export type Run = [y: number, left: number, right: number];
type Mark = (x: number, y: number) => unknown;

/** The cells of some runs, each once, in reading order. */
export function merged(runs: Run[]): Region {
  const kept: Run[] = [];
  for (const run of runs.sort((a, b) => a[0] - b[0] || a[1] - b[1])) {
    const last = kept.at(-1);
    if (last?.[0] === run[0] && last[2] >= run[1]) last[2] = Math.max(last[2], run[2]);
    else kept.push(run);
  }
  const flat = new Int32Array(3 * kept.length);
  kept.forEach((run, rank) => {
    flat.set(run, 3 * rank);
  });
  return { runs: flat };
}

/** Whether a region that `merged` has made holds a cell. */
export function holds({ runs }: Region, x: number, y: number): boolean {
  let low = 0;
  let high = runs.length / 3;
  while (low < high) {
    const middle = (low + high) >> 1;
    const row = runs[3 * middle];
    if (row < y || (row === y && runs[3 * middle + 2] <= x)) low = middle + 1;
    else high = middle;
  }
  return 3 * low < runs.length && runs[3 * low] === y && runs[3 * low + 1] <= x;
}

/** Along each row of centres, the inside lies between the first crossing and the second, and so on. */
function* spansOf(rings: Position[][], height: number): Generator<[y: number, from: number, to: number]> {
  const crossings = new Map<number, number[]>();
  for (const ring of rings) {
    ring.forEach(([x0, y0], index) => {
      const [x1, y1] = ring[(index + 1) % ring.length];
      const [top, bottom] = [y0, y1].sort((a, b) => a - b).map((y) => firstCentre(y, height));
      for (let y = top; y < bottom; y++) {
        listIn(crossings, y).push(x0 + ((y + 0.5 - y0) / (y1 - y0)) * (x1 - x0));
      }
    });
  }
  for (const [y, columns] of crossings) {
    columns.sort((a, b) => a - b);
    for (let pair = 0; pair < columns.length; pair += 2) yield [y, columns[pair], columns[pair + 1]];
  }
}

/** Marks the nearer cell wherever the inside lies between two centres of a row. */
function seal(rings: Position[][], width: number, height: number, mark: Mark): void {
  for (const [y, from, to] of spansOf(rings, height)) {
    const next = firstCentre(from, width);
    const centres = firstCentre(to, width) - next;
    if (centres === 0 && next > 0 && next < width) mark(Math.floor((from + to) / 2), y);
    // A centre on the very edge may be inside by its column, and outside by its row.
    if (centres === 1) mark(next, y);
  }
}

/** The first cell along an axis whose centre is at or past `at`. Rounding must not drop one between two parts that meet. */
export function firstCentre(at: number, cells: number): number {
  return Math.max(0, Math.min(cells, Math.ceil(at - 0.5 - SNAP)));
}

/** Visits the cells that a line passes through, joined by their sides. One may come several times. */
export function traceLine(frame: Frame, line: Position[], mark: Mark): void {
  if (line.length === 1) trace(frame, line[0], line[0], mark);
  for (let end = 1; end < line.length; end++) trace(frame, line[end - 1], line[end], mark);
}

/**
 * Walks from cell to cell, each time over the side that the segment meets first (Amanatides and Woo 1987).
 * `visit` is also given the shares of the segment's length at which it enters the cell and leaves it.
 */
export function trace(
  frame: Frame,
  from: Position,
  to: Position,
  visit: (x: number, y: number, enter: number, leave: number) => unknown,
): void {
  const shares = sharesOn(frame, from, to);
  if (shares === null) return;
  const lineAt = (share: number, axis: number, size: number): number => {
    const along = share === 1 ? to[axis] : from[axis] + share * (to[axis] - from[axis]);
    // The raster's outer edges belong to it.
    return Math.max(0, Math.min(size - 1, Math.floor(along)));
  };
  const dx = to[0] - from[0];
  const dy = to[1] - from[1];
  const lastX = lineAt(shares.leave, 0, frame.width);
  const lastY = lineAt(shares.leave, 1, frame.height);
  let x = lineAt(shares.enter, 0, frame.width);
  let y = lineAt(shares.enter, 1, frame.height);
  // A wild coordinate may have overflowed.
  if (Number.isNaN(x + y + lastX + lastY)) return;
  let { enter } = shares;
  while (x !== lastX || y !== lastY) {
    const toSide = x === lastX ? Infinity : (x + +(dx > 0) - from[0]) / dx;
    const toEnd = y === lastY ? Infinity : (y + +(dy > 0) - from[1]) / dy;
    const leave = Math.min(toSide, toEnd);
    visit(x, y, enter, leave);
    if (y === lastY || (x !== lastX && toSide <= toEnd)) x += Math.sign(lastX - x);
    else y += Math.sign(lastY - y);
    enter = leave;
  }
  visit(x, y, enter, shares.leave);
}

/** The shares of a segment's length between which it is on the raster. Null if it never is. */
function sharesOn(frame: Frame, from: Position, to: Position): { enter: number; leave: number } | null {
  let enter = 0;
  let leave = 1;
  for (let axis = 0; axis < 2; axis++) {
    const size = axis === 0 ? frame.width : frame.height;
    const span = to[axis] - from[axis];
    if (span === 0 && !(from[axis] >= 0 && from[axis] <= size)) return null;
    if (span === 0) continue;
    const atStart = -from[axis] / span;
    const atEnd = (size - from[axis]) / span;
    enter = Math.max(enter, Math.min(atStart, atEnd));
    leave = Math.min(leave, Math.max(atStart, atEnd));
  }
  return enter <= leave ? { enter, leave } : null;
}

/** The straight pieces of a figure's lines or rings. A point is one of no length. */
export function* segmentsOf({ filled, lines }: Figure): Generator<[from: Position, to: Position]> {
  for (const line of lines) {
    if (line.length === 1 || (filled && line.length > 0)) yield [line[line.length - 1], line[0]];
    for (let end = 1; end < line.length; end++) yield [line[end - 1], line[end]];
  }
}
