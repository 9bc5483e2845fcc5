import { Census, SMALL_TOLLS } from './census.js';
import { DX, type Shape } from './shape.js';

// A cell is one byte, its code. What does not fit there goes to an array that is made on first need.
// Such an array starts as untouched zero pages, so even the edit that makes it takes constant time.

/** The low six bits: a whole toll below `INFINITE_TOLL`, or one of the next two values. */
export const TOLL_BITS = 63;
export const INFINITE_TOLL: number = SMALL_TOLLS;
/** The toll is in `tolls`. */
const OWN_TOLL = 63;
/** The friction is in `frictions`; without this bit it is `baseFriction`. */
export const OWN_FRICTION = 64;
/** The top bit, so a cell is open when its code is below this. */
export const SOLID = 128;

const NOT_MADE = new Float64Array(0);

/** The layers of a grid as the searches read them. It trusts its arguments: `Grid` does the checking. */
export class Board {
  readonly codes: Uint8Array;
  tolls: Float64Array = NOT_MADE;
  /** 0 where a cell has no friction of its own. */
  frictions: Float64Array = NOT_MADE;
  readonly census = new Census();
  /** What the searches keep for this board between queries, by the function that made it. */
  readonly derived = new Map<unknown, unknown>();
  /** Told of each edited cell, so that what is derived from the board needs no rebuild. */
  readonly watchers = new Set<(cell: number) => void>();

  /** A board that is all solid. `write` opens its cells. */
  constructor(
    readonly shape: Shape,
    readonly baseFriction: number,
  ) {
    this.codes = new Uint8Array(shape.size).fill(SOLID | INFINITE_TOLL);
  }

  isOpen(cell: number): boolean {
    return this.codes[cell] < SOLID;
  }

  toll(cell: number): number {
    const bits = this.codes[cell] & TOLL_BITS;
    if (bits < INFINITE_TOLL) return bits;
    return bits === OWN_TOLL ? this.tolls[cell] : Infinity;
  }

  friction(cell: number): number {
    return this.codes[cell] & OWN_FRICTION ? this.frictions[cell] : this.baseFriction;
  }

  /** Whether one may step from the open `cell` in `direction`. The rule is the same both ways. */
  canStep(cell: number, direction: number): boolean {
    const next = cell + this.shape.offsets[direction];
    return this.isOpen(next) && (direction < 4 || this.clearsCorner(cell, next, DX[direction]));
  }

  /** The corner rule, for a diagonal step that goes `dx` across. */
  clearsCorner(from: number, to: number, dx: number): boolean {
    const { corners } = this.shape;
    if (corners === 'squeeze') return true;
    if (corners === 'avoid') return ((this.codes[from + dx] | this.codes[to - dx]) & ~OWN_FRICTION) === 0;
    const highest = Math.max(this.toll(from), this.toll(to));
    return (
      (this.isOpen(from + dx) && this.toll(from + dx) <= highest) ||
      (this.isOpen(to - dx) && this.toll(to - dx) <= highest)
    );
  }

  /** What friction costs over a step. The whole step costs this and the toll of the cell it enters. */
  travel(cell: number, direction: number): number {
    const next = cell + this.shape.offsets[direction];
    return (this.shape.length(cell, direction) * (this.friction(cell) + this.friction(next))) / 2;
  }

  /** What friction costs over every straight step, or NaN if that is not the same for all. */
  get evenTravel(): number {
    const { census, shape } = this;
    const even = census.frictionless || (census.evenFriction && shape.square);
    return even ? census.leastFriction * shape.leastWidth : Number.NaN;
  }

  /** Changes a cell, in constant time. */
  edit(cell: number, toll: number, friction: number): void {
    if (this.isOpen(cell)) this.census.add(this.toll(cell), this.friction(cell), -1);
    this.write(cell, toll, friction);
    for (const watcher of this.watchers) watcher(cell);
  }

  /** Gives a cell that the census does not count yet its layers. */
  write(cell: number, toll: number, friction: number): void {
    let code = toll < INFINITE_TOLL ? toll | 0 : INFINITE_TOLL;
    if (toll !== Infinity && (code !== toll || code === INFINITE_TOLL)) {
      if (this.tolls === NOT_MADE) this.tolls = new Float64Array(this.shape.size);
      this.tolls[cell] = toll;
      code = OWN_TOLL;
    }
    if (friction !== this.baseFriction) {
      if (this.frictions === NOT_MADE) this.frictions = new Float64Array(this.shape.size);
      code |= OWN_FRICTION;
    }
    if (this.frictions !== NOT_MADE) this.frictions[cell] = code & OWN_FRICTION ? friction : 0;
    if (toll === Infinity || friction === Infinity) code |= SOLID;
    else this.census.add(toll, friction, 1);
    this.codes[cell] = code;
  }
}
