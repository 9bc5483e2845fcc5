// A* with landmarks (Goldberg and Harrelson 2005). A cell's potential is its cost from a landmark. No step climbs by
// more than it costs, so no way from one cell to another costs less than the potential rises between them.
//
// An edit that makes a step cheaper can break that. The potentials are left as they are, and what each such step climbs
// too much is taken off every bound, as slack. No cheapest way leaves a cell twice, so that is enough.
import { Backlog } from '../../grid/backlog.js';
import type { Board } from '../../grid/board.js';
import type { Moment } from '../../grid/history.js';
import { StepsByWay } from '../../steps/steps.js';
import { stepsAreReversible } from '../../steps/traits.js';
import { LANDMARKS, LARGEST, LandmarkBound, roundingOf } from './bound.js';

export class Landmarks {
  /** Counts the times that a cell without a potential was given one. */
  extensions = 0;
  private readonly slack = new Float64Array(LANDMARKS);
  /** How much of that is on account of each cell. It only grows, so it holds for every state that the board has been in. */
  private readonly charges = new Map<number, number[]>();
  private readonly edited: Backlog;
  private readonly steps: StepsByWay;
  private readonly most: number;

  /**
   * `potentials` has `LANDMARKS` for each cell, in strips, of the board as it was at the moment `since` of its ground.
   * One is NaN where the cell could not be reached.
   */
  constructor(
    private readonly board: Board,
    private readonly potentials: Float32Array,
    since: Moment,
  ) {
    this.most = Math.max(4096, board.shape.size / 256);
    this.edited = new Backlog(board, this.most);
    this.steps = new StepsByWay(board);
    for (let edit = since.next; edit !== null && !this.edited.overflowed; edit = edit.next) {
      const { old } = edit;
      const cells = 'cost' in old ? [old.from, old.to] : (board.footprints?.over(old.cell) ?? [old.cell]);
      for (const cell of cells) this.edited.add(cell);
    }
  }

  close(): void {
    this.edited.close();
  }

  /** Whether there have been too many edits to follow. */
  get isSpent(): boolean {
    return this.edited.overflowed || this.charges.size + this.extensions > 4 * this.most;
  }

  /** Follows up to `edits` edits. True once its bounds hold for the board as it is. */
  catchUp(edits: number): boolean {
    const { board, edited } = this;
    const { shape, links } = board;
    for (let done = 0; done < edits && !edited.isEmpty; done++) {
      const cell = edited.take();
      // A cell that has become solid only takes steps away. Any other may change those that pass it, too.
      if (!board.isOpen(cell)) continue;
      const { x, y } = shape.point(cell);
      for (let down = -shape.reach; down <= shape.reach; down++) {
        for (let across = -shape.reach; across <= shape.reach; across++)
          this.review(shape.cellRound(x + across, y + down));
      }
      for (const from of links.entering.get(cell)?.keys() ?? []) this.review(from);
    }
    return edited.isEmpty && !edited.overflowed;
  }

  between(sources: readonly number[], targets: readonly number[]): LandmarkBound | undefined {
    if (sources.length === 0 || targets.length === 0) return undefined;
    const { board, potentials, slack } = this;
    return new LandmarkBound(board, potentials, slack, stepsAreReversible(board), sources, targets);
  }

  /** Charges a cell with the most that a step from it climbs too much. */
  private review(cell: number): void {
    const { potentials, slack } = this;
    if (!this.board.isOpen(cell)) return;
    const steps = this.steps.going('forwards');
    const count = steps.list(cell);
    const index = this.board.shape.strips.indexOf(cell);
    const charge = this.charges.get(cell) ?? new Array<number>(LANDMARKS).fill(0);
    this.charges.set(cell, charge);
    for (let landmark = 0; landmark < LANDMARKS; landmark++) {
      const here = potentials[LANDMARKS * index + landmark];
      if (Number.isNaN(here)) continue;
      // Stored potentials are rounded, and a way may enter and leave the reviewed cells here.
      let excess = roundingOf(here);
      for (let step = 0; step < count; step++) {
        const at = LANDMARKS * steps.indices[step] + landmark;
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
    const steps = this.steps.going('backwards');
    let least = LARGEST;
    for (let step = steps.list(cell) - 1; step >= 0; step--) {
      const potential = potentials[LANDMARKS * steps.indices[step] + landmark] + steps.costs[step];
      if (potential < least) least = potential;
    }
    potentials[LANDMARKS * this.board.shape.strips.indexOf(cell) + landmark] = least;
    this.extensions++;
    this.edited.add(cell);
  }
}
