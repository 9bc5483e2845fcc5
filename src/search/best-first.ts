import { rounding } from '../base/ties.js';
import type { Sources } from '../grid/places.js';
import type { Sieve, Steps } from '../steps/steps.js';
import type { Heuristic } from './heuristic.js';
import type { Labels } from './memory/labels.js';
import { CLOSED, REACHED, SOURCE, TARGET } from './memory/marks.js';
import { markOfStep } from './memory/parents.js';
import type { Queue } from './queues/queue.js';
import type { Query } from './search.js';

/**
 * Dijkstra's search (1959), over whichever steps and on whichever queue it is given: take the cheapest waiting
 * cell and offer its neighbours a way through it. With a heuristic it is A* (Hart, Nilsson and Raphael 1968).
 */
export class BestFirst {
  /** The cheapest target so far, and its cost. */
  arrival = -1;
  cost = Infinity;
  /** The search ends when no waiting key is below this. */
  enough = Infinity;
  /** The cell that was next when the search ended, in case `enough` is raised. Otherwise -1. */
  private held = -1;
  private readonly sieve: Dearer;

  /** `labels` and `queue` must be empty. */
  constructor(
    private readonly steps: Steps,
    private readonly heuristic: Heuristic | null,
    private readonly labels: Labels,
    private readonly queue: Queue,
    private readonly limit: number,
  ) {
    this.sieve = new Dearer(labels);
  }

  /** Marks the targets, and labels and queues the sources. */
  begin({ sources, targets }: Pick<Query, 'sources' | 'targets'>): this {
    this.markTargets(targets, 0, targets.length);
    this.addSources(sources, 0, sources.cells.length);
    return this;
  }

  /** The same in parts. All targets must come before any source. */
  markTargets(targets: readonly number[], from: number, to: number): void {
    const { labels } = this;
    for (let rank = from; rank < to; rank++) {
      const index = labels.strips.indexOf(targets[rank]);
      labels.touch(index);
      labels.marks[index] = TARGET;
    }
  }

  addSources(sources: Sources, from: number, to: number, queue: Pick<Queue, 'seed'> = this.queue): void {
    const { labels } = this;
    const { strips, costs, marks } = labels;
    for (let rank = from; rank < to; rank++) {
      const cell = sources.cells[rank];
      const cost = sources.costs[rank];
      if (cost > this.limit || cost >= labels.at(cell)) continue;
      const index = strips.indexOf(cell);
      labels.touch(index);
      marks[index] |= SOURCE;
      costs[index] = cost;
      queue.seed(this.keyOf(cell), cell);
    }
  }

  /** Takes up to `work` cells from the queue. True once no waiting key is below `enough`. */
  advance(work: number): boolean {
    const { queue } = this;
    const { strips, costs, marks } = this.labels;
    for (let done = 0; done < work; done++) {
      const cell = this.take();
      if (cell < 0) return true;
      const index = strips.indexOf(cell);
      const mark = marks[index];
      if (mark & CLOSED) continue;
      if (mark & TARGET) this.arrive(cell);
      if (queue.bound >= this.enough) {
        this.held = cell;
        return true;
      }
      marks[index] = mark | CLOSED;
      this.expand(cell, costs[index], queue);
    }
    return false;
  }

  /** Removes the next waiting cell, which may be closed already. -1 if there is none. */
  take(): number {
    const { held } = this;
    this.held = -1;
    return held >= 0 ? held : this.queue.pop();
  }

  /** Notes the present cost of a target. */
  arrive(target: number): void {
    const cost = this.labels.at(target);
    if (cost >= this.cost) return;
    this.arrival = target;
    this.cost = cost;
    this.enough = cost - rounding(cost);
  }

  /** Whether a cell has a cost at which it is yet to be expanded. */
  isWaiting(cell: number): boolean {
    const mark = this.labels.marks[this.labels.strips.indexOf(cell)];
    return (mark & REACHED) !== 0 && (mark & CLOSED) === 0;
  }

  /** Expands a waiting cell out of turn. What it improves goes to `queue`. */
  expandNow(cell: number, queue: Pick<Queue, 'push'>): void {
    const index = this.labels.strips.indexOf(cell);
    this.labels.marks[index] |= CLOSED;
    this.expand(cell, this.labels.costs[index], queue);
  }

  keyOf(cell: number): number {
    return this.labels.at(cell) + (this.heuristic === null ? 0 : this.heuristic.at(cell));
  }

  private expand(cell: number, here: number, queue: Pick<Queue, 'push'>): void {
    const { steps, heuristic, labels, limit } = this;
    const { costs, marks } = labels;
    const count = steps.list(cell, this.sieve.above(here));
    for (let step = 0; step < count; step++) {
      const index = steps.indices[step];
      const mark = marks[index];
      const cost = here + steps.costs[step];
      if (mark & REACHED && costs[index] <= cost) continue;
      const next = steps.cells[step];
      let key = cost;
      if (heuristic !== null) {
        // A gain that is only rounding would have A* expand the same open ground again and again.
        if (mark & CLOSED && costs[index] - cost <= rounding(cost)) continue;
        key += heuristic.at(next);
      }
      if (key > limit || key === Infinity) continue;
      if (mark === 0) labels.touch(index);
      costs[index] = cost;
      marks[index] = (mark & TARGET) | markOfStep(steps.slots[step], cell, next, labels.linked);
      queue.push(key, next);
    }
  }
}

/** Wants the cells that cost more than the one being expanded. No step can improve any other. */
class Dearer implements Sieve {
  private cost = Infinity;

  constructor(private readonly labels: Labels) {}

  above(cost: number): this {
    this.cost = cost;
    return this;
  }

  wants(index: number): boolean {
    return this.labels.atIndex(index) > this.cost;
  }
}
