// A* with landmarks (Goldberg and Harrelson 2005). A cell's potential is its cost from a landmark. No step climbs by
// more than it costs, so no way from one cell to another costs less than the potential rises between them.
//
// An edit that makes a step cheaper can break that. The potentials are left as they are, and what each such step climbs
// too much is taken off every bound, as slack. No cheapest way leaves a cell twice, so that is enough.

import type { Job } from '../../../base/job.js';
import { forEachChange } from '../../../grid/changes.js';
import type { View } from '../../../grid/view.js';
import { stepsAreReversible } from '../../../steps/traits.js';
import { Workspace } from '../../memory/workspace.js';
import { firstPotential, LANDMARKS, LARGEST, LandmarkBound, roundingOf } from './bound.js';

export class Landmarks {
  /** Counts the times that a cell without a potential was given one. */
  private extensions = 0;
  private readonly slack = new Float64Array(LANDMARKS);
  /** How much of that is on account of each cell. It only grows, so going back to an older snapshot adds little. */
  private readonly charges = new Map<number, number[]>();
  /** The cells of `seen` whose steps the slack may not cover yet. */
  private readonly unreviewed = new Set<number>();
  private reviewsPerPause = 16;
  private readonly workspace: Workspace;
  /** Past this many changes it is quicker to start again. */
  private readonly most: number;

  /** `potentials` are those of the snapshot `seen`, with NaN where a cell could not be reached. */
  constructor(
    seen: View,
    private readonly potentials: Float32Array,
  ) {
    this.most = Math.max(4096, seen.shape.size / 256);
    this.workspace = new Workspace(seen);
  }

  /** The view that it has last followed. */
  private get seen(): View {
    return this.workspace.view;
  }

  /** Makes its bounds hold for a snapshot. False if that would take too long, and it is then of no more use. */
  *follow(view: View): Job<boolean> {
    const { unreviewed, most } = this;
    for (;;) {
      // Another trip may have had it follow its own view during a pause.
      if (!forEachChange(this.seen, view, most, (cell) => unreviewed.add(cell))) return false;
      this.workspace.view = view;
      let reviewed = 0;
      for (const cell of unreviewed) {
        if (unreviewed.size > most || this.charges.size + this.extensions > 4 * most) return false;
        unreviewed.delete(cell);
        this.reviewAround(cell);
        // Trips on snapshots that differ undo each other's work at each pause, so the pauses grow apart.
        if (++reviewed >= this.reviewsPerPause) break;
      }
      if (unreviewed.size === 0) return true;
      yield;
      this.reviewsPerPause = this.seen === view ? 16 : 2 * this.reviewsPerPause;
    }
  }

  /** To be asked right after `follow`. The bound then holds for that view, whatever is followed later. */
  between(sources: readonly number[], targets: readonly number[]): LandmarkBound {
    const { seen, potentials, slack } = this;
    return new LandmarkBound(seen, potentials, slack, stepsAreReversible(seen), sources, targets);
  }

  private reviewAround(cell: number): void {
    const { seen } = this;
    const { shape } = seen;
    // A cell that has become solid only takes steps away. Any other may change those that pass it, too.
    if (!seen.isOpen(cell)) return;
    for (let down = -shape.reach; down <= shape.reach; down++) {
      for (let across = -shape.reach; across <= shape.reach; across++)
        this.review(shape.cellRound(shape.x(cell) + across, shape.y(cell) + down, cell));
    }
    for (const from of [cell - shape.floorSize, cell + shape.floorSize])
      if (shape.holds(from)) this.review(from);
    for (const from of seen.linksInto(cell)?.keys() ?? []) this.review(from);
  }

  /** Charges a cell with the most that a step from it climbs too much. */
  private review(cell: number): void {
    const { potentials, slack } = this;
    if (!this.seen.isOpen(cell)) return;
    const steps = this.workspace.steps('forwards');
    const count = steps.list(cell);
    const { shape } = this.seen;
    const charge = this.charges.get(cell) ?? new Array<number>(LANDMARKS).fill(0);
    this.charges.set(cell, charge);
    for (let landmark = 0; landmark < LANDMARKS; landmark++) {
      const here = potentials[firstPotential(shape, cell) + landmark];
      if (Number.isNaN(here)) continue;
      // Stored potentials are rounded, and a way may enter and leave the reviewed cells here.
      let excess = roundingOf(here);
      for (let step = 0; step < count; step++) {
        const at = firstPotential(shape, steps.cells[step]) + landmark;
        if (Number.isNaN(potentials[at])) this.extend(steps.cells[step], landmark);
        const climb = potentials[at] - here - steps.costs[step];
        excess = Math.max(excess, climb + roundingOf(Math.max(here, potentials[at])));
      }
      if (excess <= charge[landmark]) continue;
      slack[landmark] += excess - charge[landmark];
      charge[landmark] = excess;
    }
  }

  /** Gives a cell that has come within reach the highest potential that the steps into it allow. */
  private extend(cell: number, landmark: number): void {
    const { potentials } = this;
    const steps = this.workspace.steps('backwards');
    let least = LARGEST;
    for (let step = steps.list(cell) - 1; step >= 0; step--) {
      const potential =
        potentials[firstPotential(this.seen.shape, steps.cells[step]) + landmark] + steps.costs[step];
      if (potential < least) least = potential;
    }
    potentials[firstPotential(this.seen.shape, cell) + landmark] = least;
    this.extensions++;
    this.unreviewed.add(cell);
  }
}
