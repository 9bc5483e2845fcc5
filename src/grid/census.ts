/** Whole tolls below this fit in a cell's byte. */
export const SMALL_TOLLS = 62;

/** How many of the lowest frictions are counted one by one. */
const TRACKED = 8;

/**
 * Counts over the open cells (those that are not solid), kept true through edits in constant time.
 * They decide which engines can serve a grid.
 */
export class Census {
  open = 0;
  /** Cells with a toll. */
  tolled = 0;
  /** Cells whose toll is neither 0 nor 1. */
  heavy = 0;
  /** Cells whose toll is not a whole number below `SMALL_TOLLS`. */
  wide = 0;
  /** Every friction below `ceiling` that some cell has, ascending, and how many cells have it. */
  private readonly frictions: number[] = [];
  private readonly counts: number[] = [];
  private ceiling = Infinity;

  /** Adds `count` cells, or takes them away if it is negative. */
  add(toll: number, friction: number, count: number): void {
    this.open += count;
    if (toll > 0) this.tolled += count;
    if (toll > 0 && toll !== 1) this.heavy += count;
    if (toll >= SMALL_TOLLS || (toll | 0) !== toll) this.wide += count;
    if (friction < this.ceiling && count !== 0) this.addFriction(friction, count);
  }

  /** No open cell has less friction than this. */
  get leastFriction(): number {
    if (this.open === 0) return 0;
    return this.frictions.length > 0 ? this.frictions[0] : this.ceiling;
  }

  /** Whether every open cell has `leastFriction`. */
  get evenFriction(): boolean {
    return this.open === (this.counts.length > 0 ? this.counts[0] : 0);
  }

  /** Whether tolls are all there is to pay. */
  get frictionless(): boolean {
    return this.evenFriction && this.leastFriction === 0;
  }

  private addFriction(friction: number, count: number): void {
    const { frictions, counts } = this;
    let rank = 0;
    while (rank < frictions.length && frictions[rank] < friction) rank++;
    if (rank < frictions.length && frictions[rank] === friction) {
      counts[rank] += count;
      if (counts[rank] > 0) return;
      frictions.splice(rank, 1);
      counts.splice(rank, 1);
      return;
    }
    frictions.splice(rank, 0, friction);
    counts.splice(rank, 0, count);
    if (frictions.length > TRACKED) {
      this.ceiling = frictions[TRACKED];
      frictions.length = counts.length = TRACKED;
    }
  }
}
