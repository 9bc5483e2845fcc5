import type { Shape } from '../../grid/shape.js';

/** Columns in a strip, and entries in a row of one. The spare entry is the tile kernel's to use. */
export const STRIP = 15;
export const STRIP_ROW = 16;

/**
 * Where a search keeps each cell: in upright strips, one after another, with the ring. Cells that are near on the
 * grid are then near in memory, and a tile is one run, which is copied far sooner than 16 rows.
 */
export class Strips {
  /** Entries in a row of a strip, in a strip, and in all. */
  readonly row: number;
  readonly strip: number;
  readonly size: number;
  private readonly stride: number;

  constructor({ stride, height }: Shape) {
    this.stride = stride;
    this.row = stride > STRIP ? STRIP_ROW : stride;
    this.strip = this.row * (height + 2);
    this.size = this.strip * Math.ceil(stride / STRIP);
  }

  indexOf(cell: number): number {
    const line = (cell / this.stride) | 0;
    return this.indexAt(cell - line * this.stride, line);
  }

  /** `column` and `line` count the ring. */
  indexAt(column: number, line: number): number {
    return (column + ((column / STRIP) | 0) * (this.strip - STRIP) + line * this.row) | 0;
  }

  /** The cell at the start of the row that begins at `index`. */
  cellAt(index: number): number {
    const strip = (index / this.strip) | 0;
    return STRIP * strip + (((index - strip * this.strip) / this.row) | 0) * this.stride;
  }
}
