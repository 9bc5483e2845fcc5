import { QUANTUM } from '../base/job.js';
import { Backlog } from './backlog.js';
import { Board } from './board.js';
import { OWN_TOLL, TOLL_BITS } from './codes.js';
import { DX, DY } from './directions.js';
import type { Shape } from './shape.js';

/** The kernel adds up the tolls of a unit up to this size. */
export const LARGEST_SWEPT = 16;

/**
 * The board of a unit that is `size` cells wide, where a cell stands for the square whose top left it is: the unit's
 * configuration space (Lozano-Pérez 1983). It has the greatest toll and friction of the cells on the ground under it,
 * and the elevation of the top left one. It is made on first use, and follows the ground's edits after that.
 */
export class Footprints {
  readonly board: Board;
  private readonly edited: Backlog;
  /** How many squares have been made, row by row. */
  private made = 0;
  /** For each of some columns, the greatest toll and friction of `size` cells down. */
  private readonly tolls: Float64Array;
  private readonly frictions: Float64Array;

  constructor(
    readonly ground: Board,
    readonly size: number,
  ) {
    const { shape } = ground;
    this.board = new Board(shape, ground.baseFriction);
    this.board.footprints = this;
    this.edited = new Backlog(ground, Math.max(4096, shape.size / (8 * size * size)));
    // One that is larger than the grid fits nowhere, even where that wraps.
    if (size > Math.min(shape.width, shape.height)) this.close();
    this.tolls = new Float64Array(QUANTUM + 2 * size);
    this.frictions = new Float64Array(QUANTUM + 2 * size);
  }

  /** Leaves the board as it is from now on. */
  close(): void {
    this.edited.close();
    this.made = this.ground.shape.width * this.ground.shape.height;
  }

  /** Follows up to `edits` edits, and makes some more squares. True once it fits the ground. Its board's range must be pinned. */
  catchUp(edits: number): boolean {
    const { shape } = this.ground;
    const { size, edited } = this;
    const cells = shape.width * shape.height;
    if (edited.overflowed) {
      edited.clear();
      this.made = 0;
    }
    for (let done = 0; done < edits && !edited.isEmpty; done++) {
      const { x, y } = shape.point(edited.take());
      for (let top = y - size + 1; top <= y; top++) this.makeRun(x - size + 1, top, size);
    }
    for (let done = 0; done < 8 * QUANTUM && this.made < cells; ) {
      const x = this.made % shape.width;
      const count = Math.min(shape.width - x, QUANTUM);
      this.makeRun(x, (this.made - x) / shape.width, count);
      this.made += count;
      done += size * count;
    }
    return edited.isEmpty && this.made === cells;
  }

  /** The squares that cover a cell on the ground. */
  over(cell: number): number[] {
    return squareAt(this.ground.shape, cell, this.size, 1 - this.size);
  }

  /**
   * What a step in `direction` to the open `cell` pays for the ground that it covers anew; with no direction, for all
   * under it. The cells that have a toll are added to `opened`.
   */
  toll(cell: number, direction?: number, opened?: number[]): number {
    if (this.board.toll(cell) === 0) return 0;
    const { ground, size } = this;
    const { shape } = ground;
    const { x, y } = shape.point(cell);
    const column = direction === undefined ? -1 : leadingLine(DX[direction], size, shape.width);
    const row = direction === undefined ? -1 : leadingLine(DY[direction], size, shape.height);
    let sum = 0;
    const pay = (across: number, down: number): void => {
      const under = shape.cellRound(x + across, y + down);
      sum += ground.toll(under);
      if (ground.toll(under) > 0) opened?.push(under);
    };
    for (let down = 0; down < size; down++) {
      if (direction === undefined || down === row)
        for (let across = 0; across < size; across++) pay(across, down);
      else if (column >= 0) pay(column, down);
    }
    return sum;
  }

  /** Makes `count` squares of a row, from column `left` on. */
  private makeRun(left: number, top: number, count: number): void {
    const { board, ground, size, tolls, frictions } = this;
    const { shape } = ground;
    if (!shape.wrapsY && top < 0) return;
    tolls.fill(0, 0, count + size - 1);
    frictions.fill(0, 0, count + size - 1);
    for (let y = top; y < top + size; y++) this.takeIn(left, y, count + size - 1);
    for (let first = shape.wrapsX ? 0 : Math.max(0, -left); first < count; first++) {
      let toll = 0;
      let friction = 0;
      for (let column = first; column < first + size; column++) {
        if (tolls[column] > toll) toll = tolls[column];
        if (frictions[column] > friction) friction = frictions[column];
      }
      const cell = shape.cellRound(left + first, top);
      // A solid square needs no friction of its own.
      if (toll === Infinity) friction = board.baseFriction || 0;
      board.rewrite({ cell, toll, friction, elevation: ground.elevation(cell) });
      if (toll < Infinity && !this.isSwept(cell, toll)) board.links.setApart(cell);
    }
  }

  /** Raises the tolls and frictions of `count` columns to those of a row of the ground. */
  private takeIn(left: number, y: number, count: number): void {
    const { ground, tolls, frictions } = this;
    for (let column = 0; column < count; column++) {
      const cell = ground.shape.cellRound(left + column, y);
      const toll = ground.isOpen(cell) ? ground.toll(cell) : Infinity;
      if (toll > tolls[column]) tolls[column] = toll;
      if (toll < Infinity) frictions[column] = Math.max(frictions[column], ground.friction(cell));
    }
  }

  /** Whether the kernel can add up the tolls under a square: it does not wrap, and they are all in their cells' codes. */
  private isSwept(cell: number, toll: number): boolean {
    const { size } = this;
    const { shape, census, codes } = this.ground;
    if (shape.wrapsX && shape.x(cell) + size > shape.width) return false;
    if (shape.wrapsY && shape.y(cell) + size > shape.height) return false;
    if (toll === 0 || size > LARGEST_SWEPT) return toll === 0;
    return (
      census.wide === 0 ||
      squareAt(shape, cell, size).every((under) => (codes[under] & TOLL_BITS) !== OWN_TOLL)
    );
  }
}

/** The line of a square that is new after it moves by `step` along an axis, or -1. One that reaches right round has none. */
function leadingLine(step: number, size: number, side: number): number {
  if (step === 0 || size === side) return -1;
  return step > 0 ? size - 1 : 0;
}

/** The cells of a square, row by row, from `offset` right of and below `cell`. Off the grid, they are cells of the ring. */
export function squareAt(shape: Shape, cell: number, size: number, offset = 0): number[] {
  const { x, y } = shape.point(cell);
  const cells: number[] = [];
  for (let down = offset; down < offset + size; down++) {
    for (let across = offset; across < offset + size; across++)
      cells.push(shape.cellRound(x + across, y + down));
  }
  return cells;
}

/** How many sizes stay made. */
const MOST_SIZES = 8;

/** The footprints of a size on a board, which keeps the last few. */
export function footprintsOf(ground: Board, size: number): Footprints {
  const kept = (ground.derived.get(footprintsOf) ?? []) as Footprints[];
  const wanted = kept.find((footprints) => footprints.size === size) ?? new Footprints(ground, size);
  const others = kept.filter((footprints) => footprints !== wanted);
  // A task that is under way may need any of them.
  if (ground.history.readers === 0) for (const dropped of others.splice(MOST_SIZES - 1)) dropped.close();
  ground.derived.set(footprintsOf, [wanted, ...others]);
  return wanted;
}
