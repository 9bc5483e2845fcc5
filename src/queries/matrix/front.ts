import { complete } from '../../base/job.js';
import { beyondTies } from '../../base/ties.js';
import type { Bitboard } from '../../search/engines/bitboard/bitboard.js';
import { floodedCosts } from '../../search/engines/bitboard/tile-costs.js';
import { CellSearch } from '../../search/engines/cell-search.js';
import type { Costs, Search } from '../../search/search.js';

/** A search for all costs that goes only as far as its present targets call for, and can then be given others. */
export interface Front extends Search {
  targets: readonly number[];
}

export function frontOf(search: Search): Front {
  return search instanceof CellSearch ? new LabelFront(search) : new LevelFront(search as Bitboard);
}

/** Best-first, by cells or by tiles. A cost is final once no waiting key is below it. */
class LabelFront implements Front {
  targets: readonly number[] = [];

  constructor(private readonly search: CellSearch) {}

  get cost(): number {
    return leastAmong(this.search.labels, this.targets);
  }

  get reached(): number {
    return this.search.reached;
  }

  advance(work: number): boolean {
    // The first walk may be among the ties.
    this.search.bestFirst.enough = beyondTies(this.cost);
    // Reading many targets takes time too, so they get longer slices.
    return this.search.advance(work + (this.targets.length >> 1));
  }
}

/**
 * The bitboard, which floods level by level, so that a cost is final as soon as it is there. Its costs are read from
 * a copy. A new one is made each time that the work has doubled, so all the copies take twice as long as the last.
 */
class LevelFront implements Front {
  targets: readonly number[] = [];
  private copy: Costs | undefined;
  private ended = false;
  private done = 0;
  private copiedAt = 0;

  constructor(private readonly search: Bitboard) {}

  get cost(): number {
    return this.copy === undefined ? Infinity : leastAmong(this.copy, this.targets);
  }

  advance(work: number): boolean {
    if (this.ended || this.cost < Infinity) return true;
    const slice = work + (this.targets.length >> 1);
    this.ended = this.search.advance(slice);
    this.done += slice;
    if (this.ended || this.done >= 2 * this.copiedAt) {
      this.copy = complete(floodedCosts(this.search));
      this.copiedAt = this.done;
    }
    return this.ended;
  }
}

function leastAmong(costs: Pick<Costs, 'at'>, cells: readonly number[]): number {
  let least = Infinity;
  for (const cell of cells) least = Math.min(least, costs.at(cell));
  return least;
}
