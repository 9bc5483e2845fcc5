import { INFINITE_TOLL } from './codes.js';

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
  /** Cells whose toll does not fit in their code. */
  wide = 0;
  /** Cells whose toll or friction is not a whole number. */
  fractional = 0;
  /** Cells with the base friction. */
  plain = 0;
  /** Links, one for each direction. */
  links = 0;
  /** Pairs of cells with a link that is not the same both ways. */
  lopsided = 0;
  /** No cell has had more links than this, in and out. */
  mostLinks = 0;
  /** The version of the board at the last change of a link. */
  linksVersion = 0;
  /** Links and climbs whose cost is not a whole number. */
  fractionalLeaps = 0;
  /** No climb has been cheaper than the first, nor dearer than the second without being barred. */
  leastClimb = Infinity;
  mostClimb = 0;

  /** `baseFriction` is that of every cell that has none of its own. */
  constructor(public baseFriction: number) {}

  /** Adds `count` cells, or takes them away if it is negative. */
  add(toll: number, friction: number, count: number): void {
    this.open += count;
    if (toll > 0) this.tolled += count;
    if (toll > 0 && toll !== 1) this.heavy += count;
    if (toll >= INFINITE_TOLL || (toll | 0) !== toll) this.wide += count;
    if (toll !== Math.floor(toll) || friction !== Math.floor(friction)) this.fractional += count;
    if (friction === this.baseFriction) this.plain += count;
  }

  /** Adds `count` climbs, or takes them away if it is negative. */
  addClimb(climb: number, count: number): void {
    if (climb !== Math.floor(climb)) this.fractionalLeaps += count;
    this.leastClimb = Math.min(this.leastClimb, climb);
    if (climb < Infinity) this.mostClimb = Math.max(this.mostClimb, climb);
  }

  /** Takes over what another census knows of links and climbs. */
  copyLeaps(other: Census): void {
    const { open, tolled, heavy, wide, fractional, plain, baseFriction } = this;
    Object.assign(this, other, { open, tolled, heavy, wide, fractional, plain, baseFriction });
  }
}
