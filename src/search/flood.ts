// A word is the cells of one row of a page, or 16 of them if it has more, with a bit for each. It has these four numbers.

import { fillDown, fillUp, lowestBit } from '../base/bits.js';
import { doubled } from '../base/grow.js';
import { type Job, QUANTUM } from '../base/job.js';
import { IN_PAGE, PAGE_BITS, SOLID } from '../grid/codes.js';
import { EAST, NORTH, SOUTH, WEST } from '../grid/directions.js';
import type { Shape } from '../grid/shape.js';
import { cached } from '../grid/view.js';
import type { Workspace } from './memory/workspace.js';

/** 1 once `UNFLOODED` has been read from the view. */
const READ = 0;
const UNFLOODED = 1;
/** The cells from which the flood has yet to spread. */
const PENDING = 2;
const GOALS = 3;

/**
 * Flood fill, a row of a page at a time, whatever its cells cost. It covers at least all that steps can reach, in either
 * direction. So a flood that runs dry before it meets a goal proves that there is no way, far sooner than a search.
 */
export class Flood {
  /** Whether it has come to a goal. */
  met = false;
  private readonly shape: Shape;
  /** The bits of a cell's number that give its bit in its word, and the last bit that stands for a cell. */
  private readonly wordBits: number;
  private readonly lastBit: number;
  private readonly words: Uint16Array;
  /** The words that have been read, and those with pending cells, each by its first cell. */
  private touched = new Int32Array(16);
  private touchedCount = 0;
  private stack = new Int32Array(16);
  private height = 0;
  /** The work of this `advance`, in words. */
  private done = 0;
  /** The first goal. The flood goes depth first, and tries its way first. */
  private aimX = 0;
  private aimY = 0;

  constructor(private readonly workspace: Workspace) {
    const { shape } = workspace.view;
    this.shape = shape;
    this.wordBits = Math.min(4, shape.columnBits);
    this.lastBit = Math.min(16, shape.pageWidth) - 1;
    this.words = new Uint16Array(4 * (shape.size >> this.wordBits));
  }

  /** Starts anew, with no cell flooded. */
  reset(goals: readonly number[]): this {
    for (let rank = 0; rank < this.touchedCount; rank++) this.words[this.find(this.touched[rank]) + READ] = 0;
    this.touchedCount = 0;
    this.height = 0;
    this.met = false;
    this.aimX = this.shape.x(goals[0] ?? 0);
    this.aimY = this.shape.y(goals[0] ?? 0);
    for (const cell of goals) this.words[this.read(this.wordOf(cell)) + GOALS] |= this.bitOf(cell);
    return this;
  }

  add(cell: number): void {
    this.enter(this.wordOf(cell), this.bitOf(cell));
  }

  has(cell: number): boolean {
    return (this.floodedIn(this.wordOf(cell)) & this.bitOf(cell)) !== 0;
  }

  /** Spreads from up to `work` words. True once it has met a goal or run dry. */
  advance(work: number): boolean {
    for (this.done = 0; this.done < work && this.height > 0 && !this.met; this.done++)
      this.spread(this.stack[--this.height]);
    return this.height === 0 || this.met;
  }

  /** The flooded cells that are beside one that is not. */
  *shore(): Job<number[]> {
    const { shape } = this;
    const cells: number[] = [];
    for (let rank = 0; rank < this.touchedCount; rank++) {
      if (rank % QUANTUM === QUANTUM - 1) yield;
      const word = this.touched[rank];
      const flooded = this.floodedIn(word);
      if (flooded === 0) continue;
      const inland =
        this.flanked(word) & this.flanked(shape.step(word, NORTH)) & this.flanked(shape.step(word, SOUTH));
      for (let bits = flooded & ~inland; bits !== 0; bits &= bits - 1) cells.push(word + lowestBit(bits));
    }
    return cells;
  }

  private spread(word: number): void {
    const { words, shape } = this;
    const at = this.find(word);
    const open = words[at + UNFLOODED];
    // A row with no gap needs no fill.
    const cells = (open & (open + 1)) === 0 ? open : fillDown(fillUp(words[at + PENDING], open), open);
    words[at + PENDING] = 0;
    words[at + UNFLOODED] &= ~cells;
    if (cells & words[at + GOALS]) this.met = true;
    if (this.workspace.view.hasLeaps || shape.wrapsX || shape.wrapsY) this.leap(word, cells);
    const towards = this.aimY > shape.y(word) ? SOUTH : NORTH;
    const columnsAhead = this.aimX - shape.x(word);
    const eastFirst = columnsAhead > 0;
    const inColumn = columnsAhead >= 0 && columnsAhead <= this.lastBit;
    const ahead = shape.step(word, towards);
    const behind = shape.step(word, towards ^ 1);
    // Under the other rules, a diagonal step always has an open cell beside it.
    const squeezes = shape.moves === 6 || (shape.moves > 4 && shape.corners === 'squeeze');
    const spilled = squeezes ? cells | (cells << 1) | (cells >> 1) : cells;
    for (let side = 0; squeezes && side < 4; side++)
      this.enterBeside(side < 2 ? behind : ahead, cells, side % 2 === 0);
    this.enter(behind, spilled);
    this.enterBeside(word, cells, !eastFirst);
    // What is entered last is spread first.
    if (!inColumn) this.enter(ahead, spilled);
    this.enterBeside(word, cells, eastFirst);
    if (inColumn) this.enter(ahead, spilled);
  }

  /** Follows the steps of those `cells` that are irregular, which may lead anywhere, or that have a climb. */
  private leap(word: number, cells: number): void {
    const { workspace } = this;
    const { view } = workspace;
    const { depth, floorSize } = this.shape;
    for (
      let bits = depth > 1 || view.page(word >> PAGE_BITS).marks.length > 0 ? cells : 0;
      bits !== 0;
      bits &= bits - 1
    ) {
      const cell = word + lowestBit(bits);
      const climbs =
        depth > 1 &&
        Math.min(view.climb(cell), view.climb(cell < floorSize ? cell : cell - floorSize)) < Infinity;
      if (view.mark(cell) === 0 && !climbs) continue;
      this.done += 16;
      for (const way of ['forwards', 'backwards'] as const) {
        const steps = workspace.steps(way);
        const count = steps.list(cell);
        for (let step = 0; step < count; step++) this.add(steps.cells[step]);
      }
    }
  }

  /** Goes on from the cell at one end of a word into the next word. */
  private enterBeside(word: number, cells: number, eastward: boolean): void {
    const end = eastward ? this.lastBit : 0;
    if (cells & (1 << end)) this.add(this.shape.step(word + end, eastward ? EAST : WEST));
  }

  private enter(word: number, cells: number): void {
    const { words } = this;
    const at = this.read(word);
    const fresh = cells & words[at + UNFLOODED];
    if (fresh === 0) return;
    if (words[at + PENDING] === 0) {
      if (this.height === this.stack.length) this.stack = doubled(this.stack);
      this.stack[this.height++] = word;
    }
    words[at + PENDING] |= fresh;
  }

  private wordOf(cell: number): number {
    return (cell >> this.wordBits) << this.wordBits;
  }

  private bitOf(cell: number): number {
    return 1 << (cell - this.wordOf(cell));
  }

  private find(word: number): number {
    return 4 * (word >> this.wordBits);
  }

  /** Returns where a word is, having read it from the view if need be. */
  private read(word: number): number {
    const { words } = this;
    const at = this.find(word);
    if (words[at + READ] === 1) return at;
    words[at + READ] = 1;
    words[at + UNFLOODED] = this.openIn(word);
    words[at + PENDING] = 0;
    words[at + GOALS] = 0;
    if (this.touchedCount === this.touched.length) this.touched = doubled(this.touched);
    this.touched[this.touchedCount++] = word;
    return at;
  }

  private openIn(word: number): number {
    const { codes, start } = this.workspace.view.page(word >> PAGE_BITS);
    const first = start + (word & IN_PAGE);
    let open = 0;
    for (let bit = this.lastBit; bit >= 0; bit--) open = (open << 1) | Number(codes[first + bit] < SOLID);
    return open;
  }

  private floodedIn(word: number): number {
    const at = this.find(word);
    const isRead = at >= 0 && at < this.words.length && this.words[at + READ] === 1;
    return isRead ? this.openIn(word) & ~this.words[at + UNFLOODED] : 0;
  }

  /** The cells of a word that are flooded, and have a flooded cell to each side. */
  private flanked(word: number): number {
    const { shape, lastBit } = this;
    const flooded = this.floodedIn(word);
    const before = Number(this.has(shape.step(word, WEST)));
    const after = Number(this.has(shape.step(word + lastBit, EAST)));
    return flooded & ((flooded << 1) | before) & ((flooded >> 1) | (after << lastBit));
  }
}

export const floodOf = /* @__PURE__ */ cached((workspace: Workspace) => new Flood(workspace));
