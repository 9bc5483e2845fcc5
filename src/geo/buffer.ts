import type { CellSize } from '../grid/types.js';
import { SNAP } from './frame.js';
import { firstCentre, type Run, segmentsOf } from './rasterise.js';
import type { Figure, Frame, Position } from './types.js';

/** The width and the height of the cells in a row. Beyond the raster, they are those of its nearest row. */
export function cellSidesIn({ height }: Frame, size: CellSize, y: number): Position {
  if (typeof size === 'number') return [size, size];
  const row = Math.max(0, Math.min(height - 1, Math.floor(y)));
  return [
    typeof size.x === 'number' ? size.x : size.x[row],
    typeof size.y === 'number' ? size.y : size.y[row],
  ];
}

/** The cells whose centres are within `distance` of a figure's lines or rings. The runs may overlap. */
export function runsNear(frame: Frame, size: CellSize, figure: Figure, distance: number): Run[] {
  const runs: Run[] = [];
  // One segment's run mostly overlaps that of the one before, and is joined to it at once.
  const latest = new Map<number, Run>();
  for (const [from, to] of segmentsOf(figure)) {
    const reach =
      1 + distance / Math.min(cellSidesIn(frame, size, from[1])[1], cellSidesIn(frame, size, to[1])[1]);
    const bottom = firstCentre(Math.max(from[1], to[1]) + reach, frame.height);
    for (let y = firstCentre(Math.min(from[1], to[1]) - reach, frame.height); y < bottom; y++) {
      const [across, down] = cellSidesIn(frame, size, y);
      const fromRow = ([column, row]: Position): Position => [column * across, (row - y - 0.5) * down];
      const [west, east] = spanNear(fromRow(from), fromRow(to), distance + SNAP * down);
      const [left, right] = [
        firstCentre(west / across, frame.width),
        firstCentre(east / across + 2 * SNAP, frame.width),
      ];
      if (left >= right) continue;
      const last = latest.get(y);
      if (last !== undefined && left <= last[2] && right >= last[1]) {
        last[1] = Math.min(last[1], left);
        last[2] = Math.max(last[2], right);
      } else {
        runs.push([y, left, right]);
        latest.set(y, runs[runs.length - 1]);
      }
    }
  }
  return runs;
}

/** The stretch of the x axis within `distance` of a segment. It ends on a circle round an end, or on a line alongside. */
function spanNear(from: Position, to: Position, distance: number): [west: number, east: number] {
  const xs: number[] = [];
  for (const [x, y] of [from, to]) {
    const half = Math.sqrt(distance * distance - y * y);
    if (half >= 0) xs.push(x - half, x + half);
  }
  const [dx, dy] = [to[0] - from[0], to[1] - from[1]];
  const length = Math.sqrt(dx * dx + dy * dy);
  for (const side of [distance / length, -distance / length]) {
    const share = -(from[1] + side * dx) / dy;
    if (share >= 0 && share <= 1) xs.push(from[0] - side * dy + share * dx);
  }
  return [Math.min(...xs), Math.max(...xs)];
}
