import { InputError, show } from '../base/checks.js';
import type { Board } from '../grid/board.js';
import { cellsOf, Outside } from '../grid/places.js';
import type { Place } from '../grid/types.js';

/** A place to be joined. */
export interface Terminal {
  /** Where it first stands in the caller's list. */
  index: number;
  /** Its open cells, ascending. For `'outside'`, those on the border. */
  cells: readonly number[];
  /** Whether it is `'outside'`, whose cells, unlike any other place's, keep their tolls. */
  outside: boolean;
}

class OutsideTerminal extends Outside implements Terminal {
  readonly outside = true;

  constructor(
    board: Board,
    readonly index: number,
  ) {
    super(board);
  }
}

/** Checks a caller's places, and drops those given before. `'outside'` comes last. */
export function terminalsOf(board: Board, places: readonly Place[]): Terminal[] {
  if (!Array.isArray(places)) throw new InputError(`places must be a list of places, got ${show(places)}`);
  const distinct = new Map<string, Terminal>();
  for (let index = 0; index < places.length; index++) {
    if (places[index] === 'outside') {
      if (!distinct.has('outside')) distinct.set('outside', new OutsideTerminal(board, index));
      continue;
    }
    const listed = cellsOf(board, places[index], `places[${index}]`).sort((a, b) => a - b);
    const cells = listed.filter((cell, rank) => rank === 0 || cell !== listed[rank - 1]);
    if (!distinct.has(cells.join())) distinct.set(cells.join(), { index, cells, outside: false });
  }
  return [...distinct.values()].sort((a, b) => +a.outside - +b.outside);
}

/** Whether a place has only solid cells. No network reaches it, not even a network of one place. */
export function isBuried({ cells, outside }: Terminal): boolean {
  return cells.length === 0 && !outside;
}

/** For each cell of a place, the positions in `terminals` of the places that hold it. */
export function ownersOf(terminals: readonly Terminal[]): Map<number, number[]> {
  const owners = new Map<number, number[]>();
  terminals.forEach(({ cells }, position) => {
    for (const cell of cells) {
      const known = owners.get(cell);
      if (known) known.push(position);
      else owners.set(cell, [position]);
    }
  });
  return owners;
}
