import { IN_PAGE, PAGE_BITS } from '../../../grid/codes.js';
import type { Shape } from '../../../grid/shape.js';
import type { View } from '../../../grid/view.js';
import type { Heuristic } from '../../search.js';

export const LANDMARKS = 8;
/** Potentials are 32-bit floats. Any cap keeps them true. */
export const LARGEST = 3e38;
const ROUNDING = 2 ** -22;

/** Where the potentials of a cell begin, in an array of those of every page. */
export function firstPotential({ pageLength }: Shape, cell: number): number {
  return LANDMARKS * ((cell >> PAGE_BITS) * pageLength + (cell & IN_PAGE));
}

/** Twice what storing may have moved two potentials of up to this much. */
export function roundingOf(potential: number): number {
  return ROUNDING * potential + 1e-44;
}

/**
 * The most that any landmark says of the cost to some targets: how far its potential has yet to rise or, where every
 * step can be taken back for the same travel, to fall.
 */
export class LandmarkBound implements Heuristic {
  /** The share of the bound at the first source that slack has taken. */
  readonly slackShare: number;
  /** By landmark, less and plus the slack: the lowest potential of any target, and the highest before its toll. */
  private readonly lowest = new Float64Array(LANDMARKS).fill(-Infinity);
  private readonly highest = new Float64Array(LANDMARKS).fill(Infinity);
  /** The landmark that last said most. Nearby it is likely to again, so it is asked first. */
  private leader = 0;

  constructor(
    private readonly view: View,
    private readonly potentials: Float32Array,
    slack: Float64Array,
    reversible: boolean,
    sources: readonly number[],
    targets: readonly number[],
  ) {
    for (let landmark = 0; landmark < LANDMARKS; landmark++) {
      const potentialOf = (cell: number): number => potentials[firstPotential(view.shape, cell) + landmark];
      // All that can be reached from a cell with a potential has one too.
      if (sources.some((cell) => Number.isNaN(potentialOf(cell)))) continue;
      let lowest = Infinity;
      let highest = -Infinity;
      for (const cell of targets) {
        const potential = potentialOf(cell);
        if (Number.isNaN(potential)) continue;
        lowest = Math.min(lowest, potential - roundingOf(potential));
        highest = Math.max(highest, potential + roundingOf(potential) - view.toll(cell));
      }
      this.lowest[landmark] = lowest;
      if (reversible) this.highest[landmark] = highest;
    }
    const withoutSlack = this.at(sources[0]);
    slack.forEach((amount, landmark) => {
      this.lowest[landmark] -= amount;
      this.highest[landmark] += amount;
    });
    this.slackShare = 1 - this.at(sources[0]) / withoutSlack;
  }

  at(cell: number, enough = Infinity): number {
    const { view, potentials, lowest, highest } = this;
    const first = firstPotential(view.shape, cell);
    // The way back would pay this cell's toll.
    const toll = view.census.tolled > 0 ? view.toll(cell) : 0;
    let most = 0;
    for (let rank = 0, landmark = this.leader; rank < LANDMARKS && most < enough; rank++) {
      const potential = potentials[first + landmark];
      const rise = lowest[landmark] - potential;
      const fall = (potential - highest[landmark]) * (1 - ROUNDING) - toll;
      // A NaN is never greater.
      if (rise > most || fall > most) {
        most = Math.max(rise, fall);
        this.leader = landmark;
      }
      landmark = (landmark + 1) % LANDMARKS;
    }
    return most;
  }
}
