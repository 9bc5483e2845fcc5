import { type Board, SOLID } from '../../grid/board.js';
import { CORNERS } from '../../grid/shape.js';
import type { Labels } from '../memory/labels.js';
import { perBoard } from '../memory/workspace.js';
import type { Query } from '../search.js';
import { compiler } from '../wasm.js';
import { BINARY } from './binary.js';

/** Cells along a tile, and floats in a row of one of the kernel's planes. */
export const SIDE = 16;
const ROW = 18;

/** The exports of kernel/tiles/index.ts, where each is described. */
interface Exports
  extends Record<
    'CODES' | 'MARKS' | 'HALF_LENGTHS' | 'FRICTIONS' | 'TOLLS' | 'BEFORE' | 'COSTS' | 'reached',
    WebAssembly.Global
  > {
  memory: WebAssembly.Memory;
  configure(moves: number, corners: number, friction: number, backwards: boolean, trace: boolean): void;
  settle(due: number, ceiling: number): number;
}

export const compile = /* @__PURE__ */ compiler(BINARY);

const codesOf = /* @__PURE__ */ perBoard(({ codes }) => new DataView(codes.buffer));

/**
 * Copies a tile to the kernel, has it settled, and copies it back. A search's memory thus stays outside
 * WebAssembly, where it is limited by nothing but the machine and is collected like any other.
 */
export class TileKernel {
  private readonly exports = new WebAssembly.Instance(compile() as WebAssembly.Module)
    .exports as unknown as Exports;
  private readonly bytes = new DataView(this.exports.memory.buffer);
  private readonly floats = new Float64Array(this.exports.memory.buffer);
  /** Where things are in `bytes`, and in `floats`. */
  private readonly codesAt: number = this.exports.CODES.value;
  private readonly marksAt: number = this.exports.MARKS.value;
  private readonly halvesAt = this.exports.HALF_LENGTHS.value >> 3;
  private readonly frictionsAt = this.exports.FRICTIONS.value >> 3;
  private readonly tollsAt = this.exports.TOLLS.value >> 3;
  private readonly beforeAt = this.exports.BEFORE.value >> 3;
  private readonly costsAt = this.exports.COSTS.value >> 3;

  /** How many cells of the last tile got their first cost. */
  get reached(): number {
    return this.exports.reached.value;
  }

  /** The new cost of a cell of the last tile, or Infinity if it has none. */
  improved(x: number, y: number): number {
    const cost = this.floats[this.costsAt + ROW * y + x];
    return cost < this.floats[this.beforeAt + ROW * y + x] ? cost : Infinity;
  }

  /** Readies the kernel for tiles of one search, until it is next called. */
  configure(board: Board, { want, backwards = false }: Query): void {
    const { moves, corners } = board.shape;
    // The base is NaN where every cell has a friction of its own.
    const base = board.census.plain > 0 ? board.baseFriction : 0;
    this.exports.configure(moves, CORNERS.indexOf(corners), base, backwards, want === 'tree');
    this.copyLengths(board, 0, SIDE);
  }

  /** Settles the tile whose top left cell is at `left` and `top`. Returns a bit for each row that changed. */
  settle(
    board: Board,
    labels: Labels,
    marks: DataView,
    left: number,
    top: number,
    due: number,
    ceiling: number,
  ): number {
    const { bytes, floats, codesAt, marksAt, costsAt } = this;
    const { shape, census } = board;
    const { stride } = shape;
    const first = shape.cell(left, top);
    const columns = Math.min(SIDE, shape.width - left);
    const rows = Math.min(SIDE, shape.height - top);
    if (columns < SIDE || rows < SIDE) this.blank();
    if (shape.lengthsPerRow > 0) this.copyLengths(board, top, rows);
    const codes = codesOf(board);
    let marked = 0;
    for (let y = 0; y < rows; y++) {
      copyBytes(codes, first + y * stride, bytes, codesAt + SIDE * y, columns);
      marked |= +(copyBytes(marks, first + y * stride, bytes, marksAt + SIDE * y, columns) !== 0) << y;
    }
    if (census.plain < census.open)
      this.copyIn(board.frictions, first, stride, this.frictionsAt, columns, 2 ** rows - 1);
    if (census.wide > 0) this.copyIn(board.tolls, first, stride, this.tollsAt, columns, 2 ** rows - 1);
    // Reading memory before it has been written would make the system map it twice.
    this.copyIn(labels.costs, first, stride, costsAt, columns, marked);

    const changed = this.exports.settle(due, ceiling);
    for (let y = 0; y < rows; y++) {
      if ((changed & (1 << y)) === 0) continue;
      const cell = first + y * stride;
      labels.touch(cell);
      labels.touch(cell + columns - 1);
      copyBytes(bytes, marksAt + SIDE * y, marks, cell, columns);
      copyFloats(floats, costsAt + ROW * y, labels.costs, cell, columns);
    }
    return changed;
  }

  /** `rows` has a bit for each row to copy. */
  private copyIn(
    layer: Float64Array,
    first: number,
    stride: number,
    plane: number,
    columns: number,
    rows: number,
  ): void {
    for (let y = 0; y < SIDE; y++) {
      if (rows & (1 << y)) copyFloats(layer, first + y * stride, this.floats, plane + ROW * y, columns);
    }
  }

  private copyLengths({ shape }: Board, top: number, rows: number): void {
    for (let y = 0; y < rows; y++) {
      const row = shape.lengthsPerRow * Math.min(top + y, shape.height - 1);
      for (let direction = 0; direction < shape.moves; direction += 2) {
        this.floats[this.halvesAt + 8 * y + direction] = shape.lengths[row + direction] / 2;
      }
    }
  }

  /** Makes the whole tile solid and unseen, for the part of it that is off the grid. */
  private blank(): void {
    for (let at = 0; at < SIDE * SIDE; at += 4) {
      this.bytes.setUint32(this.codesAt + at, SOLID * 0x01010101);
      this.bytes.setUint32(this.marksAt + at, 0);
    }
  }
}

/** Returns 0 if all the bytes are. */
function copyBytes(from: DataView, start: number, to: DataView, at: number, count: number): number {
  let any = 0;
  if (count === SIDE) {
    const a = from.getInt32(start, true);
    const b = from.getInt32(start + 4, true);
    const c = from.getInt32(start + 8, true);
    const d = from.getInt32(start + 12, true);
    to.setInt32(at, a, true);
    to.setInt32(at + 4, b, true);
    to.setInt32(at + 8, c, true);
    to.setInt32(at + 12, d, true);
    return a | b | c | d;
  }
  for (let x = 0; x < count; x++) {
    any |= from.getUint8(start + x);
    to.setUint8(at + x, from.getUint8(start + x));
  }
  return any;
}

function copyFloats(from: Float64Array, start: number, to: Float64Array, at: number, count: number): void {
  let x = 0;
  for (; x + 4 <= count; x += 4) {
    to[at + x] = from[start + x];
    to[at + x + 1] = from[start + x + 1];
    to[at + x + 2] = from[start + x + 2];
    to[at + x + 3] = from[start + x + 3];
  }
  for (; x < count; x++) to[at + x] = from[start + x];
}

let kernel: TileKernel | undefined;

/** One serves every search, as it keeps nothing from one tile to the next. */
export function tileKernel(): TileKernel {
  kernel ??= new TileKernel();
  return kernel;
}
