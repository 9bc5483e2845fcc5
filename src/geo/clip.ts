// Clipping to a box, one side at a time, after Sutherland and Hodgman (1974). Where a polygon falls into parts, theirs
// stay joined by edges of no width, which would be burnt as barriers. So the cut ends are joined in pairs instead.
import type { Figure, Position } from './types.js';

export interface Box {
  west: number;
  south: number;
  east: number;
  north: number;
}

/** The positions whose coordinate on `axis` is at `limit`, or beyond it in the direction of `sign`. */
type HalfPlane = [axis: 0 | 1, limit: number, sign: 1 | -1];

export function boxOf(lines: readonly (readonly Position[])[]): Box {
  const box = { west: Infinity, south: Infinity, east: -Infinity, north: -Infinity };
  for (const line of lines) {
    for (const [x, y] of line) {
      box.west = Math.min(box.west, x);
      box.east = Math.max(box.east, x);
      box.south = Math.min(box.south, y);
      box.north = Math.max(box.north, y);
    }
  }
  return box;
}

export function padded({ west, south, east, north }: Box, across: number, up: number): Box {
  return { west: west - across, south: south - up, east: east + across, north: north + up };
}

/** How far apart two boxes are, along the axis where that is more. 0 or less if they meet. */
export function gapBetween(first: Box, second: Box): number {
  return Math.max(
    first.west - second.east,
    second.west - first.east,
    first.south - second.north,
    second.south - first.north,
  );
}

/** The part of a figure that is in the box, which may have no lines. */
export function clip({ filled, lines }: Figure, box: Box): Figure {
  const own = boxOf(lines);
  if (gapBetween(own, box) > 0) return { filled, lines: [] };
  const cut = filled ? cutRings : cutLines;
  let kept = lines;
  if (own.west < box.west) kept = cut(kept, [0, box.west, 1]);
  if (own.east > box.east) kept = cut(kept, [0, box.east, -1]);
  if (own.south < box.south) kept = cut(kept, [1, box.south, 1]);
  if (own.north > box.north) kept = cut(kept, [1, box.north, -1]);
  return { filled, lines: kept };
}

function holds([axis, limit, sign]: HalfPlane, position: Position): boolean {
  return sign * (position[axis] - limit) >= 0;
}

/** The stretches of the lines that are in the half-plane. */
function cutLines(lines: Position[][], half: HalfPlane): Position[][] {
  const stretches: Position[][] = [];
  for (const line of lines) {
    let wasIn = false;
    line.forEach((position, index) => {
      const isIn = holds(half, position);
      if (isIn && !wasIn) stretches.push([]);
      const stretch = stretches[stretches.length - 1];
      if (index > 0 && isIn !== wasIn) stretch.push(crossing(line[index - 1], position, half));
      if (isIn) stretch.push(position);
      wasIn = isIn;
    });
  }
  return stretches;
}

function crossing(from: Position, to: Position, [axis, limit]: HalfPlane): Position {
  const share = (limit - from[axis]) / (to[axis] - from[axis]);
  const along = from[1 - axis] + share * (to[1 - axis] - from[1 - axis]);
  return axis === 0 ? [limit, along] : [along, limit];
}

function cutRings(rings: Position[][], half: HalfPlane): Position[][] {
  const whole: Position[][] = [];
  const opened: Position[][] = [];
  for (const ring of rings) {
    // Opened at a vertex that is cut away, a ring gives stretches that all start and end on the cut.
    const start = ring.findIndex((position) => !holds(half, position));
    if (start < 0) whole.push(ring);
    else opened.push(ring.slice(start).concat(ring.slice(0, start + 1)));
  }
  return whole.concat(joined(cutLines(opened, half), 1 - half[0]));
}

/** Along the cut, the inside lies between the first end and the second, the third and the fourth, and so on. */
function joined(stretches: Position[][], axis: number): Position[][] {
  // Stretch n has the ends 2n and 2n + 1.
  const places = stretches.flatMap((stretch) => [stretch[0][axis], stretch[stretch.length - 1][axis]]);
  const order = places.map((_, end) => end).sort((a, b) => places[a] - places[b]);
  const partners = new Int32Array(order.length);
  order.forEach((end, rank) => {
    partners[end] = order[rank ^ 1];
  });
  const used = new Uint8Array(stretches.length);
  const rings: Position[][] = [];
  for (let first = 0; first < stretches.length; first++) {
    const parts: Position[][] = [];
    for (let end = 2 * first; used[end >> 1] === 0; end = partners[end ^ 1]) {
      used[end >> 1] = 1;
      parts.push(end % 2 === 0 ? stretches[end >> 1] : stretches[end >> 1].reverse());
    }
    if (parts.length > 0) rings.push(parts.flat());
  }
  return rings;
}
