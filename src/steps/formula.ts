// What a step costs, and when it is barred. Only the fast engines repeat any of this, and tests hold them to it.
//
//   step(a, b) = toll[b] + length(a, b) * friction(a, b) * slope(rise(a, b) / length(a, b))
import { LINK_END, OWN_FRICTION } from '../grid/codes.js';
import {
  CROSSED_DIAGONAL,
  CROSSED_STRAIGHT,
  DX,
  DY,
  EAST,
  FIRST_DIAGONAL,
  FIRST_KNIGHT,
  NORTH,
  SOUTH,
  WEST,
} from '../grid/directions.js';
import type { View } from '../grid/view.js';
import { slopeFactor } from './slopes.js';

/** What friction costs over a step on level ground, at the mean of its two cells. */
export function meanTravel(length: number, from: number, to: number): number {
  return (length / 2) * (from + to);
}

/** Whether a cell with this code is open and has no toll. Every corner rule allows a diagonal between two such. */
export function isFloor(code: number): boolean {
  return (code & ~OWN_FRICTION) === 0;
}

/**
 * All that the step from `from` to its neighbour `to` costs but the toll of `to`, or Infinity if it is barred.
 * Both must be open. `length` is the same both ways.
 */
export function travelOf(view: View, from: number, to: number, direction: number, length: number): number {
  const { shape } = view;
  const linked = view.linkCost(from, to);
  if (linked !== undefined) return linked;
  let travel: number;
  // The height halfway along a knight's step.
  let middle = Number.NaN;
  if (direction >= FIRST_KNIGHT) {
    const first = shape.neighbour(from, CROSSED_STRAIGHT[direction - FIRST_KNIGHT]);
    const second = shape.neighbour(from, CROSSED_DIAGONAL[direction - FIRST_KNIGHT]);
    if (!isFloor(view.code(first) | view.code(second))) return Infinity;
    if (view.hasLinks && (view.mark(first) | view.mark(second)) >= LINK_END) return Infinity;
    const ends = view.friction(from) + view.friction(to);
    travel = (length / 4) * (ends + (view.friction(first) + view.friction(second)));
    if (shape.rules.maxGrade !== undefined) middle = (view.elevation(first) + view.elevation(second)) / 2;
  } else if (direction >= FIRST_DIAGONAL && shape.moves !== 6 && !clearsCorner(view, from, to, direction)) {
    return Infinity;
  } else if (shape.rules.charge === 'entered') {
    travel = length * view.friction(to);
  } else {
    travel = meanTravel(length, view.friction(from), view.friction(to));
  }
  const { slope, maxGrade, levelKind } = shape.rules;
  if (slope === undefined) return travel;
  const level = levelKind !== undefined && view.kind(from) === levelKind && view.kind(to) === levelKind;
  const start = view.elevation(from);
  const end = view.elevation(to);
  if (maxGrade !== undefined && !level) {
    const rise =
      direction < FIRST_KNIGHT
        ? Math.abs(end - start)
        : 2 * Math.max(Math.abs(middle - start), Math.abs(end - middle));
    if (rise / length > maxGrade) return Infinity;
  }
  const factor = slopeFactor(view, level ? 0 : (end - start) / length);
  // An infinite factor bars the step even over free floor.
  return factor === Infinity || travel === Infinity ? Infinity : travel * factor;
}

/** The corner rule, for a diagonal step. */
export function clearsCorner(view: View, from: number, to: number, direction: number): boolean {
  const { shape } = view;
  if (shape.corners === 'squeeze') return true;
  const across = tollBeside(view, from, shape.neighbour(from, DX[direction] > 0 ? EAST : WEST), to);
  const down = tollBeside(view, from, shape.neighbour(from, DY[direction] > 0 ? SOUTH : NORTH), to);
  if (shape.corners === 'avoid') return across === 0 && down === 0;
  return Math.min(across, down) <= Math.max(view.toll(from), view.toll(to));
}

/** The toll of a cell beside a diagonal. It counts as solid where a link replaces a step of the way round by it. */
function tollBeside(view: View, from: number, side: number, to: number): number {
  const linked = (view.linkCost(from, side) ?? view.linkCost(side, to)) !== undefined;
  return linked || !view.isOpen(side) ? Infinity : view.toll(side);
}
