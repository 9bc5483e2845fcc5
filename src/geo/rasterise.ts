import type { Region } from '../grid/types.js';
import { cellOfPixel, SNAP } from './frame.js';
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

type Run = [y: number, left: number, right: number];
type Mark = (x: number, y: number) => unknown;

function merged(runs: Run[]): Region {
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

/** Along each row of centres, the inside lies between the first crossing and the second, and so on. */
function* spansOf(rings: Position[][], height: number): Generator<[y: number, from: number, to: number]> {
  const crossings = new Map<number, number[]>();
  for (const ring of rings) {
    ring.forEach(([x0, y0], index) => {
      const [x1, y1] = ring[(index + 1) % ring.length];
      const [top, bottom] = [y0, y1].sort((a, b) => a - b).map((y) => firstCentre(y, height));
      for (let y = top; y < bottom; y++) {
        if (!crossings.has(y)) crossings.set(y, []);
        crossings.get(y)?.push(x0 + ((y + 0.5 - y0) / (y1 - y0)) * (x1 - x0));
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
    if (next === firstCentre(to, width) && next > 0 && next < width) mark(Math.floor((from + to) / 2), y);
  }
}

/** The first cell along an axis whose centre is at or past `at`. Rounding must not drop one between two parts that meet. */
function firstCentre(at: number, cells: number): number {
  return Math.max(0, Math.min(cells, Math.ceil(at - 0.5 - SNAP)));
}

function traceLine(frame: Frame, line: Position[], mark: Mark): void {
  for (let end = 0; end < line.length; end++) trace(frame, line[Math.max(0, end - 1)], line[end], mark);
}

/** Walks from cell to cell, each time over the side that the segment meets first. */
function trace(frame: Frame, from: Position, to: Position, mark: Mark): void {
  const [first, last] = endsOn(frame, from, to).map((position) => cellOfPixel(frame, position));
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
function endsOn({ width, height }: Frame, from: Position, to: Position): Position[] {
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
