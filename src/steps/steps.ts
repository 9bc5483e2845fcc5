import type { Board } from '../grid/board.js';
import { SOLID } from '../grid/codes.js';
import { DX, DY, FIRST_DIAGONAL } from '../grid/directions.js';
import { clearsCorner, isFloor, meanTravel, tollOf, travelOf } from './formula.js';

/** The slot of a link that joins two cells that are not neighbours. Any other step's slot is its direction. */
export const LINK_SLOT = 16;

/** Says which steps are worth working out, by the cell at their other end and its index in the strips. That spares about half. */
export interface Sieve {
  wants(index: number, cell: number): boolean;
}

/** All that a search needs to know of a graph: the steps from one cell at a time, in a buffer. */
export interface Steps {
  /** Fills the buffer for the open `cell`, and returns how many steps there are. It may leave out what `sieve` does not want. */
  list(cell: number, sieve?: Sieve): number;
  /** For each step, the cell at its other end, and the index of that cell in the shape's strips. */
  readonly cells: Int32Array;
  readonly indices: Int32Array;
  /** Its slot among all the steps that a cell can have, and its cost. */
  readonly slots: Uint8Array;
  readonly costs: Float64Array;
}

/**
 * Which steps of a cell are meant: those that leave it, those that enter it, or those that leave it and can be taken
 * back, each at the mean travel of its two directions.
 */
export type Way = 'forwards' | 'backwards' | 'both';

/** The steps of a board. It serves for as long as it `fits`. */
export class GridSteps implements Steps {
  readonly cells: Int32Array;
  readonly indices: Int32Array;
  readonly slots: Uint8Array;
  readonly costs: Float64Array;
  /** The part of each cost that is not a toll. */
  readonly travels: Float64Array;
  readonly lengths: Float64Array;
  /** Whether a regular cell's steps are the usual 4 or 8, on level ground and at the mean friction. */
  private readonly usual: boolean;

  constructor(
    private readonly board: Board,
    private readonly way: Way,
  ) {
    const { directions, moves, rules } = board.shape;
    const room = directions + 2 * board.links.most;
    this.cells = new Int32Array(room);
    this.indices = new Int32Array(room);
    this.slots = new Uint8Array(room);
    this.costs = new Float64Array(room);
    this.travels = new Float64Array(room);
    this.lengths = new Float64Array(room);
    this.usual = (moves === 4 || moves === 8) && rules.charge === 'mean' && rules.slope === undefined;
  }

  /** Whether the buffer still has room for the cell with the most links. */
  get fits(): boolean {
    return this.cells.length >= this.board.shape.directions + this.board.links.most;
  }

  list(cell: number, sieve?: Sieve): number {
    return this.isUsual(cell)
      ? this.listUsual(cell, 0, this.board.shape.moves, sieve)
      : this.listAny(cell, sieve);
  }

  /** Puts the step between `cell` and `other` in the buffer, and returns where; -1 if there is none. */
  find(cell: number, other: number): number {
    if (this.isUsual(cell)) {
      const { offsets, moves } = this.board.shape;
      let direction = 0;
      while (direction < moves && cell + offsets[direction] !== other) direction++;
      return direction < moves ? this.listUsual(cell, direction, direction + 1) - 1 : -1;
    }
    // Round a very narrow grid that wraps, several steps may lead to one cell.
    const { cells, costs, lengths } = this;
    const count = this.listAny(cell, { wants: (_, end) => end === other });
    let best = count - 1;
    for (let step = 0; step < count; step++) {
      if (cells[step] === other && (costs[step] - costs[best] || lengths[step] - lengths[best]) < 0)
        best = step;
    }
    return best;
  }

  private isUsual(cell: number): boolean {
    const { irregular } = this.board.links;
    return this.usual && (irregular === null || irregular[cell] === 0);
  }

  /** The same as `listAny` gives, in half the time. */
  private listUsual(cell: number, first: number, end: number, sieve?: Sieve): number {
    const { board } = this;
    const { codes, shape } = board;
    const { stride, strips } = shape;
    const line = (cell / stride) | 0;
    const column = cell - line * stride;
    const here = strips.indexAt(column, line);
    const left = strips.leftOf(here);
    const right = strips.rightOf(here);
    const friction = board.frictionAt(codes[cell], here);
    const backwards = this.way === 'backwards';
    const ownToll = board.tollAt(codes[cell], here);
    const row = shape.lengthsPerRow * (line - 1);
    let count = 0;
    for (let direction = first; direction < end; direction++) {
      const dx = DX[direction];
      const dy = DY[direction];
      const other = (cell + dx + Math.imul(dy, stride)) | 0;
      const code = codes[other];
      if (code >= SOLID) continue;
      const index = (here + Math.imul(dy, strips.row) + (dx < 0 ? left : dx > 0 ? right : 0)) | 0;
      if (sieve !== undefined && !sieve.wants(index, other)) continue;
      const cornered = direction >= FIRST_DIAGONAL && !isFloor(codes[cell + dx] | codes[other - dx]);
      if (cornered && !clearsCorner(board, cell, other, direction)) continue;
      const length = shape.lengths[row + direction];
      const travel = meanTravel(length, friction, board.frictionAt(code, index));
      let toll = backwards ? ownToll : board.tollAt(code, index);
      if (toll > 0 && board.footprints !== null)
        toll = backwards ? tollOf(board, cell, direction ^ 1) : tollOf(board, other, direction);
      this.put(count++, other, index, direction, toll, travel, length);
    }
    return count;
  }

  private listAny(cell: number, sieve?: Sieve): number {
    const { board, way } = this;
    const { shape, links } = board;
    const present = shape.directionsAt(shape.x(cell), shape.y(cell));
    let count = 0;
    for (let direction = 0; direction < shape.directions; direction++) {
      if (present & (1 << direction))
        count = this.add(count, cell, shape.neighbour(cell, direction), direction, sieve);
    }
    const linked = links.isEmpty
      ? undefined
      : (way === 'backwards' ? links.entering : links.leaving).get(cell);
    if (linked === undefined) return count;
    for (const other of linked.keys()) {
      if (!shape.areNeighbours(cell, other)) count = this.add(count, cell, other, LINK_SLOT, sieve);
    }
    return count;
  }

  /** Puts a step in the buffer unless it is barred, and returns how many are there then. */
  private add(count: number, cell: number, other: number, slot: number, sieve?: Sieve): number {
    const { board, way } = this;
    if (other === cell || !board.isOpen(other)) return count;
    const index = board.shape.strips.indexOf(other);
    if (sieve !== undefined && !sieve.wants(index, other)) return count;
    const length = slot === LINK_SLOT ? 0 : board.shape.length(cell, slot);
    const there = way === 'backwards' ? 0 : this.travel(cell, other, slot, length);
    const back =
      way === 'forwards' ? 0 : this.travel(other, cell, slot === LINK_SLOT ? slot : slot ^ 1, length);
    const travel = way === 'both' ? (there + back) / 2 : there + back;
    if (travel === Infinity) return count;
    const toll = way === 'backwards' ? tollOf(board, cell, slot ^ 1) : tollOf(board, other, slot);
    this.put(count, other, index, slot, toll, travel, length);
    return count + 1;
  }

  private travel(from: number, to: number, slot: number, length: number): number {
    return slot === LINK_SLOT
      ? (this.board.links.cost(from, to) ?? Infinity)
      : travelOf(this.board, from, to, slot, length);
  }

  private put(
    step: number,
    cell: number,
    index: number,
    slot: number,
    toll: number,
    travel: number,
    length: number,
  ): void {
    this.cells[step] = cell;
    this.indices[step] = index;
    this.slots[step] = slot;
    this.costs[step] = toll + travel;
    this.travels[step] = travel;
    this.lengths[step] = length;
  }
}

/** A board's steps in each way, made when they are first needed and again when they no longer fit. */
export class StepsByWay {
  private readonly made: Partial<Record<Way, GridSteps>> = {};

  constructor(private readonly board: Board) {}

  going(way: Way): GridSteps {
    const steps = this.made[way];
    if (steps?.fits) return steps;
    this.made[way] = new GridSteps(this.board, way);
    return this.made[way];
  }
}
