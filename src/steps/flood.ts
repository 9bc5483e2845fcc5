import { doubled } from '../base/grow.js';
import { type Job, QUANTUM } from '../base/job.js';
import type { Board } from '../grid/board.js';
import type { StepsByWay } from './steps.js';

// A word is 32 cells that follow one another, a bit each. It has these four numbers.
/** 1 once `UNFLOODED` has been read from the board. */
const READ = 0;
const UNFLOODED = 1;
/** The cells from which the flood has yet to spread. */
const PENDING = 2;
const GOALS = 3;

/**
 * Flood fill, 32 cells at a time, whatever they cost. It covers at least all that steps can reach, in either
 * direction. So a flood that runs dry before it meets a goal proves that there is no way, far sooner than a search.
 */
export class Flood {
  /** Whether it has come to a goal. */
  met = false;
  private readonly words: Int32Array;
  private readonly codes: DataView;
  /** The words that have been read, and those with pending cells. */
  private touched = new Int32Array(16);
  private touchedCount = 0;
  private stack = new Int32Array(16);
  private height = 0;
  /** The work of this `advance`, in words. */
  private done = 0;
  /** The first goal. The flood goes depth first, and tries its way first. */
  private aim = 0;
  private aimColumn = 0;

  constructor(
    private readonly board: Board,
    private readonly steps: StepsByWay,
  ) {
    this.words = new Int32Array(4 * ((board.shape.size >> 5) + 2));
    this.codes = new DataView(board.codes.buffer);
  }

  /** Starts anew, with no cell flooded. */
  reset(goals: readonly number[]): this {
    for (let rank = 0; rank < this.touchedCount; rank++) this.words[4 * this.touched[rank] + READ] = 0;
    this.touchedCount = 0;
    this.height = 0;
    this.met = false;
    this.aim = goals[0] ?? 0;
    this.aimColumn = this.aim % this.board.shape.stride;
    for (const cell of goals) this.words[this.read(cell >> 5) + GOALS] |= 1 << cell;
    return this;
  }

  add(cell: number): void {
    this.enter(cell >> 5, 1 << cell);
  }

  has(cell: number): boolean {
    const at = 4 * (cell >> 5);
    return (
      this.words[at + READ] === 1 &&
      this.board.isOpen(cell) &&
      (this.words[at + UNFLOODED] & (1 << cell)) === 0
    );
  }

  /** Spreads from up to `work` words. True once it has met a goal or run dry. */
  advance(work: number): boolean {
    for (this.done = 0; this.done < work && this.height > 0 && !this.met; this.done++)
      this.spread(this.stack[--this.height]);
    return this.height === 0 || this.met;
  }

  /** The flooded cells that are beside one that is not. */
  *shore(): Job<number[]> {
    const around = this.board.shape.offsets.slice(0, 8);
    const cells: number[] = [];
    for (let rank = 0; rank < this.touchedCount; rank++) {
      if (rank % QUANTUM === QUANTUM - 1) yield;
      const first = 32 * this.touched[rank];
      const inland = around.reduce((bits, offset) => bits & this.floodedFrom(first + offset), -1);
      for (let bits = this.floodedFrom(first) & ~inland; bits !== 0; bits &= bits - 1) {
        cells.push(first + 31 - Math.clz32(bits & -bits));
      }
    }
    return cells;
  }

  private spread(word: number): void {
    const { words } = this;
    const { links, shape } = this.board;
    const { stride, moves, corners } = shape;
    const at = 4 * word;
    const cells = along(words[at + PENDING], words[at + UNFLOODED]);
    words[at + PENDING] = 0;
    words[at + UNFLOODED] &= ~cells;
    if (cells & words[at + GOALS]) this.met = true;
    const first = 32 * word;
    if (links.irregular !== null && (!links.isEmpty || shape.wrapsX || shape.wrapsY))
      this.leap(first, cells, links.irregular);
    const down = this.aim > first ? stride : -stride;
    const ahead = this.aimColumn > first % stride ? 1 : -1;
    // Under the other rules, a diagonal step always has an open cell beside it.
    if (moves === 6 || (moves > 4 && corners === 'squeeze')) {
      for (const offset of [-down - 1, -down + 1, down - 1, down + 1]) this.spill(first + offset, cells);
    }
    this.spill(first - down, cells);
    this.enterEnd(word, cells, -ahead);
    this.spill(first + down, cells);
    this.enterEnd(word, cells, ahead);
  }

  /** Follows the steps of those `cells` that are irregular, which may lead anywhere. */
  private leap(first: number, cells: number, irregular: Uint8Array): void {
    for (let bits = cells; bits !== 0; bits &= bits - 1) {
      const cell = first + 31 - Math.clz32(bits & -bits);
      if (irregular[cell] === 0) continue;
      this.done += 16;
      for (const way of ['forwards', 'backwards'] as const) {
        const steps = this.steps.going(way);
        const count = steps.list(cell);
        for (let step = 0; step < count; step++) this.add(steps.cells[step]);
      }
    }
  }

  /** Goes on to the next word, or with a `way` of -1 to the one before. */
  private enterEnd(word: number, cells: number, way: number): void {
    this.enter(word + way, way > 0 ? cells >>> 31 : cells << 31);
  }

  /** Enters `cells`, whose lowest bit stands for the cell `first`. */
  private spill(first: number, cells: number): void {
    this.enter(first >> 5, cells << first);
    this.enter((first >> 5) + 1, ((cells >>> 1) >>> ~first) | 0);
  }

  private enter(word: number, cells: number): void {
    if (cells === 0) return;
    const { words } = this;
    const at = 4 * word;
    if (words[at + READ] === 0) this.read(word);
    const fresh = cells & words[at + UNFLOODED];
    if (fresh === 0) return;
    if (words[at + PENDING] === 0) {
      if (this.height === this.stack.length) this.stack = doubled(this.stack);
      this.stack[this.height++] = word;
    }
    words[at + PENDING] |= fresh;
  }

  /** Returns where a word is, having read it from the board if need be. */
  private read(word: number): number {
    const { words } = this;
    const at = 4 * word;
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
    let open = 0;
    for (let bit = 0; bit < 32; bit += 4) {
      // The product gathers the top bits of four codes, which say that they are solid.
      const four = (~this.codes.getInt32(32 * word + bit, true) >>> 7) & 0x01010101;
      open |= (Math.imul(four, 0x10204080) >>> 28) << bit;
    }
    return open;
  }

  /** The 32 cells from `first` on, with a bit for each that is flooded. */
  private floodedFrom(first: number): number {
    return (this.floodedIn(first >> 5) >>> first) | ((this.floodedIn((first >> 5) + 1) << 1) << ~first);
  }

  private floodedIn(word: number): number {
    return word >= 0 && this.words[4 * word + READ] === 1
      ? this.openIn(word) & ~this.words[4 * word + UNFLOODED]
      : 0;
  }
}

/** `seeds`, with the runs of `open` bits that they are in: a Kogge-Stone fill in both directions. */
function along(seeds: number, open: number): number {
  if (open === -1) return open;
  let cells = seeds;
  let upward = open;
  let downward = open;
  for (let shift = 1; shift < 32; shift *= 2) {
    cells |= ((cells << shift) & upward) | ((cells >>> shift) & downward);
    upward &= upward << shift;
    downward &= downward >>> shift;
  }
  return cells;
}
