import { type Job, QUANTUM } from '../../../base/job.js';
import { rounding } from '../../../base/ties.js';
import { PAGE_BITS } from '../../../grid/codes.js';
import { inReadingOrder } from '../../../grid/places.js';
import { cached } from '../../../grid/view.js';
import type { GridSteps, Steps } from '../../../steps/steps.js';
import { heuristicFor } from '../../heuristics/choose.js';
import { Labels, labelsOf } from '../../memory/labels.js';
import type { Workspace } from '../../memory/workspace.js';
import { bucketsFor } from '../../queues/buckets.js';
import { Heap } from '../../queues/heap.js';
import type { Query, Search } from '../../search.js';
import { BestFirst } from '../best-first.js';
import type { EngineEntry } from '../choose.js';
import type { Turns } from './turns.js';

/** A share of a cost that is well beyond any tie. */
const TIES = 1e-8;

const statesOf = /* @__PURE__ */ cached(({ view: { shape } }: Workspace) => {
  const pages = shape.pages * (shape.directions + 2);
  return new Labels({ pages, tableLength: pages, pageLength: 1 << PAGE_BITS });
});

/**
 * A* over states, each numbered `headings * cell + heading`. It is also their steps. The workspace's labels get the least
 * cost of each cell, and a state that costs more than that and any turn is of no use.
 */
class TurnSearch implements Search, Steps {
  readonly cells: Int32Array;
  readonly costs: Float64Array;
  private readonly steps: GridSteps;
  private readonly states: Labels;
  private readonly least: Labels;
  private readonly bestFirst: BestFirst;

  constructor(
    private readonly workspace: Workspace,
    private readonly query: Query,
    private readonly turns: Turns,
  ) {
    const { headings } = turns;
    const { sources, targets, limit } = query;
    const byCell = heuristicFor(workspace.view, query);
    this.steps = workspace.steps('forwards');
    ({ cells: this.cells, costs: this.costs } = this.steps);
    this.states = statesOf(workspace).clear();
    this.least = labelsOf(workspace).clear();
    const heuristic = byCell && { at: (state: number): number => byCell.at((state / headings) | 0) };
    this.bestFirst = new BestFirst(this, heuristic, this.states, bucketsFor(workspace), limit).begin({
      sources: { cells: sources.cells.map((cell) => headings * cell + headings - 1), costs: sources.costs },
      targets: targets.flatMap((cell) => this.statesAt(cell)),
    });
  }

  get cost(): number {
    return this.bestFirst.cost;
  }

  advance(work: number): boolean {
    return this.bestFirst.advance(work);
  }

  /** As a filter of the grid's steps. */
  wants(cell: number): boolean {
    return this.least.at(cell) + this.turns.dearest >= this.states.expanding * (1 - TIES);
  }

  list(state: number): number {
    const { cells, costs, least, steps, turns } = this;
    const { headings, prices, dearest } = turns;
    const cell = (state / headings) | 0;
    const here = this.states.expanding;
    if (here < least.at(cell)) least.set(cell, here);
    if (!this.wants(cell)) return 0;
    const row = turns.rowOf(state);
    const count = steps.list(cell, this);
    let kept = 0;
    for (let step = 0; step < count; step++) {
      const next = cells[step];
      const heading = turns.headingOf(cell, steps.slots[step]);
      const cost = costs[step] + prices[row + heading];
      if (here + cost > this.query.limit || least.at(next) + dearest < (here + cost) * (1 - TIES)) continue;
      if (here + cost < least.at(next)) least.set(next, here + cost);
      cells[kept] = headings * next + heading;
      costs[kept++] = cost;
    }
    return kept;
  }

  /** Dijkstra's search by length, back from the targets, over the steps that lie on a cheapest way. Of equals, the first found. */
  *path(): Job<number[]> {
    const { states, turns, workspace, cost } = this;
    const { headings, prices } = turns;
    const steps = workspace.steps('backwards');
    const slack = rounding(cost);
    /** For each state: the next on the way, and the length and the travel from it to the end. */
    const onward = new Map<number, { next: number; length: number; travel: number }>();
    const queue = new Heap();
    const offer = (state: number, next: number, length: number, travel: number): void => {
      if (length + rounding(length) >= (onward.get(state)?.length ?? Infinity)) return;
      onward.set(state, { next, length, travel });
      queue.push(length, state);
    };
    for (const cell of inReadingOrder(workspace.view.shape, this.query.targets))
      for (const state of this.statesAt(cell)) if (states.at(state) <= cost + slack) offer(state, -1, 0, 0);
    for (let done = 1; ; done++) {
      const state = queue.pop();
      const { length, travel } = onward.get(state) as { length: number; travel: number };
      const cell = (state / headings) | 0;
      const heading = state % headings;
      if (heading === headings - 1) {
        turns.walked = { travel, length };
        const path: number[] = [];
        for (let at = state; at >= 0; at = onward.get(at)?.next as number) path.push((at / headings) | 0);
        return path;
      }
      for (let step = 0, count = steps.list(cell); step < count; step++) {
        const previous = steps.cells[step];
        if (turns.headingOf(previous, steps.slots[step] ^ 1) !== heading) continue;
        for (const before of this.statesAt(previous)) {
          const price = prices[turns.rowOf(before) + heading];
          if (states.at(before) + (steps.costs[step] + price) <= Math.min(states.at(state), cost) + slack)
            offer(before, state, length + steps.lengths[step], travel + (steps.travels[step] + price));
        }
      }
      if (done % (QUANTUM / 4) === 0) yield;
    }
  }

  private statesAt(cell: number): number[] {
    const { headings } = this.turns;
    return Array.from({ length: headings }, (_, heading) => headings * cell + heading);
  }
}

/** The one engine that knows of turning. */
export function turningEngine(turns: Turns): EngineEntry {
  return {
    name: 'buckets',
    needs: () => null,
    takesBounds: true,
    ready: null,
    start: (workspace, query) => new TurnSearch(workspace, query, turns),
  };
}
