// The one rule for ties. Among the cheapest ways take the shortest, and among those the one that ends on the first
// target in reading order. From there go back, at each cell in the first direction of directions.ts that keeps to such a
// way, with links last, until the first source that does. That is the first walk. It depends only on the grid and the
// query, so every engine can find it in its own way. heading.ts then takes out its needless turns.

import { type Job, QUANTUM } from '../base/job.js';
import { cached } from '../grid/view.js';
import { type Labels, labelsPerWorkspace } from '../search/memory/labels.js';
import type { Workspace } from '../search/memory/workspace.js';
import { type Filter, type GridSteps, listArrivals, opposite, type Way } from '../steps/steps.js';

/** What a walk back must know of the ways that it is to keep to. */
export interface BestWays {
  /** At most what the cheapest way to a cell costs, and just that on the best ways. */
  costTo(cell: number): number;
  /** How much more than the least a walk may cost. */
  readonly slack: number;
  /** Whether the walk may go on from a cell that it comes to after this length. */
  mayPass(cell: number, length: number): boolean;
  /** Whether it may end on a cell, having used up so much of the slack. */
  mayEnd(cell: number, excess: number): boolean;
}

const VISITED = 1;

const stacksOf = /* @__PURE__ */ cached((_: Workspace): number[][] => [[], []]);
const visitsOf = /* @__PURE__ */ labelsPerWorkspace();

/** Depth-first search for the first walk. A cell that led nowhere is not tried again. */
export class FirstWalk implements Filter {
  /** The cells so far, from the target back. Once it has ended, they are the walk or none. */
  readonly cells: number[] = [];
  /** At each of them, the slack that is used and the length that is walked. */
  private readonly excesses: number[];
  private readonly lengths: number[];
  private readonly visits: Labels;
  private readonly steps: GridSteps;
  private tried = 0;
  /** The most that a way to the cell before the present one can cost. */
  private highest = Infinity;

  /** `ends` are in reading order. With `unique`, it gives up where it has a choice. */
  constructor(
    workspace: Workspace,
    private readonly way: Way,
    private readonly ways: BestWays,
    private readonly ends: readonly number[],
    private readonly unique = false,
  ) {
    [this.excesses, this.lengths] = stacksOf(workspace);
    this.visits = visitsOf(workspace).clear();
    this.steps = workspace.steps(opposite(way));
  }

  /** Goes on for up to `work` cells. True once it has ended. */
  advance(work: number): boolean {
    const { cells, excesses, ways, ends } = this;
    for (let done = 0; done < work; done++) {
      const depth = cells.length - 1;
      if (depth < 0) {
        if (this.tried === ends.length) return true;
        const end = ends[this.tried++];
        if (!this.isVisited(end) && ways.mayPass(end, 0)) this.enter(end, 0, 0);
      } else if (ways.mayEnd(cells[depth], excesses[depth])) {
        return true;
      } else if (!this.goOn(depth)) {
        cells.length = this.unique ? 0 : depth;
      }
    }
    return false;
  }

  /** Takes the search to its end, and gives the walk from its source on, or null. */
  *finish(): Job<number[] | null> {
    while (!this.advance(2 * QUANTUM)) yield;
    return this.cells.length > 0 ? this.cells.reverse() : null;
  }

  wants(cell: number): boolean {
    return this.ways.costTo(cell) <= this.highest && !this.isVisited(cell);
  }

  /** Takes the first step back that keeps to the best ways. False if there is none. */
  private goOn(depth: number): boolean {
    const { steps, ways } = this;
    const cell = this.cells[depth];
    const here = ways.costTo(cell);
    this.highest = here + ways.slack;
    const count = listArrivals(steps, this.way, cell, this);
    for (let step = 0; step < count; step++) {
      const previous = steps.cells[step];
      // On the step by which a label was made, the bracket is exactly 0.
      const excess = this.excesses[depth] + (ways.costTo(previous) + steps.costs[step] - here);
      const length = this.lengths[depth] + steps.lengths[step];
      if (excess > ways.slack || !ways.mayPass(previous, length)) continue;
      // A second choice.
      if (this.cells.length > depth + 1) return false;
      this.enter(previous, excess, length);
      if (!this.unique) break;
    }
    return this.cells.length > depth + 1;
  }

  private enter(cell: number, excess: number, length: number): void {
    this.excesses[this.cells.length] = excess;
    this.lengths[this.cells.length] = length;
    this.cells.push(cell);
    this.visits.addMark(cell, VISITED);
  }

  private isVisited(cell: number): boolean {
    return this.visits.marks[this.visits.find(cell)] === VISITED;
  }
}
