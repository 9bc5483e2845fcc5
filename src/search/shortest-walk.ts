import { inSlices, type Job, QUANTUM } from '../base/job.js';
import { rounding, tieLimit } from '../base/ties.js';
import type { Board } from '../grid/board.js';
import { freeSources } from '../grid/places.js';
import { WalkingDistance } from '../steps/distance.js';
import type { GridSteps, Sieve, Steps, Way } from '../steps/steps.js';
import { leastRate, sumsAreExact } from '../steps/traits.js';
import { BestFirst } from './best-first.js';
import { Heuristic } from './heuristic.js';
import type { Labels } from './memory/labels.js';
import { labelsPerWorkspace } from './memory/shared-labels.js';
import type { Workspace } from './memory/workspace.js';
import { bucketsOf } from './queues/buckets.js';
import type { Query } from './search.js';

const lengthsOf = /* @__PURE__ */ labelsPerWorkspace();

/**
 * Among the ways that cost `least`, one of least length. It is A* by length, back from the targets, over only
 * the steps that lie on a cheapest way. `labels` must be final on all such ways, wherever they are below `least`.
 */
export function* shortestWalk(
  workspace: Workspace,
  labels: Labels,
  query: Query,
  least: number,
): Job<number[]> {
  const budget = tieLimit(least, sumsAreExact(workspace.board));
  // One step may use up the whole margin of a tie. Where several do, they are allowed less each.
  for (let slack = budget - least; ; slack = slack > rounding(least) / 64 ? slack / 16 : 0) {
    const steps = new TightSteps(workspace, query.way, labels, least, slack);
    const { path, cost } = yield* walkOver(workspace, steps, query);
    if (cost <= budget || slack === 0) return path;
  }
}

function* walkOver(
  workspace: Workspace,
  steps: TightSteps,
  query: Query,
): Job<{ path: number[]; cost: number }> {
  const { board } = workspace;
  const forwards = workspace.steps.going(query.way);
  const { shape } = board;
  const starts = new Map<number, number>();
  query.sources.cells.forEach((cell, index) => {
    if (steps.keepsUp(query.sources.costs[index], cell)) starts.set(cell, query.sources.costs[index]);
  });
  // Free floor can lead on to a target that the search has not come to.
  const ends = leastRate(board) > 0 ? query.targets.filter((cell) => steps.isInReach(cell)) : query.targets;
  const targets = [...starts.keys()];
  yield* lengthsOf(workspace).clearMost();
  const lengths = lengthsOf(workspace).clear();
  const queue = bucketsOf(workspace).reset(Math.min(shape.leastWidth, shape.leastHeight) / 8, true);
  const search = new BestFirst(
    steps,
    new Heuristic(new WalkingDistance(board, targets), 1),
    lengths,
    queue,
    Infinity,
  );
  search.begin({ sources: freeSources(ends), targets });
  while (!search.advance(QUANTUM)) yield;

  const path = yield* lengths.wayBack(search.arrival);
  let cost = starts.get(search.arrival) as number;
  yield* inSlices(path.length - 1, 2 * QUANTUM, (from, to) => {
    for (let index = from; index < to; index++)
      cost += forwards.costs[forwards.find(path[index], path[index + 1])];
  });
  return { path, cost };
}

/** The steps into a cell that add no more than `slack` to its least cost. Each costs its length. */
class TightSteps implements Steps, Sieve {
  readonly cells: Int32Array;
  readonly indices: Int32Array;
  readonly slots: Uint8Array;
  readonly costs: Float64Array;

  private readonly board: Board;
  private readonly all: GridSteps;
  /** While it lists a cell's steps: the most that a way into it may cost, and the search's own sieve. */
  private highest = Infinity;
  private sieve: Sieve | undefined;

  /** It shares the buffer of the board's steps, and drops the others from it. */
  constructor(
    workspace: Workspace,
    private readonly way: Way,
    private readonly labels: Labels,
    private readonly least: number,
    private readonly slack: number,
  ) {
    const all = workspace.steps.going(way === 'both' ? way : 'backwards');
    this.board = workspace.board;
    this.all = all;
    this.cells = all.cells;
    this.indices = all.indices;
    this.slots = all.slots;
    this.costs = all.costs;
  }

  list(cell: number, sieve?: Sieve): number {
    const { all, cells, indices, slots, costs, labels, least } = this;
    const highest = this.costOf(cell) + this.slack;
    this.highest = highest;
    this.sieve = sieve;
    const count = all.list(cell, this);
    const toll = this.board.toll(cell);
    let kept = 0;
    for (let step = 0; step < count; step++) {
      // Steps that go both ways are listed as they leave the cell.
      const cost = this.way === 'both' ? toll + all.travels[step] : costs[step];
      if (Math.min(labels.atIndex(indices[step]), least) + cost > highest) continue;
      cells[kept] = cells[step];
      indices[kept] = indices[step];
      slots[kept] = slots[step];
      costs[kept] = all.lengths[step];
      kept++;
    }
    return kept;
  }

  wants(index: number, cell: number): boolean {
    if (Math.min(this.labels.atIndex(index), this.least) > this.highest) return false;
    return this.sieve === undefined || this.sieve.wants(index, cell);
  }

  /** Whether arriving on `cell` at `cost` is as good as any other way there. */
  keepsUp(cost: number, cell: number): boolean {
    return cost <= this.costOf(cell) + this.slack;
  }

  isInReach(cell: number): boolean {
    return this.labels.at(cell) <= this.least + this.slack;
  }

  /** A cell that the search has not settled costs `least` at best, so only a free step can lead on from it. */
  private costOf(cell: number): number {
    return Math.min(this.labels.at(cell), this.least);
  }
}
