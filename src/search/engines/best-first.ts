import { beyondTies } from '../../base/ties.js';
import type { Sources } from '../../grid/places.js';
import type { Steps } from '../../steps/steps.js';
import { type Labels, TARGET, WAITING } from '../memory/labels.js';
import type { Queue } from '../queues/queue.js';
import type { Heuristic, Query } from '../search.js';

/**
 * Dijkstra's search (1959), over whichever steps and on whichever queue it is given: take the cheapest waiting
 * cell and offer its neighbours a way through it. With a heuristic it is A* (Hart, Nilsson and Raphael 1968).
 *
 * A cell is expanded again for any gain, even one that is only rounding. So each label ends as the least float that
 * adding up any way gives, in whatever order the cells come: that is why all engines agree to the last bit.
 */
export class BestFirst {
  /** The cost of the cheapest target so far. */
  cost = Infinity;
  /** The search ends when no waiting key is below this. */
  enough: number;
  /** The cell that was next when the search ended, in case `enough` is raised. Otherwise -1. */
  private held = -1;

  /** `labels` and `queue` must be empty. `enoughFor` gives the `enough` that a target of some cost calls for. */
  constructor(
    private readonly steps: Steps,
    private readonly heuristic: Heuristic | null,
    private readonly labels: Labels,
    private readonly queue: Queue,
    private readonly limit = Infinity,
    private readonly enoughFor: (cost: number) => number = beyondTies,
  ) {
    this.enough = beyondTies(limit);
  }

  /** Marks the targets, and labels and queues the sources. */
  begin({ sources, targets }: Pick<Query, 'sources' | 'targets'>): this {
    this.markTargets(targets, 0, targets.length);
    this.addSources(sources, 0, sources.cells.length);
    return this;
  }

  /** The same in parts. */
  markTargets(targets: readonly number[], from: number, to: number): void {
    for (let rank = from; rank < to; rank++) this.labels.addMark(targets[rank], TARGET);
  }

  addSources(sources: Sources, from: number, to: number, queue: Pick<Queue, 'seed'> = this.queue): void {
    const { labels } = this;
    for (let rank = from; rank < to; rank++) {
      const cell = sources.cells[rank];
      const cost = sources.costs[rank];
      if (cost > this.limit || cost >= labels.at(cell)) continue;
      labels.set(cell, cost);
      labels.addMark(cell, WAITING);
      queue.seed(this.keyOf(cell), cell);
    }
  }

  /** Takes up to `work` cells from the queue. True once no waiting key is below `enough`. */
  advance(work: number): boolean {
    const { queue, labels } = this;
    for (let done = 0; done < work; done++) {
      const cell = this.take();
      if (cell < 0) return true;
      const mark = labels.marks[labels.find(cell)];
      if ((mark & WAITING) === 0) continue;
      if (mark & TARGET) this.arrive(cell);
      if (queue.bound >= this.enough) {
        this.held = cell;
        return true;
      }
      this.expand(cell, queue);
    }
    return false;
  }

  /** Removes the next cell from the queue, which may have been expanded since it was put there. -1 if there is none. */
  take(): number {
    const { held } = this;
    this.held = -1;
    return held >= 0 ? held : this.queue.pop();
  }

  /** Notes the present cost of a target. */
  arrive(target: number): void {
    const cost = this.labels.at(target);
    if (cost >= this.cost) return;
    this.cost = cost;
    this.enough = this.enoughFor(cost);
  }

  isWaiting(cell: number): boolean {
    return (this.labels.marks[this.labels.find(cell)] & WAITING) !== 0;
  }

  keyOf(cell: number): number {
    return this.labels.at(cell) + (this.heuristic === null ? 0 : this.heuristic.at(cell));
  }

  /** Takes the steps of a cell that has a cost. What they improve goes to `queue`. */
  expand(cell: number, queue: Pick<Queue, 'push'>): void {
    const { steps, heuristic, labels, limit } = this;
    const here = labels.costs[labels.find(cell)];
    labels.marks[labels.find(cell)] &= ~WAITING;
    labels.expanding = here;
    const count = steps.listImproving ? steps.listImproving(cell, labels) : steps.list(cell, labels);
    for (let step = 0; step < count; step++) {
      const next = steps.cells[step];
      const cost = here + steps.costs[step];
      if (cost >= labels.costs[labels.find(next)] || cost > limit) continue;
      const key = heuristic === null ? cost : cost + heuristic.at(next);
      if (key === Infinity) continue;
      const slot = labels.claim(next);
      labels.costs[slot] = cost;
      labels.marks[slot] |= WAITING;
      queue.push(key, next);
    }
  }
}
