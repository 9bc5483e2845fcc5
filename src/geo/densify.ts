import type { Convert } from './crs/projection.js';
import type { Position } from './types.js';

/** How to follow an edge, which is straight in its own system, through another. */
export interface Course {
  convert: Convert;
  /** Whether the converted x is a longitude. Each is then taken in the turn that is nearest to the one before. */
  longitudes: boolean;
  /** About how many degrees of the globe an edge covers, from its length as given and as converted. */
  degreesOf(given: number, converted: number): number;
  /** How far a chord may lie from the true curve through these converted positions. */
  toleranceAt(positions: Position[]): number;
}

/** An edge is cut in three no more often than this, since a change of datum may have steps in it. */
const DEEPEST = 14;

/** The line converted, with as many more vertices as it needs to keep its course. Null if any has no conversion. */
export function densify(line: readonly Position[], course: Course): Position[] | null {
  const { convert, longitudes, degreesOf, toleranceAt } = course;
  const converted = [convert(line[0])];
  const after = (before: Position, [x, y]: Position): Position => [
    longitudes ? x - 360 * Math.round((x - before[0]) / 360) : x,
    y,
  ];
  // Two trials, since one in the middle would miss a curve like an S.
  const follow = (from: Position, to: Position, target: Position, depth: number): boolean => {
    const start = converted[converted.length - 1];
    if (!isKnown(target)) return false;
    const length = distance(start, after(start, target));
    const degrees = degreesOf(distance(from, to), length);
    // An arc that turns through a small angle is nearer to its chord than its length times that angle.
    if (depth === DEEPEST || (degrees < 1 && (length * degrees * Math.PI) / 180 <= toleranceAt([start]))) {
      converted.push(after(start, target));
      return true;
    }
    const [third, twoThirds] = [between(from, to, 1 / 3), between(from, to, 2 / 3)];
    const first = after(start, convert(third));
    const second = after(first, convert(twoThirds));
    const end = after(second, target);
    const bulge = Math.max(distanceFromChord(first, start, end), distanceFromChord(second, start, end));
    if (bulge <= toleranceAt([start, first, second, end])) {
      converted.push(end);
      return true;
    }
    return (
      follow(from, third, first, depth + 1) &&
      follow(third, twoThirds, second, depth + 1) &&
      follow(twoThirds, to, target, depth + 1)
    );
  };
  if (!isKnown(converted[0])) return null;
  for (let end = 1; end < line.length; end++) {
    if (!follow(line[end - 1], line[end], convert(line[end]), 0)) return null;
  }
  return converted;
}

export function isKnown([x, y]: Position): boolean {
  return Number.isFinite(x + y);
}

export function distance(from: Position, to: Position): number {
  const [dx, dy] = [to[0] - from[0], to[1] - from[1]];
  return Math.sqrt(dx * dx + dy * dy);
}

export function between(from: Position, to: Position, share: number): Position {
  return [from[0] + share * (to[0] - from[0]), from[1] + share * (to[1] - from[1])];
}

export function distanceFromChord(position: Position, start: Position, end: Position): number {
  const share = nearestShare(position, start, end);
  const dx = start[0] + share * (end[0] - start[0]) - position[0];
  const dy = start[1] + share * (end[1] - start[1]) - position[1];
  return Math.sqrt(dx * dx + dy * dy);
}

/** How far along a chord, from 0 to 1, it is nearest to a position. */
export function nearestShare(position: Position, start: Position, end: Position): number {
  const dx = end[0] - start[0];
  const dy = end[1] - start[1];
  const share = ((position[0] - start[0]) * dx + (position[1] - start[1]) * dy) / (dx * dx + dy * dy || 1);
  return Math.max(0, Math.min(1, share));
}
