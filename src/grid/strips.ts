/** Columns in a strip, and entries in a row of one. The spare entry stands for the first column of the next strip. */
export const STRIP = 15;
export const STRIP_ROW = 16;

/**
 * Where an array of floats keeps each cell: in upright strips, one after another, with the ring. Cells that are near
 * on the grid are then near in memory, and a tile of 16 x 16 is one run, which is copied far sooner than 16 rows.
 */
export class Strips {
  /** Entries in a row of a strip, in a strip, and in all. */
  readonly row: number;
  readonly strip: number;
  readonly size: number;

  constructor(
    private readonly stride: number,
    lines: number,
  ) {
    // A narrow grid has one strip of shorter rows, which are still a power of two long.
    this.row = Math.min(STRIP_ROW, 2 ** Math.ceil(Math.log2(stride))) | 0;
    this.strip = this.row * lines;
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

  /** What one column to the left of `column` adds to an index, and one column to the right. */
  leftOf(column: number): number {
    return column % STRIP === 0 ? STRIP - 1 - this.strip : -1;
  }

  rightOf(column: number): number {
    return column % STRIP === STRIP - 1 ? this.strip - (STRIP - 1) : 1;
  }

  /** The cell at the start of the row that begins at `index`. */
  cellAt(index: number): number {
    const strip = (index / this.strip) | 0;
    return STRIP * strip + (((index - strip * this.strip) / this.row) | 0) * this.stride;
  }

  /** Stores a value in a layer, and again in the spare entry that stands for it, if there is one. */
  store(layer: Float64Array, index: number, value: number): void {
    layer[index] = value;
    if (index % STRIP_ROW === 0 && index >= this.strip) layer[index - this.strip + STRIP] = value;
  }
}
