import { InputError } from '../base/checks.js';
import { Census } from './census.js';
import { INFINITE_TOLL, OWN_FRICTION, OWN_TOLL, SOLID, TOLL_BITS } from './codes.js';
import { Extremes, type Range } from './extremes.js';
import type { Footprints } from './footprints.js';
import { History, type OldCell, type OldLink } from './history.js';
import { Links } from './links.js';
import type { Shape } from './shape.js';

const NOT_MADE = new Float64Array(0);

/** The layers of a grid as the searches read them. It trusts its arguments: `Grid` does the checking. */
export class Board {
  readonly codes: Uint8Array;
  /** These three are in the shape's strips. */
  tolls: Float64Array = NOT_MADE;
  frictions: Float64Array = NOT_MADE;
  readonly elevations: Float64Array;
  readonly links: Links;
  readonly census: Census;
  /** Of the open cells that have a friction of their own. */
  readonly ownFrictions: Extremes;
  /** Stands in for that while a query changes cells that it will change back. It must hold every value there. */
  pinned: Range | null = null;
  /** What it stands for, if it is the board of a large unit. */
  footprints: Footprints | null = null;
  readonly history = new History();
  /** What the searches keep for this board between queries, by the function that made it. */
  readonly derived = new Map<unknown, unknown>();
  /** Told of each cell that changes, and whether by `cover`, so that what is derived from the board needs no rebuild. */
  readonly watchers = new Set<(cell: number, byCover: boolean) => void>();
  /** How many queries of this board are waiting for a caller's callback to return. */
  private callbacks = 0;
  private baseIsChosen = false;

  /** A board that is all solid. `write` opens its cells. */
  constructor(
    readonly shape: Shape,
    baseFriction: number,
  ) {
    // With solid cells to spare, so that the codes can be read many at a time.
    this.codes = new Uint8Array(shape.size + 32).fill(SOLID | INFINITE_TOLL);
    this.elevations = shape.rules.slope === undefined ? NOT_MADE : new Float64Array(shape.strips.size);
    this.links = new Links(shape);
    this.census = new Census(baseFriction);
    this.ownFrictions = new Extremes(shape.strips.size / shape.strips.row, (row, range) =>
      this.scanRow(row, range),
    );
  }

  get baseFriction(): number {
    return this.census.baseFriction;
  }

  isOpen(cell: number): boolean {
    return this.codes[cell] < SOLID;
  }

  toll(cell: number): number {
    const bits = this.codes[cell] & TOLL_BITS;
    if (bits < INFINITE_TOLL) return bits;
    return bits === OWN_TOLL ? this.tolls[this.shape.strips.indexOf(cell)] : Infinity;
  }

  friction(cell: number): number {
    const code = this.codes[cell];
    if ((code & OWN_FRICTION) === 0) return this.census.baseFriction;
    if (code < SOLID) return this.frictions[this.shape.strips.indexOf(cell)];
    // What makes a cell solid needs no array, so that walls cost a grid with one friction nothing.
    if ((code & TOLL_BITS) !== INFINITE_TOLL) return Infinity;
    return this.frictions === NOT_MADE ? 0 : this.frictions[this.shape.strips.indexOf(cell)];
  }

  elevation(cell: number): number {
    return this.elevations === NOT_MADE ? 0 : this.elevations[this.shape.strips.indexOf(cell)];
  }

  stateOf(cell: number): OldCell {
    return { cell, toll: this.toll(cell), friction: this.friction(cell), elevation: this.elevation(cell) };
  }

  setElevation(cell: number, height: number): void {
    const { strips } = this.shape;
    strips.store(this.elevations, strips.indexOf(cell), height);
  }

  /** These two are quicker, for an open cell whose code and index in the strips are at hand. */
  tollAt(code: number, index: number): number {
    return (code & TOLL_BITS) === OWN_TOLL ? this.tolls[index] : code & TOLL_BITS;
  }

  frictionAt(code: number, index: number): number {
    return code & OWN_FRICTION ? this.frictions[index] : this.census.baseFriction;
  }

  /** Of the open cells that have a friction of their own, as it is now. */
  get frictionRange(): Range {
    return this.pinned ?? { least: this.ownFrictions.least, most: this.ownFrictions.most };
  }

  /** No open cell has less. Unless the range is pinned, one has just this. */
  get leastFriction(): number {
    const { open, plain, baseFriction } = this.census;
    if (plain === open) return open === 0 ? 0 : baseFriction;
    const { least } = this.pinned ?? this.ownFrictions;
    return plain === 0 ? least : Math.min(baseFriction, least);
  }

  /** Whether every open cell is known to have the same friction. */
  get evenFriction(): boolean {
    const { open, plain } = this.census;
    const range = this.pinned ?? this.ownFrictions;
    return plain === open || (plain === 0 && range.least === range.most);
  }

  /** Whether tolls are all there is to pay. */
  get frictionless(): boolean {
    return this.evenFriction && this.leastFriction === 0;
  }

  /** Runs a caller's callback in the middle of a query. It may ask other queries, but not edit this board. */
  callBack<Argument, Result>(callback: (argument: Argument) => Result, argument: Argument): Result {
    this.callbacks++;
    try {
      return callback(argument);
    } finally {
      this.callbacks--;
    }
  }

  checkEditable(): void {
    if (this.callbacks === 0) return;
    throw new InputError(
      'a grid cannot be edited inside a callback of its own query; edit it after the query returns',
    );
  }

  /** Changes a cell, in constant time. */
  edit(cell: number, toll: number, friction: number, elevation = this.elevation(cell)): void {
    this.checkEditable();
    if (this.history.readers > 0) this.history.record(this.stateOf(cell));
    this.rewrite({ cell, toll, friction, elevation });
  }

  /** Adds or changes a link in one direction, in constant time. A `cost` of undefined removes it. */
  editLink(from: number, to: number, cost: number | undefined): void {
    this.checkEditable();
    if (this.history.readers > 0) this.history.record({ from, to, cost: this.links.cost(from, to) });
    this.relink({ from, to, cost });
  }

  /** These two are the same, but leave no history. */
  rewrite({ cell, toll, friction, elevation }: OldCell): void {
    if (this.isOpen(cell)) {
      this.census.add(this.toll(cell), this.friction(cell), -1);
      if (this.codes[cell] & OWN_FRICTION) this.touchFriction(cell);
    }
    this.write(cell, toll, friction);
    if (this.elevations !== NOT_MADE) this.setElevation(cell, elevation);
    this.tell(cell, false);
  }

  relink({ from, to, cost }: OldLink): void {
    this.links.set(from, to, cost);
    this.tell(from, false);
    this.tell(to, false);
  }

  /** Makes the open ones of `cells` solid, until the function that it returns is called. The range must be pinned. */
  cover(cells: readonly number[]): () => void {
    const covered: number[] = [];
    for (const cell of cells) {
      if (!this.isOpen(cell)) continue;
      covered.push(cell);
      this.census.add(this.toll(cell), this.friction(cell), -1);
      this.codes[cell] |= SOLID;
      this.tell(cell, true);
    }
    return () => {
      for (const cell of covered) {
        this.codes[cell] &= ~SOLID;
        this.census.add(this.toll(cell), this.friction(cell), 1);
        this.tell(cell, true);
      }
    };
  }

  /** `write`, for a board whose base friction is to be the first that says anything about its ground. */
  adopt(cell: number, toll: number, friction: number): void {
    if (!this.baseIsChosen && friction < Infinity && (friction > 0 || toll < Infinity)) {
      this.baseIsChosen = true;
      // The cells so far are solid, and those that had the old base of 0 now have it as their own.
      if (friction > 0) for (let before = 0; before < cell; before++) this.codes[before] |= OWN_FRICTION;
      this.census.baseFriction = friction;
    }
    this.write(cell, toll, friction);
  }

  /** Gives a cell that the census does not count yet its layers. */
  write(cell: number, toll: number, friction: number): void {
    const { strips } = this.shape;
    const solid = toll === Infinity || friction === Infinity;
    let code = toll < INFINITE_TOLL ? toll | 0 : INFINITE_TOLL;
    if (toll !== Infinity && (code !== toll || code === INFINITE_TOLL)) {
      if (this.tolls === NOT_MADE) this.tolls = new Float64Array(strips.size);
      strips.store(this.tolls, strips.indexOf(cell), toll);
      code = OWN_TOLL;
    }
    if (friction !== this.census.baseFriction) {
      const implied = friction === (toll === Infinity ? 0 : Infinity);
      if (this.frictions === NOT_MADE && !implied) this.frictions = new Float64Array(strips.size);
      if (this.frictions !== NOT_MADE) strips.store(this.frictions, strips.indexOf(cell), friction);
      if (!solid) this.touchFriction(cell);
      code |= OWN_FRICTION;
    }
    if (solid) code |= SOLID;
    else this.census.add(toll, friction, 1);
    this.codes[cell] = code;
  }

  private tell(cell: number, byCover: boolean): void {
    if (this.watchers.size === 0) return;
    for (const watcher of this.watchers) watcher(cell, byCover);
  }

  private touchFriction(cell: number): void {
    if (this.pinned !== null) return;
    const { strips } = this.shape;
    this.ownFrictions.touch((strips.indexOf(cell) / strips.row) | 0);
  }

  /** Takes in the own frictions of the open cells in one row of a strip. */
  private scanRow(row: number, range: Range): void {
    const { codes, frictions } = this;
    const { strips, stride } = this.shape;
    const start = row * strips.row;
    const first = strips.cellAt(start);
    const count = Math.min(strips.columns, stride - (first % stride));
    let { least, most } = range;
    for (let x = 0; x < count; x++) {
      if ((codes[first + x] & (SOLID | OWN_FRICTION)) !== OWN_FRICTION) continue;
      const friction = frictions[start + x];
      if (friction < least) least = friction;
      if (friction > most) most = friction;
    }
    range.least = least;
    range.most = most;
  }
}
