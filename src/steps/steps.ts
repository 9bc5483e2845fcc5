import type { Board } from '../grid/board.js';
import { DX } from '../grid/shape.js';
import { clearsCorner, travelOf } from './formula.js';

/** All that a search needs to know of a graph: the steps from one cell at a time, in a buffer. */
export interface Steps {
  /** Fills the buffer for the open `cell`, and returns how many steps there are. */
  list(cell: number): number;
  /** For each step, the cell at its other end, its slot among all the steps that a cell can have, and its cost. */
  readonly cells: Int32Array;
  readonly slots: Uint8Array;
  readonly costs: Float64Array;
}

/** The steps that leave a cell of a board or, `backwards`, those that enter it. A step's slot is its direction. */
export class GridSteps implements Steps {
  readonly cells: Int32Array;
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
    this.slots = new Uint8Array(moves);
    this.costs = new Float64Array(moves);
    this.travels = new Float64Array(moves);
    this.lengths = new Float64Array(moves);
  }

  list(cell: number): number {
    const { board, backwards, cells, slots, costs, travels, lengths } = this;
    const { shape } = board;
    const { moves, offsets } = shape;
    const row = shape.lengthsPerRow === 0 ? 0 : shape.lengthsPerRow * shape.y(cell);
    let count = 0;
    for (let direction = 0; direction < moves; direction++) {
      const other = cell + offsets[direction];
      if (!board.isOpen(other)) continue;
      if (direction >= 4 && !clearsCorner(board, cell, other, DX[direction])) continue;
      const length = shape.lengths[row + direction];
      const travel = travelOf(board, cell, other, length);
      cells[count] = other;
      slots[count] = direction;
      costs[count] = board.toll(backwards ? cell : other) + travel;
      travels[count] = travel;
      lengths[count] = length;
      count++;
    }
    return count;
  }

  /** Fills the buffer for `cell`, and returns where in it the step that ends on `other` is. There must be one. */
  find(cell: number, other: number): number {
    this.list(cell);
    return this.cells.indexOf(other);
  }
}
