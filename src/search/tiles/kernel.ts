import type { Board } from '../../grid/board.js';
import { INFINITE_TOLL, SOLID } from '../../grid/codes.js';
import { CORNERS, type Shape } from '../../grid/shape.js';
import { STRIP, STRIP_ROW } from '../../grid/strips.js';
import { justAbove } from '../../grid/ties.js';
import { evenTravel, leastRate } from '../../steps/formula.js';
import type { Labels } from '../memory/labels.js';
import { perBoard } from '../memory/workspace.js';
import type { Query } from '../search.js';
import { compiler } from '../wasm.js';
import { BINARY } from './binary.js';

/** Cells along a tile: a strip, and the first column of the next. */
export const SIDE: number = STRIP_ROW;

type Address = 'CODES' | 'MARKS' | 'LABELS' | 'REPORT' | 'HALF_LENGTHS' | 'FRICTIONS' | 'TOLLS';

/** The exports of kernel/tiles/index.ts, where each is described. */
interface Exports extends Record<Address, WebAssembly.Global> {
  memory: WebAssembly.Memory;
  configure(
    moves: number,
    corners: number,
    friction: number,
    backwards: boolean,
    traced: boolean,
    leastStep: number,
    ceiling: number,
    wholeTravel: number,
  ): void;
  settle(due: number): number;
}

export const compile = /* @__PURE__ */ compiler(BINARY);

/** As `FAR` in kernel/tiles/whole.ts. */
const MOST_WHOLE = 0x7fffffff;

/** The travel of every step, if the kernel can answer the query in 32-bit whole numbers. Otherwise -1. */
export function wholeTravelOf(board: Board, { want, backwards, sources }: Query): number {
  const { shape, census } = board;
  const travel = evenTravel(board);
  if (shape.moves !== 4 || census.wide > 0 || !Number.isInteger(travel) || want === 'tree' || backwards)
    return -1;
  const room = MOST_WHOLE - census.open * (travel + (census.heavy > 0 ? INFINITE_TOLL : 1));
  return room > 0 && sources.costs.every((cost) => Number.isInteger(cost) && cost < room) ? travel : -1;
}

const codesOf = /* @__PURE__ */ perBoard(({ codes }) => new DataView(codes.buffer));

/**
 * Copies a tile to the kernel, has it settled, and copies it back. A search's memory thus stays outside
 * WebAssembly, where it is limited by nothing but the machine and is collected like any other.
 * Every column and line here counts the ring.
 */
export class TileKernel {
  /** The labels of the last tile, row by row. */
  readonly costs: Float64Array;
  private readonly marks: Uint8Array;
  /** For each straight direction, a bit for each cell along that edge that improved. Then how many cells are new. */
  readonly report: Int32Array;
  private readonly exports: Exports;
  private readonly codes: Int32Array;
  private readonly halfLengths: Float64Array;
  private readonly frictions: Float64Array;
  private readonly tolls: Float64Array;
  private codesAreAlike = false;
  private wasInner = false;

  constructor() {
    const exports = new WebAssembly.Instance(compile() as WebAssembly.Module).exports as unknown as Exports;
    const { buffer } = exports.memory;
    this.exports = exports;
    this.costs = new Float64Array(buffer, exports.LABELS.value, SIDE * SIDE);
    this.marks = new Uint8Array(buffer, exports.MARKS.value, SIDE * SIDE);
    this.report = new Int32Array(buffer, exports.REPORT.value, 5);
    this.codes = new Int32Array(buffer, exports.CODES.value, (SIDE * SIDE) / 4);
    this.halfLengths = new Float64Array(buffer, exports.HALF_LENGTHS.value, 8 * SIDE);
    this.frictions = new Float64Array(buffer, exports.FRICTIONS.value, SIDE * SIDE);
    this.tolls = new Float64Array(buffer, exports.TOLLS.value, SIDE * SIDE);
  }

  /** Readies the kernel for tiles of one search, until it is next called. */
  configure(board: Board, { want, backwards, limit }: Query, wholeTravel: number): void {
    const { moves, corners, leastWidth, leastHeight } = board.shape;
    // The base is NaN where every cell has a friction of its own.
    const base = board.census.plain > 0 ? board.baseFriction : 0;
    const leastStep = leastRate(board) * Math.min(leastWidth, leastHeight);
    const ceiling = wholeTravel < 0 ? justAbove(limit) : Math.min(Math.floor(limit) + 1, MOST_WHOLE);
    this.exports.configure(
      moves,
      CORNERS.indexOf(corners),
      base,
      backwards,
      want === 'tree',
      leastStep,
      ceiling,
      wholeTravel,
    );
    this.copyLengths(board.shape, 0);
    const { open, tolled, plain } = board.census;
    this.codesAreAlike =
      open === board.shape.width * board.shape.height && tolled === 0 && (plain === 0 || plain === open);
    this.wasInner = false;
  }

  /** Settles the tile whose top left cell is at `left` and `top`. Returns whether any cell improved. */
  settle(board: Board, labels: Labels, left: number, top: number, due: number): boolean {
    const { shape, census } = board;
    const { stride } = shape;
    const columns = Math.min(SIDE, stride - left);
    const lines = Math.min(SIDE, shape.height + 2 - top);
    const first = top * stride + left;
    if (shape.lengthsPerRow > 0) this.copyLengths(shape, top);
    // Where all cells have one code, only the ring differs.
    const inner =
      this.codesAreAlike && left > 0 && top > 0 && left + SIDE < stride && top + SIDE < shape.height + 2;
    if (!(inner && this.wasInner)) this.copyCodes(codesOf(board), first, stride, columns, lines);
    this.wasInner = inner;
    const start = shape.strips.indexAt(left, top);
    const end = start + SIDE * lines;
    if (census.plain < census.open) this.frictions.set(board.frictions.subarray(start, end));
    if (census.wide > 0) this.tolls.set(board.tolls.subarray(start, end));
    this.copyLabelsIn(labels, start, columns, lines);
    if (this.exports.settle(due) === 0) return false;
    this.copyLabelsOut(labels, start, lines);
    return true;
  }

  private copyLabelsIn(labels: Labels, start: number, columns: number, lines: number): void {
    const { costs, marks } = this;
    const end = start + SIDE * lines;
    labels.touch(start);
    labels.touch(end - 1);
    // New memory that is read before it is written takes the system three times as long to supply.
    labels.costs[start + STRIP] = 0;
    labels.costs[end - 1] = 0;
    if (lines < SIDE) marks.fill(0);
    costs.set(labels.costs.subarray(start, end));
    marks.set(labels.marks.subarray(start, end));
    const beyond = start + labels.strips.strip;
    for (let line = 0; line < SIDE * lines; line += SIDE) {
      const mark = columns === SIDE ? labels.marks[beyond + line] : 0;
      marks[line + STRIP] = mark;
      if (mark !== 0) costs[line + STRIP] = labels.costs[beyond + line];
    }
  }

  private copyLabelsOut(labels: Labels, start: number, lines: number): void {
    const { costs, marks } = this;
    labels.costs.set(lines < SIDE ? costs.subarray(0, SIDE * lines) : costs, start);
    labels.marks.set(lines < SIDE ? marks.subarray(0, SIDE * lines) : marks, start);
    const east = this.report[0];
    if (east === 0) return;
    const beyond = start + labels.strips.strip;
    labels.touch(beyond);
    labels.touch(beyond + SIDE * lines - 1);
    for (let line = 0; line < SIDE * lines; line += SIDE) {
      labels.costs[beyond + line] = costs[line + STRIP];
      labels.marks[beyond + line] = marks[line + STRIP];
    }
  }

  /** What is off the grid is made solid. */
  private copyCodes(from: DataView, first: number, stride: number, columns: number, lines: number): void {
    const { codes } = this;
    for (let y = 0, cell = first; y < lines; y++, cell = (cell + stride) | 0) {
      codes[4 * y] = from.getInt32(cell, true);
      codes[4 * y + 1] = from.getInt32((cell + 4) | 0, true);
      codes[4 * y + 2] = from.getInt32((cell + 8) | 0, true);
      codes[4 * y + 3] = from.getInt32((cell + 12) | 0, true);
    }
    if (columns === SIDE && lines === SIDE) return;
    const bytes = new Uint8Array(codes.buffer, codes.byteOffset, SIDE * SIDE);
    for (let y = 0; y < SIDE; y++) bytes.fill(SOLID, SIDE * y + (y < lines ? columns : 0), SIDE * (y + 1));
  }

  private copyLengths({ lengths, lengthsPerRow, moves, height }: Shape, top: number): void {
    for (let line = 0; line < SIDE; line++) {
      const row = lengthsPerRow * Math.max(0, Math.min(top + line - 1, height - 1));
      for (let direction = 0; direction < moves; direction += 2) {
        this.halfLengths[8 * line + direction] = lengths[row + direction] / 2;
      }
    }
  }
}

let kernel: TileKernel | undefined;

/** One serves every search, as it keeps nothing from one tile to the next. */
export function tileKernel(): TileKernel {
  kernel ??= new TileKernel();
  return kernel;
}
