import { InputError } from '../base/checks.js';
import { rounding } from '../base/ties.js';
import type { View } from '../grid/view.js';
import { GridSteps, type Way } from '../steps/steps.js';
import { type Line, lineBetween } from './line.js';

/** The most rounds of pulling. Each at least halves the corners on open ground. */
const ROUNDS = 40;

/** A corner of the pulled path: where on the walk it is, and the line that leads to it. */
interface Corner extends Line {
  rank: number;
}

/**
 * String pulling: drops each corner of a walk whose neighbours a line joins for no more, and slides the others along
 * the walk to where their two lines cost least, until nothing gains. O(n log n) a round, for n cells.
 */
export function pull(view: View, cells: readonly number[], way: Way): Line & { cells: number[] } {
  const walk = new Walk(view, cells, way);
  let corners = walk.steps;
  for (let round = 0; round < ROUNDS; round++) {
    const count = corners.length;
    corners = walk.dropCorners(corners);
    // Sliding pays only once the lines are long.
    if (corners.length === count && !walk.slideCorners(corners)) break;
  }
  return {
    cells: corners.map(({ rank }) => cells[rank]),
    travel: corners.reduce((sum, { travel }) => sum + travel, 0),
    length: corners.reduce((sum, { length }) => sum + length, 0),
  };
}

class Walk {
  /** Every cell as a corner. */
  readonly steps: Corner[];
  /** The cells that have a toll, after the first; and for each cell, how many of those there are up to it. */
  private readonly doors: number[] = [];
  private readonly doorsUpTo: number[] = [0];
  /** And how many changes of floor. A line stands for none. */
  private readonly climbsUpTo: number[] = [0];

  constructor(
    private readonly view: View,
    private readonly cells: readonly number[],
    way: Way,
  ) {
    const steps = new GridSteps(view, way);
    this.steps = [{ rank: 0, travel: 0, length: 0 }];
    for (let rank = 1; rank < cells.length; rank++) {
      const step = view.isOpen(cells[rank - 1]) ? steps.find(cells[rank - 1], cells[rank]) : -1;
      if (step < 0) {
        const [from, to] = [rank - 1, rank].map((end) => view.shape.where(cells[end]));
        throw new InputError(
          `the route has no step from ${from} to ${to} on this grid; find it again after an edit`,
        );
      }
      this.steps.push({ rank, travel: steps.travels[step], length: steps.lengths[step] });
      if (view.toll(cells[rank]) > 0) this.doors.push(cells[rank]);
      this.doorsUpTo.push(this.doors.length);
      this.climbsUpTo.push(
        this.climbsUpTo[rank - 1] + Math.abs(view.shape.z(cells[rank]) - view.shape.z(cells[rank - 1])),
      );
    }
  }

  /** From each corner that stays, it tries those 2, 4, 8 and so on ahead, and goes to the furthest that will do. */
  dropCorners(corners: readonly Corner[]): Corner[] {
    const travelUpTo = [0];
    for (const { travel } of corners.slice(1)) travelUpTo.push(travelUpTo[travelUpTo.length - 1] + travel);
    const last = corners.length - 1;
    const kept = [corners[0]];
    for (let from = 0; from < last; ) {
      let best = { index: from + 1, corner: corners[from + 1] };
      for (let span = 2, misses = 0; from + span / 2 < last && misses < 3; span *= 2) {
        const index = Math.min(from + span, last);
        const line = this.line(corners[from].rank, corners[index].rank);
        const allowed = travelUpTo[index] - travelUpTo[from];
        if (line !== null && line.travel <= allowed + rounding(allowed)) best = { index, corner: line };
        else misses++;
      }
      kept.push(best.corner);
      from = best.index;
    }
    return kept;
  }

  /** In place. Returns whether any moved. */
  slideCorners(corners: Corner[]): boolean {
    let moved = false;
    for (let index = 1; index < corners.length - 1; index++) {
      const before = corners[index - 1].rank;
      const after = corners[index + 1].rank;
      for (let stride = (after - before) >> 1; stride > 0; stride >>= 1) {
        for (const rank of [corners[index].rank - stride, corners[index].rank + stride]) {
          const first = rank > before && rank < after ? this.line(before, rank) : null;
          const second = first && this.line(rank, after);
          if (!first || !second || !isBetter([first, second], corners.slice(index, index + 2))) continue;
          corners.splice(index, 2, first, second);
          moved = true;
        }
      }
    }
    return moved;
  }

  private line(from: number, to: number): Corner | null {
    if (to === from + 1) return this.steps[to];
    if (this.climbsUpTo[from] !== this.climbsUpTo[to]) return null;
    const doors = this.doors.slice(this.doorsUpTo[from], this.doorsUpTo[to]);
    const line = lineBetween(this.view, this.cells[from], this.cells[to], doors);
    return line && { rank: to, travel: line.travel, length: line.length };
  }
}

/** Less travel or, over free floor, less length. */
function isBetter([a, b]: Line[], [c, d]: Line[]): boolean {
  const travel = c.travel + d.travel;
  const length = c.length + d.length;
  if (a.travel + b.travel < travel - rounding(travel)) return true;
  return a.travel + b.travel <= travel && a.length + b.length < length - rounding(length);
}
