import type { Board } from '../../grid/board.js';
import { SOLID } from '../../grid/codes.js';
import { type Footprints, LARGEST_SWEPT } from '../../grid/footprints.js';
import { LINK_END } from '../../grid/links.js';
import type { Shape } from '../../grid/shape.js';
import { STRIP_ROW } from '../../grid/strips.js';
import type { Labels } from '../memory/labels.js';
import { perBoard } from '../memory/workspace.js';
import type { Query } from '../search.js';
import { compiler } from '../wasm.js';
import { BINARY } from './binary.js';
import { settingsOf } from './settings.js';

/** Cells along a tile: a strip, and the first columns of the next. */
export const SIDE: number = STRIP_ROW;
const CELLS = SIDE * SIDE;

type Address =
  | 'CODES'
  | 'GROUND'
  | 'MARKS'
  | 'LABELS'
  | 'FRICTIONS'
  | 'TOLLS'
  | 'ELEVATIONS'
  | 'HALF_LENGTHS'
  | 'REPORT'
  | 'SETTINGS';

/** The exports of kernel/tiles/index.ts, where each is described. */
interface Exports extends Record<Address, WebAssembly.Global> {
  memory: WebAssembly.Memory;
  configure(): void;
  settle(due: number): number;
}

export const compile = /* @__PURE__ */ compiler(BINARY);

const codesOf = /* @__PURE__ */ perBoard(({ codes }) => new DataView(codes.buffer));

/**
 * Copies a tile to the kernel, has it settled, and copies it back. A search's memory thus stays outside
 * WebAssembly, where it is limited by nothing but the machine and is collected like any other.
 * Every column and line here counts the ring.
 */
export class TileKernel {
  private readonly exports = new WebAssembly.Instance(compile() as WebAssembly.Module)
    .exports as unknown as Exports;
  private readonly buffer = this.exports.memory.buffer;
  /** Of the last tile: its labels, row by row; and for each row and then each column, a bit for each cell that improved. */
  readonly costs = this.floatsAt('LABELS');
  readonly report = new Uint16Array(this.buffer, this.exports.REPORT.value, 2 * SIDE + 1);
  /** Its cells that have steps which the kernel did not take. */
  readonly irregular: number[] = [];
  private readonly marks = new Uint8Array(this.buffer, this.exports.MARKS.value, CELLS);
  private readonly codes = new Uint8Array(this.buffer, this.exports.CODES.value, CELLS);
  private readonly codeWords = new Int32Array(this.buffer, this.exports.CODES.value, CELLS / 4);
  private readonly groundWords = new Int32Array(this.buffer, this.exports.GROUND.value, CELLS);
  private readonly frictions = this.floatsAt('FRICTIONS');
  private readonly tolls = this.floatsAt('TOLLS');
  private readonly elevations = this.floatsAt('ELEVATIONS');
  private readonly halfLengths = this.floatsAt('HALF_LENGTHS');
  private readonly settings = this.floatsAt('SETTINGS');
  /** The token of the search that it was last readied for. */
  serves: object | null = null;
  /** Where all cells have one code, a tile clear of the ring needs no copy of them after another such. */
  private codesAreAlike = false;
  private wasInner = false;

  /** How many cells of the last tile got their first cost. */
  get reached(): number {
    return this.report[2 * SIDE];
  }

  /** Readies the kernel for tiles of one search, until it is next called. */
  configure(board: Board, query: Query, wholeTravel: number, token: object): void {
    const { shape, census } = board;
    this.serves = token;
    this.settings.set(settingsOf(board, query, wholeTravel));
    this.exports.configure();
    this.copyLengths(shape, 0, 0);
    const oneCode = census.tolled === 0 && (census.plain === 0 || census.plain === census.open);
    this.codesAreAlike = oneCode && census.open === shape.width * shape.height;
    this.wasInner = false;
    this.irregular.length = 0;
  }

  /** Settles the tile whose top left cell is at `left` and `top`. Returns whether any cell improved. */
  settle(board: Board, labels: Labels, left: number, top: number, due: number): boolean {
    const { shape, census, links } = board;
    const { stride } = shape;
    const columns = Math.min(SIDE, stride - left);
    const lines = Math.min(SIDE, shape.height + 2 - top);
    const first = top * stride + left;
    if (shape.lengthsPerRow > 0 || shape.moves === 6) this.copyLengths(shape, left, top);
    const inner =
      this.codesAreAlike &&
      !links.hasEnds &&
      left > 0 &&
      top > 0 &&
      left + SIDE < stride &&
      top + SIDE < shape.height + 2;
    if (!(inner && this.wasInner)) this.copyCodes(codesOf(board), first, stride, columns, lines);
    this.wasInner = inner;
    if (links.irregular !== null) this.findIrregular(links.irregular, first, stride, columns, lines);
    if (board.footprints !== null && census.tolled > 0) this.copyGround(board.footprints, first);
    const start = shape.strips.indexAt(left, top);
    const end = start + SIDE * lines;
    if (census.plain < census.open) this.frictions.set(board.frictions.subarray(start, end));
    if (census.wide > 0) this.tolls.set(board.tolls.subarray(start, end));
    if (shape.rules.slope !== undefined) this.elevations.set(board.elevations.subarray(start, end));
    this.copyLabelsIn(labels, start, columns, lines);
    if (this.exports.settle(due) === 0) return false;
    this.copyLabelsOut(labels, start, lines);
    return true;
  }

  private floatsAt(address: Address): Float64Array {
    return new Float64Array(this.buffer, this.exports[address].value, CELLS);
  }

  private copyLabelsIn(labels: Labels, start: number, columns: number, lines: number): void {
    const { costs, marks } = this;
    const { strips } = labels;
    const end = start + SIDE * lines;
    labels.touch(start);
    labels.touch(end - 1);
    // New memory that is read before it is written takes the system three times as long to supply.
    labels.costs[start + SIDE - 1] = 0;
    labels.costs[end - 1] = 0;
    if (lines < SIDE) marks.fill(0);
    costs.set(labels.costs.subarray(start, end));
    marks.set(labels.marks.subarray(start, end));
    const beyond = start + strips.strip - strips.columns;
    for (let x = strips.columns; x < SIDE; x++) {
      for (let at = x; at < SIDE * lines; at += SIDE) {
        const mark = x < columns ? labels.marks[beyond + at] : 0;
        marks[at] = mark;
        if (mark !== 0) costs[at] = labels.costs[beyond + at];
      }
    }
  }

  private copyLabelsOut(labels: Labels, start: number, lines: number): void {
    const { costs, marks } = this;
    const { strips } = labels;
    labels.costs.set(lines < SIDE ? costs.subarray(0, SIDE * lines) : costs, start);
    labels.marks.set(lines < SIDE ? marks.subarray(0, SIDE * lines) : marks, start);
    const beyond = start + strips.strip - strips.columns;
    for (let x = strips.columns; x < SIDE; x++) {
      if (this.report[SIDE + x] === 0) continue;
      labels.touch(beyond + x);
      labels.touch(beyond + x + SIDE * (lines - 1));
      for (let at = x; at < SIDE * lines; at += SIDE) {
        labels.costs[beyond + at] = costs[at];
        labels.marks[beyond + at] = marks[at];
      }
    }
  }

  /** What is off the grid is made solid. */
  private copyCodes(from: DataView, first: number, stride: number, columns: number, lines: number): void {
    const { codes, codeWords } = this;
    for (let y = 0, cell = first; y < lines; y++, cell = (cell + stride) | 0) {
      codeWords[4 * y] = from.getInt32(cell, true);
      codeWords[4 * y + 1] = from.getInt32((cell + 4) | 0, true);
      codeWords[4 * y + 2] = from.getInt32((cell + 8) | 0, true);
      codeWords[4 * y + 3] = from.getInt32((cell + 12) | 0, true);
    }
    if (columns === SIDE && lines === SIDE) return;
    for (let y = 0; y < SIDE; y++) codes.fill(SOLID, SIDE * y + (y < lines ? columns : 0), SIDE * (y + 1));
  }

  /** The kernel's rows of it are twice as long as a tile's. What is off the grid is only under solid squares. */
  private copyGround({ ground, size }: Footprints, first: number): void {
    const { shape } = ground;
    const codes = codesOf(ground);
    const side = SIDE + Math.min(size, LARGEST_SWEPT) - 1;
    for (let y = 0, cell = first; y < side && cell < shape.size; y++, cell += shape.stride) {
      for (let x = 0; x < side; x += 4)
        this.groundWords[(2 * SIDE * y + x) >> 2] = codes.getInt32(cell + x, true);
    }
  }

  /** The ends of links are made solid, which keeps the kernel from every step that a link could change. */
  private findIrregular(
    marks: Uint8Array,
    first: number,
    stride: number,
    columns: number,
    lines: number,
  ): void {
    const { irregular, codes } = this;
    if (irregular.length > 0) irregular.length = 0;
    for (let y = 0, cell = first; y < lines; y++, cell += stride) {
      for (let x = 0; x < columns; x++) {
        if (marks[cell + x] === 0) continue;
        irregular.push(cell + x);
        if (marks[cell + x] === LINK_END) codes[SIDE * y + x] = SOLID;
      }
    }
  }

  /** A step that a hexagon lacks is infinitely long. */
  private copyLengths(shape: Shape, left: number, top: number): void {
    const { lengths, lengthsPerRow, directions, height } = shape;
    for (let line = 0; line < SIDE; line++) {
      const y = top + line - 1;
      const row = lengthsPerRow * Math.max(0, Math.min(y, height - 1));
      for (let column = 0; column < 2; column++) {
        const present = shape.directionsAt(left + column - 1, y);
        for (let direction = 0; direction < directions; direction += 2) {
          const half = present & (1 << direction) ? lengths[row + direction] / 2 : Infinity;
          this.halfLengths[SIDE * line + direction + column] = half;
        }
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
