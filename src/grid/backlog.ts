import type { Board } from './board.js';

/** The cells of a board that have changed, and that something made from it has yet to follow. */
export class Backlog {
  /** Whether there have been too many to count. */
  overflowed = false;
  /** Oldest first, from `head` on. */
  private cells: number[] = [];
  private head = 0;
  private readonly waiting = new Set<number>();

  /** Past `most` cells it stops counting, as it is then quicker to start again. */
  constructor(
    private readonly board: Board,
    private readonly most: number,
  ) {
    board.watchers.add(this.add);
  }

  /** A cover is lifted before anything catches up. */
  readonly add = (cell: number, byCover = false): void => {
    if (byCover || this.overflowed || this.waiting.has(cell)) return;
    this.waiting.add(cell);
    this.cells.push(cell);
    this.overflowed = this.waiting.size > this.most;
  };

  get isEmpty(): boolean {
    return this.waiting.size === 0;
  }

  take(): number {
    const cell = this.cells[this.head++];
    this.waiting.delete(cell);
    if (this.isEmpty) {
      this.cells = [];
      this.head = 0;
    }
    return cell;
  }

  clear(): void {
    this.overflowed = false;
    this.cells = [];
    this.head = 0;
    this.waiting.clear();
  }

  close(): void {
    this.board.watchers.delete(this.add);
  }
}
