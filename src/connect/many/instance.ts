import type { Board } from '../../grid/board.js';
import { ownersOf, type Terminal } from '../terminals.js';

/** A board and its places as a Steiner problem. */
export class Instance {
  /** The cells of each place. Places that share a cell are one site. */
  readonly sites: number[][] = [];
  /** The site that has `'outside'`, or -1. Only it can have cells with a toll. */
  readonly outside: number = -1;
  /** 1 for a place's own cell. */
  private readonly waived: Uint8Array;

  constructor(
    readonly board: Board,
    readonly terminals: readonly Terminal[],
  ) {
    this.waived = new Uint8Array(board.shape.size);
    const owners = ownersOf(terminals);
    const waiting = new Set(terminals.keys());
    for (const first of waiting) {
      const cells: number[] = [];
      const places = new Set([first]);
      for (const place of places) {
        waiting.delete(place);
        if (terminals[place].outside) this.outside = this.sites.length;
        for (const cell of terminals[place].cells) {
          if (!terminals[place].outside) this.waived[cell] = 1;
          for (const other of owners.get(cell) ?? []) places.add(other);
          if (owners.delete(cell)) cells.push(cell);
        }
      }
      this.sites.push(cells);
    }
  }

  /** Of an open cell. */
  toll(cell: number): number {
    const toll = this.board.census.tolled === 0 ? 0 : this.board.toll(cell);
    return toll > 0 && this.waived[cell] ? 0 : toll;
  }
}
