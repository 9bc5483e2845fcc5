// How a large raster is cut up. Each block owns a rectangle of cells, and also holds a halo of its neighbours' cells, as
// wide as a step is long. So every step into or out of a cell that it owns lies within it, across a wrapped edge too.
import type { RasterWindow } from '../geo/types.js';
import { Layout } from '../grid/layout.js';

/** All that the cutting depends on, as plain data. */
export interface Cutting {
  width: number;
  height: number;
  wrapsX: boolean;
  wrapsY: boolean;
  /** The most rows or columns that a step crosses. */
  reach: number;
  /** Of the cells that a block owns. */
  side: number;
}

/** The cells that a block has in common with another, by their numbers in the one and in the other. */
export interface Seam {
  other: number;
  cells: Int32Array;
  theirs: Int32Array;
}

/** So many lines of a block, from its line `from` on, are those of the block `other` from its line `to` on. */
interface Overlap {
  other: number;
  from: number;
  to: number;
  count: number;
}

/** The columns of blocks, or their rows. A block's own lines count from the outer side of its halo. */
class Axis {
  readonly side: number;
  readonly count: number;

  constructor(
    private readonly size: number,
    side: number,
    private readonly reach: number,
    private readonly wraps: boolean,
  ) {
    this.side = Math.min(side, size);
    this.count = Math.ceil(size / this.side);
  }

  lengthOf(index: number): number {
    return Math.min(this.side, this.size - index * this.side);
  }

  /** The first is that of the block with itself. */
  overlapsOf(index: number): Overlap[] {
    const { size, side, reach, count } = this;
    const start = index * side - reach;
    const length = this.lengthOf(index) + 2 * reach;
    const overlaps = [{ other: index, from: 0, to: 0, count: length }];
    for (const step of [-1, 1]) {
      for (let next = index + step; this.wraps || (next >= 0 && next < count); next += step) {
        const turns = Math.floor(next / count);
        const other = next - turns * count;
        const otherStart = turns * size + other * side - reach;
        const first = Math.max(start, otherStart);
        const end = Math.min(start + length, otherStart + this.lengthOf(other) + 2 * reach);
        if (first >= end) break;
        overlaps.push({ other, from: first - start, to: first - otherStart, count: end - first });
      }
    }
    return overlaps;
  }
}

/** The blocks of a raster, numbered row by row. */
export class Blocks {
  readonly across: number;
  readonly count: number;
  /** The columns and rows that a block owns, unless it is the last. */
  readonly width: number;
  readonly height: number;
  /** Where the cells of any block are kept, halo and all. One at the raster's edge is filled up with solid cells. */
  readonly layout: Layout;
  private readonly columns: Axis;
  private readonly rows: Axis;
  private readonly rectangles = new Map<string, Int32Array>();

  constructor(readonly cutting: Cutting) {
    const { width, height, side, reach, wrapsX, wrapsY } = cutting;
    this.columns = new Axis(width, side, reach, wrapsX);
    this.rows = new Axis(height, side, reach, wrapsY);
    this.across = this.columns.count;
    this.count = this.across * this.rows.count;
    this.width = this.columns.side;
    this.height = this.rows.side;
    this.layout = new Layout(this.width + 2 * reach, this.height + 2 * reach, 1, reach);
  }

  ownerOf(x: number, y: number): number {
    return Math.floor(y / this.height) * this.across + Math.floor(x / this.width);
  }

  /** The number that a cell of the raster has in the block that owns it. */
  cellOf(x: number, y: number): number {
    const { reach } = this.cutting;
    return this.layout.cell((x % this.width) + reach, (y % this.height) + reach);
  }

  ownedBy(block: number): RasterWindow {
    const column = block % this.across;
    const row = Math.floor(block / this.across);
    return {
      x: column * this.width,
      y: row * this.height,
      width: this.columns.lengthOf(column),
      height: this.rows.lengthOf(row),
    };
  }

  /** The blocks to its east, west, south and north, but for those across a wrapped edge. */
  beside(block: number): number[] {
    const { across, count } = this;
    const inRow = [block - 1, block + 1].filter(
      (other) => Math.floor(other / across) === Math.floor(block / across),
    );
    return [...inRow, ...[block - across, block + across].filter((other) => other >= 0 && other < count)];
  }

  /** Round a narrow raster that wraps, a block has seams with itself. */
  seamsOf(block: number): Seam[] {
    const columns = this.columns.overlapsOf(block % this.across);
    const rows = this.rows.overlapsOf(Math.floor(block / this.across));
    const pairs = rows.flatMap((down) => columns.map((along) => [along, down]));
    return pairs.slice(1).map(([along, down]) => ({
      other: down.other * this.across + along.other,
      cells: this.cellsIn(along.from, down.from, along.count, down.count),
      theirs: this.cellsIn(along.to, down.to, along.count, down.count),
    }));
  }

  private cellsIn(left: number, top: number, width: number, height: number): Int32Array {
    const key = [left, top, width, height].join();
    let cells = this.rectangles.get(key);
    if (cells === undefined) {
      cells = new Int32Array(width * height).map((_, index) =>
        this.layout.cell(left + (index % width), top + Math.floor(index / width)),
      );
      this.rectangles.set(key, cells);
    }
    return cells;
  }
}
