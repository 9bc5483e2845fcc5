// Scan-line filling of polygons, along the lines through the centres of tiles.
import type { Point } from '../../grid/types.js';
import { type Area, overlap, tilesIn } from './area.js';
import type { Outline } from './shapes.js';

/** In tiles: more than coordinates are rounded by, and far less than a pixel. */
const HAIR = 2 ** -16;

/** Visits each stretch of a row's centre line that is in a polygon, or each point where a line crosses it. */
export function forEachSpan(
  { points, closed }: Outline,
  rows: Pick<Area, 'y' | 'height'>,
  visit: (row: number, start: number, end: number) => void,
): void {
  const crossings = new Map<number, number[]>();
  for (let index = closed ? 0 : 1; index < points.length; index++) {
    const [top, bottom] = [points[index], points.at(index - 1) as Point].sort((a, b) => a.y - b.y);
    const first = Math.max(rows.y, centreFrom(top.y));
    const count = Math.min(rows.y + rows.height, centreFrom(bottom.y)) - first;
    for (let rank = 0; rank < count; rank++) {
      const row = first + rank;
      const found = crossings.get(row) ?? [];
      found.push(top.x + ((bottom.x - top.x) * (row + 0.5 - top.y)) / (bottom.y - top.y));
      crossings.set(row, found);
    }
  }
  const stride = closed ? 2 : 1;
  for (const [row, found] of crossings) {
    found.sort((a, b) => a - b);
    for (let rank = 0; rank < found.length; rank += stride) visit(row, found[rank], found[rank + stride - 1]);
  }
}

/** The first tile whose centre is at `position` or after it. */
export function centreFrom(position: number): number {
  return Math.ceil(position - 0.5);
}

/** Tiles side by side in row `y`, from `start` up to but not including `end`. */
export function runOf(y: number, start: number, end: number): Area {
  return { x: start, y, width: end - start, height: 1 };
}

/** The runs whose centres are in a polygon or on its edge. Row `y` lies `shiftOf(y)` to the right. */
export function heldRuns({ points }: Outline, area: Area, shiftOf: (y: number) => number): Area[] {
  const runs: Area[] = [];
  // A scan leaves out the lower edge, so it is made a hair above each centre line and a hair below.
  for (const nudge of [-HAIR, HAIR]) {
    const nudged = { points: points.map(({ x, y }) => ({ x, y: y + nudge })), closed: true };
    forEachSpan(nudged, area, (y, start, end) => {
      runs.push(runOf(y, centreFrom(start - shiftOf(y) - HAIR), centreFrom(end - shiftOf(y) + HAIR)));
    });
  }
  return runs;
}

/** The tiles of the runs that are in `area`, in reading order and each once. */
export function merged(runs: readonly Area[], area: Area): Area[] {
  const inside = runs.map((run) => overlap(run, area)).filter((run) => tilesIn(run) > 0);
  const kept: Area[] = [];
  for (const run of inside.sort((a, b) => a.y - b.y || a.x - b.x)) {
    const last = kept.at(-1);
    if (last?.y === run.y && run.x <= last.x + last.width) {
      last.width = Math.max(last.width, run.x + run.width - last.x);
    } else kept.push(run);
  }
  return kept;
}

/** The mean of the points. */
export function middleOf(points: readonly Point[]): Point {
  const sum = points.reduce((a, b) => ({ x: a.x + b.x, y: a.y + b.y }));
  return { x: sum.x / points.length, y: sum.y / points.length };
}
