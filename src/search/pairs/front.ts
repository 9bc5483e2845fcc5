import { complete, type Job } from '../../base/job.js';
import { justAbove, tieLimit } from '../../base/ties.js';
import { CellSearch } from '../cell-search.js';
import type { Costs, Search } from '../search.js';

/** A search for all costs that goes only as far as it is asked to, and can be read on the way. */
export interface Front {
  readonly search: Search;
  /** The least cost so far to any of the cells. */
  least(cells: readonly number[]): number;
  /** Goes on for about `work`. True once all that costs up to `cost`, which `least` gave, is settled. */
  advance(cost: number, work: number): boolean;
}

export function frontOf(search: Search): Front {
  return search instanceof CellSearch ? new LabelFront(search) : new LevelFront(search);
}

/** Best-first, by cells or by tiles. A cost is final once no waiting key is below it. */
class LabelFront implements Front {
  constructor(readonly search: CellSearch) {}

  least(cells: readonly number[]): number {
    return leastAmong(this.search.labels, cells);
  }

  advance(cost: number, work: number): boolean {
    // The shortest walk may be among the ties.
    this.search.bestFirst.enough = justAbove(tieLimit(cost));
    return this.search.advance(work);
  }
}

/**
 * The bitboard, which floods level by level, so that a cost is final as soon as it is there. Its costs are read from
 * a copy. A new one is made each time that the work has doubled, so all the copies take twice as long as the last.
 */
class LevelFront implements Front {
  private costs: Costs | undefined;
  private ended = false;
  private done = 0;
  private copiedAt = 0;

  constructor(readonly search: Search) {}

  least(cells: readonly number[]): number {
    return this.costs === undefined ? Infinity : leastAmong(this.costs, cells);
  }

  advance(cost: number, work: number): boolean {
    if (this.ended || cost < Infinity) return true;
    this.ended = this.search.advance(work);
    this.done += work;
    if (this.ended || this.done >= 2 * this.copiedAt) {
      this.costs = complete(this.search.costs?.() as Job<Costs>);
      this.copiedAt = this.done;
    }
    return this.ended;
  }
}

function leastAmong(costs: Costs, cells: readonly number[]): number {
  let least = Infinity;
  for (const cell of cells) least = Math.min(least, costs.at(cell));
  return least;
}
