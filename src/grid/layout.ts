import { checkSize, checkWhole, InputError } from '../base/checks.js';
import { IN_PAGE, PAGE_BITS } from './codes.js';
import { DX, DY } from './directions.js';

/** From this length on, a grid that is only a few cells thick would waste too much of square pages. */
const LONG = 1024;

/**
 * Where each cell is kept. The grid, with a ring of solid cells around it in place of bounds checks, is cut into pages,
 * which are numbered row by row. A cell's number is its page's, and then its row and its column there.
 *
 * A page has rows of 16 entries and holds 15 x 15 cells, or 14 x 14 where a step can cross two lines. With the first
 * lines of the next pages it makes a tile of 16 x 16, so every step on a floor lies within some tile.
 *
 * Each floor has its own ring and pages, after those of the floor below.
 */
export class Layout {
  /** The bits of a cell's number that give its column in its page. */
  readonly columnBits: number;
  /** Whether its pages make tiles. Those of a long thin grid are oblong, and do not. */
  readonly makesTiles: boolean;
  /** The cells along and down a page, and the entries of an array for one. */
  readonly pageWidth: number;
  readonly pageHeight: number;
  readonly pageLength: number;
  /** Pages in a row, and in all. */
  readonly pagesAcross: number;
  readonly pages: number;
  /** The length of a table of pages. It has spare ones at the end, so that every page has those that make its tile. */
  readonly tableLength: number;
  /** Every cell's number is below this. */
  readonly size: number;
  /** What going up a floor adds to a cell's number. */
  readonly floorSize: number;
  /** The rows of all floors, one after another, as in a caller's arrays. */
  readonly lines: number;
  /** What a step adds to a cell's number, beyond the usual, where it enters the next page across, and down. */
  readonly skipAcross: number;
  readonly skipDown: number;

  private offsetTable: Int32Array | null = null;

  /** `reach` is the most rows or columns that a step crosses, and so the width of the ring. */
  constructor(
    readonly width: number,
    readonly height: number,
    readonly depth: number,
    readonly reach: number,
  ) {
    checkSize(width, height);
    this.lines = height * checkWhole('depth', depth, 1);
    checkSize(width, this.lines);
    const columns = width + 2 * reach;
    const rows = height + 2 * reach;
    const thinBits = Math.min(columns, rows) <= 4 ? 2 : 3;
    this.makesTiles = Math.min(columns, rows) > 8 || Math.max(columns, rows) < LONG;
    this.columnBits = this.makesTiles ? 4 : columns < rows ? thinBits : PAGE_BITS - thinBits;
    const spare = this.makesTiles ? reach : 0;
    this.pageWidth = (1 << this.columnBits) - spare;
    this.pageHeight = (1 << (PAGE_BITS - this.columnBits)) - spare;
    this.pageLength = this.pageHeight << this.columnBits;
    this.pagesAcross = Math.ceil(columns / this.pageWidth) | 0;
    this.pages = (this.pagesAcross * Math.ceil(rows / this.pageHeight) * depth) | 0;
    this.tableLength = this.pages + (this.makesTiles ? this.pagesAcross + 1 : 0);
    if (this.pages >= 2 ** (31 - PAGE_BITS))
      throw new InputError(`${width} x ${height} is too long and thin`);
    this.size = this.pages << PAGE_BITS;
    this.floorSize = (this.size / depth) | 0;
    this.skipAcross = (1 << PAGE_BITS) - this.pageWidth;
    this.skipDown = (this.pagesAcross << PAGE_BITS) - this.pageLength;
  }

  /** On the lowest floor. */
  cell(x: number, y: number): number {
    const { reach, pageWidth, pageHeight } = this;
    const column = x + reach;
    const row = y + reach;
    const pagesLeft = (column / pageWidth) | 0;
    const pagesAbove = (row / pageHeight) | 0;
    return (column + pagesLeft * this.skipAcross + (row << this.columnBits) + pagesAbove * this.skipDown) | 0;
  }

  cellOnLine(x: number, line: number): number {
    const z = (line / this.height) | 0;
    return this.cell(x, line - z * this.height) + z * this.floorSize;
  }

  z(cell: number): number {
    return cell < this.floorSize ? 0 : (cell / this.floorSize) | 0;
  }

  /** What a cell's floor adds to its number. */
  floorOf(cell: number): number {
    return this.z(cell) * this.floorSize;
  }

  x(cell: number): number {
    const page = cell >> PAGE_BITS;
    const pagesLeft = page - ((page / this.pagesAcross) | 0) * this.pagesAcross;
    return pagesLeft * this.pageWidth + this.columnInPage(cell) - this.reach;
  }

  y(cell: number): number {
    const pagesAbove = (((cell - this.floorOf(cell)) >> PAGE_BITS) / this.pagesAcross) | 0;
    return pagesAbove * this.pageHeight + this.rowInPage(cell) - this.reach;
  }

  columnInPage(cell: number): number {
    return cell & ((1 << this.columnBits) - 1);
  }

  rowInPage(cell: number): number {
    return (cell & IN_PAGE) >> this.columnBits;
  }

  /** The cell one step from `cell`, which must be on the grid. Over an edge, it is a cell of the ring. */
  step(cell: number, direction: number): number {
    return cell + this.offsetAcross(cell, DX[direction]) + this.offsetDown(cell, DY[direction]);
  }

  /** For the inner loops: what `step` adds, by `8 * place + direction`, for a straight or a diagonal step. */
  get offsets(): Int32Array {
    this.offsetTable ??= new Int32Array(8 * this.pageLength).map(
      (_, at) => this.step(at >> 3, at & 7) - (at >> 3),
    );
    return this.offsetTable;
  }

  /** What going so many columns to the right adds to a cell's number, and so many rows down. */
  offsetAcross(cell: number, columns: number): number {
    const column = this.columnInPage(cell) + columns;
    return columns + (column < 0 ? -this.skipAcross : column >= this.pageWidth ? this.skipAcross : 0);
  }

  offsetDown(cell: number, rows: number): number {
    const row = this.rowInPage(cell) + rows;
    return (
      (rows << this.columnBits) + (row < 0 ? -this.skipDown : row >= this.pageHeight ? this.skipDown : 0)
    );
  }

  /** How many cells from column `x` on lie in one page, and so have numbers that follow each other. */
  runFrom(x: number): number {
    return Math.min(this.pageWidth - ((x + this.reach) % this.pageWidth), this.width - x);
  }

  /** The columns and rows of a page that are on the grid, each from the first to just past the last. */
  boxOfPage(page: number): Record<'left' | 'right' | 'top' | 'bottom', number> {
    const left = this.x(page << PAGE_BITS);
    const top = this.y(page << PAGE_BITS);
    return {
      left: Math.max(left, 0),
      right: Math.min(left + this.pageWidth, this.width),
      top: Math.max(top, 0),
      bottom: page < this.pages ? Math.min(top + this.pageHeight, this.height) : 0,
    };
  }
}
