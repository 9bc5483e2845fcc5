import type { Point } from '../../grid/types.js';
import type { Outline } from './outline.js';
import type { Area } from './tile-data.js';

/** Tiles side by side in row `y`, from `start` up to but not including `end`. */
export interface Run {
  y: number;
  start: number;
  end: number;
}

/** The least area that holds all that an outline can cover. */
export function areaAround({ points, closed }: Outline): Area {
  const [x, width] = spread(points.map(({ x }) => x));
  const [y, height] = spread(points.map(({ y }) => y));
  return { x, y, width, height };

  function spread(values: number[]): [number, number] {
    const first = Math.floor(values.reduce((a, b) => Math.min(a, b)));
    const most = values.reduce((a, b) => Math.max(a, b));
    return [first, Math.max(1, (closed ? Math.ceil(most) : Math.floor(most) + 1) - first)];
  }
}

/**
 * The tiles of `area` that an outline covers, counted from its corner, in reading order and each once.
 *
 * Those are the tiles whose centres it holds. Where it passes between two neighbouring centres and
 * holds neither, it covers the nearer, so that no straight step leaks through a thin wall.
 * One too small for either rule covers the tile under its middle.
 */
export function coveredBy({ points, closed }: Outline, area: Area): Run[] {
  const { width, height } = area;
  const inArea = points.map(({ x, y }) => ({ x: x - area.x, y: y - area.y }));
  const runs: Run[] = [];
  const addRun = (y: number, start: number, end: number): void => {
    const run = { y, start: Math.max(0, start), end: Math.min(width, end) };
    if (y >= 0 && y < height && run.start < run.end) runs.push(run);
  };
  const addTile = (x: number, y: number): void => addRun(Math.floor(y), Math.floor(x), Math.floor(x) + 1);
  const centreFrom = (value: number): number => Math.ceil(value - 0.5);

  forEachSpan(inArea, closed, height, (y, start, end) => {
    if (centreFrom(start) === centreFrom(end)) addTile((start + end) / 2, y);
    else addRun(y, centreFrom(start), centreFrom(end));
  });
  const transposed = inArea.map(({ x, y }) => ({ x: y, y: x }));
  forEachSpan(transposed, closed, width, (x, start, end) => {
    if (centreFrom(start) === centreFrom(end)) addTile(x, (start + end) / 2);
  });
  const around = areaAround({ points, closed });
  if (runs.length === 0 && around.width <= 2 && around.height <= 2) {
    const sum = inArea.reduce((a, b) => ({ x: a.x + b.x, y: a.y + b.y }));
    addTile(sum.x / points.length, sum.y / points.length);
  }
  return merged(runs);
}

function merged(runs: Run[]): Run[] {
  const kept: Run[] = [];
  for (const run of runs.sort((a, b) => a.y - b.y || a.start - b.start)) {
    const last = kept.at(-1);
    if (last?.y === run.y && run.start <= last.end) last.end = Math.max(last.end, run.end);
    else kept.push(run);
  }
  return kept;
}

/** Visits each stretch of a row's centre line that is in a polygon, or each point where a line crosses it. */
function forEachSpan(
  points: Point[],
  closed: boolean,
  rows: number,
  visit: (row: number, start: number, end: number) => void,
): void {
  const crossings = new Map<number, number[]>();
  for (let index = closed ? 0 : 1; index < points.length; index++) {
    const [top, bottom] = [points[index], points.at(index - 1) as Point].sort((a, b) => a.y - b.y);
    for (let row = Math.max(0, Math.ceil(top.y - 0.5)); row < rows && row + 0.5 < bottom.y; row++) {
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
