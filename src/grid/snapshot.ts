import { inSlices, type Job, QUANTUM } from '../base/job.js';
import { Board } from './board.js';
import type { Census } from './census.js';
import type { Range } from './extremes.js';
import type { Moment, OldCell, OldLink } from './history.js';

/** The entries of a layer that are copied between two pauses. */
const COPY_SLICE = 2 ** 15;

/**
 * A board as it was at one moment, kept as what the later edits replaced. `swap` puts those values back for a while,
 * so that every engine can read the board as it always does. This is shallow binding (Baker 1978).
 */
export class Snapshot {
  /** Of the board at that moment. */
  readonly range: Range;
  private readonly census: Omit<Census, 'add'>;
  /** How far it has read the history, and the first old value of each cell and link up to there. */
  private read: Moment;
  private readonly cells = new Map<number, OldCell>();
  private readonly links = new Map<string, OldLink>();

  /** In constant time. The board's history must have a reader for as long as it is used. */
  constructor(private readonly board: Board) {
    this.range = board.frictionRange;
    this.census = { ...board.census };
    this.read = board.history.now;
  }

  /** How many cells and links `swap` exchanges. */
  get size(): number {
    return this.cells.size + this.links.size;
  }

  /** Reads the edits since it last did. False if more than `most` cells and links differ, when only `copy` is of use. */
  catchUp(most: number): boolean {
    const { board, cells } = this;
    if (this.read.next === null) return this.size <= most;
    // A unit that is painted on the grid leaves a trail of cells that are as they were.
    for (
      let edit: Moment['next'] = this.read.next;
      edit !== null && this.size <= 4 * most;
      edit = edit.next
    ) {
      this.read = edit;
      if ('cost' in edit.old) this.noteLink(edit.old);
      else if (!cells.has(edit.old.cell)) cells.set(edit.old.cell, edit.old);
    }
    if (this.read.next !== null) return false;
    for (const [cell, old] of cells) {
      const { toll, friction, elevation } = board.stateOf(cell);
      if (toll === old.toll && friction === old.friction && elevation === old.elevation) cells.delete(cell);
    }
    return this.size <= most;
  }

  /** Turns the board back to that moment or, the second time, forward again. Its range must be pinned for both. */
  swap(): void {
    const { board, cells, links } = this;
    for (const [cell, old] of cells) {
      cells.set(cell, board.stateOf(cell));
      board.rewrite(old);
    }
    for (const [key, old] of links) {
      links.set(key, { ...old, cost: board.links.cost(old.from, old.to) });
      board.relink(old);
    }
  }

  /** A board of its own, as at that moment, in O(cells). The edits may go on between its pauses. */
  *copy(): Job<Board> {
    const { board } = this;
    const copy = new Board(board.shape, board.baseFriction);
    copy.pinned = this.range;
    for (const layer of ['tolls', 'frictions'] as const)
      if (board[layer].length > 0) copy[layer] = new Float64Array(board[layer].length);
    for (const layer of ['codes', 'tolls', 'frictions', 'elevations'] as const) {
      yield* inSlices(copy[layer].length, COPY_SLICE, (from, to) =>
        copy[layer].set(board[layer].subarray(from, to), from),
      );
    }
    let done = 0;
    for (const [from, costs] of board.links.leaving) {
      for (const [to, cost] of costs) copy.links.set(from, to, cost);
      if (++done % (QUANTUM / 8) === 0) yield;
    }

    const end = board.history.now;
    const restored = new Uint8Array(board.shape.size);
    const restore = (old: OldCell): void => {
      if (restored[old.cell] === 0) copy.rewrite(old);
      restored[old.cell] = 1;
    };
    this.cells.forEach(restore);
    while (this.read !== end && this.read.next !== null) {
      const { old } = this.read.next;
      this.read = this.read.next;
      if ('cost' in old) this.noteLink(old);
      else restore(old);
      if (++done % QUANTUM === 0) yield;
    }
    for (const old of this.links.values()) {
      copy.relink(old);
      if (++done % (QUANTUM / 8) === 0) yield;
    }
    Object.assign(copy.census, this.census);
    return copy;
  }

  private noteLink(old: OldLink): void {
    const key = `${old.from} ${old.to}`;
    if (!this.links.has(key)) this.links.set(key, old);
  }
}
