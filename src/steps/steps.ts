import { lowestBit } from '../base/bits.js';
import { IN_PAGE, OWN_FRICTION, OWN_TOLL, PAGE_BITS, SOLID, TOLL_BITS } from '../grid/codes.js';
import { DX, EAST, FIRST_DIAGONAL, WEST } from '../grid/directions.js';
import { linkedCells } from '../grid/links.js';
import type { Page } from '../grid/page.js';
import type { View } from '../grid/view.js';
import { clearsCorner, isFloor, meanTravel, travelOf } from './formula.js';

/** The slot of a link that joins two cells that are not neighbours. A step on a floor has its direction for a slot. */
export const LINK_SLOT = 16;
/** The slot of a climb to the floor above. That of one to the floor below is `UP ^ 1`. */
const UP = 18;

/** Says which steps are worth working out, by the cell at their other end. That spares about half. */
export interface Filter {
  wants(cell: number): boolean;
}

/** A search's costs so far: that of a cell is at its place in the page that begins where the table says. */
export interface CostsSoFar extends Filter {
  readonly table: Int32Array;
  readonly costs: Float64Array;
}

/** All that a search needs to know of a graph: the steps from one cell at a time, in a buffer. */
export interface Steps {
  /**
   * Fills the buffer for the open `cell`, and returns how many steps there are. It may leave out what `filter` does not
   * want. They come in the order of their directions, and then up, down and links.
   */
  list(cell: number, filter?: Filter): number;
  /** The same, but it may also leave out any step that would not lower a cost. */
  listImproving?(cell: number, known: CostsSoFar): number;
  /** For each step, the cell at its other end, and its cost. */
  readonly cells: Int32Array;
  readonly costs: Float64Array;
}

/**
 * Which steps of a cell are meant: those that leave it, those that enter it, or those that leave it and can be taken
 * back, each at the mean travel of its two directions.
 */
export type Way = 'forwards' | 'backwards' | 'both';

/** The steps of a view. */
export class GridSteps implements Steps {
  readonly cells: Int32Array;
  readonly costs: Float64Array;
  /** Each step's slot among all that a cell can have, the part of its cost that is not a toll, and its length. */
  readonly slots: Uint8Array;
  readonly travels: Float64Array;
  readonly lengths: Float64Array;
  /** Whether a regular cell's steps are the usual 4 or 8, on level ground and at the mean friction. */
  private readonly usual: boolean;
  private readonly offsets: Int32Array;

  /** `view` may be changed for another of the same grid that it `fits`. */
  constructor(
    public view: View,
    private readonly way: Way,
  ) {
    const { directions, moves, rules } = view.shape;
    const room = directions + 2 + 2 * view.census.mostLinks;
    this.cells = new Int32Array(room);
    this.slots = new Uint8Array(room);
    this.costs = new Float64Array(room);
    this.travels = new Float64Array(room);
    this.lengths = new Float64Array(room);
    this.offsets = view.shape.offsets;
    this.usual = (moves === 4 || moves === 8) && rules.charge === 'mean' && rules.slope === undefined;
  }

  /** Whether the buffer has room for the cell with the most links. */
  fits({ shape, census }: View): boolean {
    return this.cells.length >= shape.directions + 2 + census.mostLinks;
  }

  list(cell: number, filter?: Filter): number {
    const page = this.view.page(cell >> PAGE_BITS);
    if (!this.isUsual(cell, page)) return this.listAny(cell, filter);
    const { offsets } = this;
    let wanted = 0;
    for (let direction = this.view.shape.moves - 1; direction >= 0; direction--)
      wanted =
        (wanted << 1) |
        Number(filter === undefined || filter.wants(cell + offsets[8 * (cell & IN_PAGE) + direction]));
    return this.addClimbs(wanted === 0 ? 0 : this.listUsual(cell, page, wanted), cell, filter);
  }

  /** Most steps improve nothing. Their travel alone shows that, with no branch that is hard to predict. */
  listImproving(cell: number, known: CostsSoFar): number {
    const page = this.view.page(cell >> PAGE_BITS);
    if (!this.isUsual(cell, page)) return this.listAny(cell, known);
    const { offsets } = this;
    const { shape, census } = this.view;
    const { lengths, lengthsPerRow, moves } = shape;
    const { table, costs } = known;
    const { codes, start, frictions } = page;
    const place = cell & IN_PAGE;
    const here = costs[table[cell >> PAGE_BITS] + place];
    const friction = page.friction(place, census.baseFriction);
    const row = lengthsPerRow === 0 ? 0 : lengthsPerRow * shape.y(cell);
    let wanted = 0;
    for (let direction = 0; direction < moves; direction++) {
      const other = (cell + offsets[8 * place + direction]) | 0;
      const code = (other ^ cell) > IN_PAGE ? SOLID : codes[start + (other & IN_PAGE)];
      const atLeast =
        code >= SOLID ? 0 : code & OWN_FRICTION ? frictions[other & IN_PAGE] : census.baseFriction;
      const cost = here + meanTravel(lengths[row + direction], friction, atLeast);
      wanted |= Number(cost < costs[table[other >> PAGE_BITS] + (other & IN_PAGE)]) << direction;
    }
    return this.addClimbs(wanted === 0 ? 0 : this.listUsual(cell, page, wanted), cell, known);
  }

  /** Puts the step between `cell` and `other` in the buffer, and returns where; -1 if there is none. */
  find(cell: number, other: number): number {
    const { view, cells, costs, lengths } = this;
    if (view.mark(cell) === 0 && Math.abs(other - cell) !== view.shape.floorSize) {
      const direction = view.shape.directionTo(cell, other);
      if (direction < 0) return -1;
      if (this.usual) return this.listUsual(cell, view.page(cell >> PAGE_BITS), 1 << direction) - 1;
      return this.add(0, cell, other, direction) - 1;
    }
    // Round a very narrow grid that wraps, several steps may lead to one cell.
    const count = this.listAny(cell, { wants: (end) => end === other });
    let best = count - 1;
    for (let step = 0; step < count; step++) {
      if (cells[step] === other && (costs[step] - costs[best] || lengths[step] - lengths[best]) < 0)
        best = step;
    }
    return best;
  }

  private isUsual(cell: number, { marks }: Page): boolean {
    return this.usual && (marks.length === 0 || marks[cell & IN_PAGE] === 0);
  }

  /** The same as `listAny` gives, in a third of the time. `wanted` has a bit for each direction. */
  private listUsual(cell: number, page: Page, wanted: number): number {
    const { view, offsets } = this;
    const { shape } = view;
    const { baseFriction } = view.census;
    const first = 8 * (cell & IN_PAGE);
    const friction = page.friction(cell & IN_PAGE, baseFriction);
    const backwards = this.way === 'backwards';
    const row = shape.lengthsPerRow === 0 ? 0 : shape.lengthsPerRow * shape.y(cell);
    const allFloor = view.census.tolled === 0 && !view.hasSolidCells;
    let count = 0;
    for (let bits = wanted; bits !== 0; bits &= bits - 1) {
      const direction = lowestBit(bits);
      const other = (cell + offsets[first + direction]) | 0;
      const its = (other ^ cell) > IN_PAGE ? view.page(other >> PAGE_BITS) : page;
      const code = its.code(other & IN_PAGE);
      if (code >= SOLID) continue;
      if (direction >= FIRST_DIAGONAL && !allFloor && !this.passes(cell, other, direction)) continue;
      const length = shape.lengths[row + direction];
      const travel = meanTravel(
        length,
        friction,
        code & OWN_FRICTION ? its.frictions[other & IN_PAGE] : baseFriction,
      );
      let toll = (backwards ? page.code(cell & IN_PAGE) : code) & TOLL_BITS;
      if (toll === OWN_TOLL || (toll > 0 && view.size > 1))
        toll = backwards ? view.entryToll(cell, direction ^ 1) : view.entryToll(other, direction);
      this.cells[count] = other;
      this.slots[count] = direction;
      this.costs[count] = toll + travel;
      this.travels[count] = travel;
      this.lengths[count] = length;
      count++;
    }
    return count;
  }

  /** The corner rule, for a usual diagonal step. */
  private passes(cell: number, other: number, direction: number): boolean {
    const { view } = this;
    const across = this.offsets[8 * (cell & IN_PAGE) + (DX[direction] > 0 ? EAST : WEST)];
    return (
      isFloor(view.code(cell + across) | view.code(other - across)) ||
      clearsCorner(view, cell, other, direction)
    );
  }

  private listAny(cell: number, filter?: Filter): number {
    const { view, way } = this;
    const { shape } = view;
    const present = shape.directionsAt(shape.x(cell), shape.y(cell));
    let count = 0;
    for (let direction = 0; direction < shape.directions; direction++) {
      if (present & (1 << direction))
        count = this.add(count, cell, shape.neighbour(cell, direction), direction, filter);
    }
    count = this.addClimbs(count, cell, filter);
    const linked = way === 'backwards' ? view.linksInto(cell) : view.linksFrom(cell);
    if (linked === undefined) return count;
    for (const other of linkedCells(linked)) {
      if (!shape.areNeighbours(cell, other)) count = this.add(count, cell, other, LINK_SLOT, filter);
    }
    return count;
  }

  private addClimbs(count: number, cell: number, filter?: Filter): number {
    const { floorSize, size } = this.view.shape;
    const withUp = cell + floorSize < size ? this.add(count, cell, cell + floorSize, UP, filter) : count;
    return cell >= floorSize ? this.add(withUp, cell, cell - floorSize, UP ^ 1, filter) : withUp;
  }

  /** Puts a step in the buffer unless it is barred, and returns how many are there then. */
  private add(count: number, cell: number, other: number, slot: number, filter?: Filter): number {
    const { view, way } = this;
    if (other === cell || (filter !== undefined && !filter.wants(other)) || !view.isOpen(other)) return count;
    const length =
      slot === LINK_SLOT ? 0 : slot >= UP ? view.shape.leastWidth : view.shape.length(cell, slot);
    const there = way === 'backwards' ? 0 : this.travel(cell, other, slot, length);
    const back =
      way === 'forwards' ? 0 : this.travel(other, cell, slot === LINK_SLOT ? slot : slot ^ 1, length);
    const travel = way === 'both' ? (there + back) / 2 : there + back;
    if (travel === Infinity) return count;
    const toll = way === 'backwards' ? view.entryToll(cell, slot ^ 1) : view.entryToll(other, slot);
    this.cells[count] = other;
    this.slots[count] = slot;
    this.costs[count] = toll + travel;
    this.travels[count] = travel;
    this.lengths[count] = length;
    return count + 1;
  }

  private travel(from: number, to: number, slot: number, length: number): number {
    const { view } = this;
    if (slot < LINK_SLOT) return travelOf(view, from, to, slot, length);
    return view.linkCost(from, to) ?? (slot === LINK_SLOT ? Infinity : view.climb(Math.min(from, to)));
  }
}

/**
 * Lists the steps by which a search that went `way` may have come to a cell, at the costs that it paid for them.
 * `steps` must go the opposite way.
 */
export function listArrivals(steps: GridSteps, way: Way, cell: number, filter?: Filter): number {
  const count = steps.list(cell, filter);
  if (way !== 'both') return count;
  // Steps that go both ways are listed as they leave the cell, with the toll of the other one.
  const toll = steps.view.toll(cell);
  for (let step = 0; step < count; step++) steps.costs[step] = toll + steps.travels[step];
  return count;
}

export function opposite(way: Way): Way {
  return way === 'both' ? way : way === 'forwards' ? 'backwards' : 'forwards';
}
