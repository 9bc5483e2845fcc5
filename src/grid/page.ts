import type { Census } from './census.js';
import { INFINITE_TOLL, OWN_FRICTION, OWN_TOLL, SOLID, TOLL_BITS } from './codes.js';

/** Stand for the arrays that a page has no need of. */
export const NO_FLOATS: Float64Array = /* @__PURE__ */ new Float64Array(0);
export const NO_MARKS: Uint8Array = /* @__PURE__ */ new Uint8Array(0);
const NO_KINDS: Uint16Array = /* @__PURE__ */ new Uint16Array(0);

/** The layers that only some grids have. */
export const EXTRAS = ['elevation', 'kind', 'climb'] as const;
export type Extra = (typeof EXTRAS)[number];
export type Values = Float64Array | Uint16Array;

/** By a cell of the page, the cost of each of its links, by the cell at the other end. */
export type LinkCosts = Map<number, Map<number, number>>;

// The bits of `owned`.
const CODES = 1;
const TOLLS = 2;
const FRICTIONS = 4;
const LINKS = 8;
const FIRST_EXTRA = 16;

/**
 * The layers of one page of cells. A copy shares its arrays with the original until it writes to them.
 * Each method takes a cell's place in the page.
 */
export class Page {
  tolls = NO_FLOATS;
  frictions = NO_FLOATS;
  /** Where one of these is empty, its cells all have 0. */
  elevation = NO_FLOATS;
  kind = NO_KINDS;
  climb = NO_FLOATS;
  /** Where steps are irregular. links.ts keeps these three. */
  marks = NO_MARKS;
  leaving: LinkCosts | null = null;
  entering: LinkCosts | null = null;
  /** Of its open cells that have a friction of their own. `least` is NaN until they are worked out. */
  least = Number.NaN;
  most = Number.NaN;
  /** The arrays that no other page shares. */
  private owned = CODES;

  /** Its codes are `length` entries from `start` on, since an array for each page would take as much memory again. */
  constructor(
    public codes: Uint8Array,
    public start: number,
    private readonly length: number,
    public version: number,
  ) {}

  copy(version: number): Page {
    const copy = new Page(this.codes, this.start, this.length, version);
    copy.tolls = this.tolls;
    copy.frictions = this.frictions;
    copy.borrow(this);
    copy.owned = 0;
    return copy;
  }

  /** Shares all that another page has, but for its tolls and frictions. */
  borrow(other: Page): void {
    this.elevation = other.elevation;
    this.kind = other.kind;
    this.climb = other.climb;
    this.marks = other.marks;
    this.leaving = other.leaving;
    this.entering = other.entering;
  }

  code(place: number): number {
    return this.codes[this.start + place];
  }

  isOpen(place: number): boolean {
    return this.code(place) < SOLID;
  }

  toll(place: number): number {
    const bits = this.code(place) & TOLL_BITS;
    if (bits < INFINITE_TOLL) return bits;
    return bits === OWN_TOLL ? this.tolls[place] : Infinity;
  }

  friction(place: number, baseFriction: number): number {
    const code = this.code(place);
    if ((code & OWN_FRICTION) === 0) return baseFriction;
    if (code < SOLID) return this.frictions[place];
    // What makes a cell solid needs no array, so that walls cost a grid with one friction nothing.
    if ((code & TOLL_BITS) !== INFINITE_TOLL) return Infinity;
    return this.frictions === NO_FLOATS ? 0 : this.frictions[place];
  }

  write(place: number, toll: number, friction: number, baseFriction: number): void {
    let code = toll < INFINITE_TOLL ? toll | 0 : INFINITE_TOLL;
    if (toll !== Infinity && (code !== toll || code === INFINITE_TOLL)) {
      this.tolls = this.own(this.tolls, TOLLS);
      this.tolls[place] = toll;
      code = OWN_TOLL;
    }
    if (friction !== baseFriction) {
      const implied = toll === Infinity ? 0 : Infinity;
      if (friction !== (this.frictions === NO_FLOATS ? implied : this.frictions[place])) {
        this.writableFrictions()[place] = friction;
      }
      code |= OWN_FRICTION;
    }
    this.setCode(place, toll === Infinity || friction === Infinity ? code | SOLID : code);
  }

  /** The same for a cell that a census has counted. */
  rewrite(place: number, toll: number, friction: number, census: Census): void {
    if (this.isOpen(place)) census.add(this.toll(place), this.friction(place, census.baseFriction), -1);
    this.write(place, toll, friction, census.baseFriction);
    if (this.isOpen(place)) census.add(toll, friction, 1);
  }

  writableFrictions(): Float64Array {
    if ((this.owned & FRICTIONS) === 0) this.frictions = this.own(this.frictions, FRICTIONS);
    return this.frictions;
  }

  setCode(place: number, code: number): void {
    if (this.claim(CODES)) {
      this.codes = this.codes.slice(this.start, this.start + this.length);
      this.start = 0;
    }
    this.codes[this.start + place] = code;
  }

  setExtra(name: Extra, place: number, value: number): void {
    (this[name] as Values) = this.own(this[name], FIRST_EXTRA << EXTRAS.indexOf(name));
    this[name][place] = value;
  }

  /** Gives it a layer that it may write to. */
  adopt(name: Extra | 'frictions', values: Values): void {
    (this[name] as Values) = values;
    this.owned |= name === 'frictions' ? FRICTIONS : FIRST_EXTRA << EXTRAS.indexOf(name);
  }

  /** To be called before its marks or its links are written. */
  ownLinks(): this {
    if (!this.claim(LINKS)) return this;
    this.marks = this.marks === NO_MARKS ? new Uint8Array(this.length) : this.marks.slice();
    this.leaving &&= copyOf(this.leaving);
    this.entering &&= copyOf(this.entering);
    return this;
  }

  /** Works out `least` and `most`. The spare entries of a row are solid. */
  findRange(): void {
    const { codes, start, frictions } = this;
    let least = Infinity;
    let most = -Infinity;
    for (let place = 0; place < frictions.length; place++) {
      if ((codes[start + place] & (SOLID | OWN_FRICTION)) !== OWN_FRICTION) continue;
      const friction = frictions[place];
      if (friction < least) least = friction;
      if (friction > most) most = friction;
    }
    this.least = least;
    this.most = most;
  }

  private own<T extends Values>(values: T, layer: number): T {
    if (!this.claim(layer)) return values;
    return values.length === 0
      ? new (values.constructor as new (length: number) => T)(this.length)
      : (values.slice() as T);
  }

  /** True if the layer was shared until now, and so must be copied. */
  private claim(layer: number): boolean {
    if (this.owned & layer) return false;
    this.owned |= layer;
    return true;
  }
}

/** A page of solid cells, or many in one array. */
export function solidCodes(length: number): Uint8Array {
  return new Uint8Array(length).fill(SOLID | INFINITE_TOLL);
}

function copyOf(costs: LinkCosts): LinkCosts {
  return new Map(Array.from(costs, ([cell, others]) => [cell, new Map(others)]));
}
