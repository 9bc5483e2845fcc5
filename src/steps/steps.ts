import type { Board } from '../grid/board.js';
import { SOLID } from '../grid/codes.js';
import { DX, DY } from '../grid/shape.js';
import { clearsCorner, travelOf } from './formula.js';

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

/** The steps that leave a cell of a board or, `backwards`, those that enter it. A step's slot is its direction. */
export class GridSteps implements Steps {
  readonly cells: Int32Array;
  readonly indices: Int32Array;
  readonly slots: Uint8Array;
  readonly costs: Float64Array;
  /** The part of each cost that is not a toll. */
  readonly travels: Float64Array;
  readonly lengths: Float64Array;

  constructor(
    private readonly board: Board,
    private readonly backwards = false,
  ) {
    const { moves } = board.shape;
    this.cells = new Int32Array(moves);
    this.indices = new Int32Array(moves);
    this.slots = new Uint8Array(moves);
    this.costs = new Float64Array(moves);
    this.travels = new Float64Array(moves);
    this.lengths = new Float64Array(moves);
  }

  list(cell: number, sieve?: Sieve): number {
    return this.listAmong(cell, 0, this.board.shape.moves, sieve);
  }

  /** Puts the step from `cell` to `other` in the buffer, and returns where. There must be one. */
  find(cell: number, other: number): number {
    const { offsets } = this.board.shape;
    let direction = 0;
    while (direction < offsets.length - 1 && cell + offsets[direction] !== other) direction++;
    return this.listAmong(cell, direction, direction + 1) - 1;
  }

  private listAmong(cell: number, first: number, end: number, sieve?: Sieve): number {
    const { board, backwards, cells, indices, slots, costs, travels, lengths } = this;
    const { codes, shape } = board;
    const { stride, strips } = shape;
    const line = (cell / stride) | 0;
    const column = cell - line * stride;
    const here = strips.indexAt(column, line);
    const left = strips.leftOf(column);
    const right = strips.rightOf(column);
    const friction = board.frictionAt(codes[cell], here);
    const toll = board.tollAt(codes[cell], here);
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
      if (direction >= 4 && !clearsCorner(board, cell, other, dx)) continue;
      const length = shape.lengths[row + direction];
      const travel = travelOf(length, friction, board.frictionAt(code, index));
      cells[count] = other;
      indices[count] = index;
      slots[count] = direction;
      costs[count] = (backwards ? toll : board.tollAt(code, index)) + travel;
      travels[count] = travel;
      lengths[count] = length;
      count++;
    }
    return count;
  }
}
