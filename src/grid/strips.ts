/** Entries in a row of a strip. The last one or two are spare, and stand for the first columns of the next strip. */
export const STRIP_ROW = 16;

/**
 * Where an array of floats keeps each cell: in upright strips, one after another, with the ring. Cells that are near
 * on the grid are then near in memory, and a tile of 16 x 16 is one run, which is copied far sooner than 16 rows.
 */
export class Strips {
  /** Columns in a strip. */
  readonly columns: number;
  /** Entries in a row of a strip, in a strip, and in all. */
  readonly row: number;
  readonly strip: number;
  readonly size: number;

  /** There are as many `spare` entries as a step can cross columns, so that every step lies within some tile. */
  constructor(
    private readonly stride: number,
    lines: number,
    private readonly spare: number,
  ) {
    this.columns = STRIP_ROW - spare;
    // A narrow grid has one strip of shorter rows, which are still a power of two long.
    this.row = Math.min(STRIP_ROW, 1 << (32 - Math.clz32(stride - 1)));
    this.strip = this.row * lines;
    this.size = this.strip * Math.ceil(stride / this.columns);
  }

  indexOf(cell: number): number {
    const line = (cell / this.stride) | 0;
    return this.indexAt(cell - line * this.stride, line);
  }

  /** `column` and `line` count the ring. */
  indexAt(column: number, line: number): number {
    // Division by a constant is the quicker.
    const strip = this.spare === 1 ? (column / 15) | 0 : (column / 14) | 0;
    return (column + strip * (this.strip - this.columns) + line * this.row) | 0;
  }

  /** What one column to the left of an entry adds to its index, and one column to the right. */
  leftOf(index: number): number {
    return index % STRIP_ROW === 0 ? this.columns - 1 - this.strip : -1;
  }

  rightOf(index: number): number {
    return this.row === STRIP_ROW && index % STRIP_ROW === this.columns - 1
      ? this.strip - (this.columns - 1)
      : 1;
  }

  /** The cell at the start of the row that begins at `index`. */
  cellAt(index: number): number {
    const strip = (index / this.strip) | 0;
    return this.columns * strip + (((index - strip * this.strip) / this.row) | 0) * this.stride;
  }

  /** Stores a value in a layer, and again in the spare entry that stands for it, if there is one. */
  store(layer: Float64Array, index: number, value: number): void {
    layer[index] = value;
    if (index % STRIP_ROW < this.spare && index >= this.strip)
      layer[index - this.strip + this.columns] = value;
  }
}
