import type { Board } from '../../grid/board.js';
import { type Settings, searchAll } from '../../search/run.js';
import type { Costs } from '../../search/search.js';
import type { Terminal } from '../terminals.js';
import { bestChain, type Chain, startOf } from './links.js';

/** The stages of `threeFields`. */
export interface ThreeFields {
  method: 'three-fields';
  /** The lesser of `star.cost` and `chain.cost`. */
  cost: number;
  /** One from each place. */
  fields: Costs[];
  /** Where the fields' sum is least, once the cell's toll is counted only once. `cell` is -1 if nowhere. */
  star: { cost: number; cell: number; subtracted: number };
  /** The best way to join them through one of the places, such as two prisoners who meet outside. */
  chain: Chain;
}

/** Joins three places by a field from each: the ways meet at the cell where the three costs add up to least. */
export function threeFields(board: Board, terminals: readonly Terminal[], settings: Settings): ThreeFields {
  const fields = terminals.map((terminal) => searchAll(board, startOf(board, terminal), settings));
  const [first, second, third] = fields;
  const star = { cost: Infinity, cell: -1, subtracted: 0 };
  third.forEach((cell, fromThird) => {
    if (fromThird >= star.cost) return;
    // A field has paid the cell's toll unless it starts there.
    const toll = board.toll(cell);
    const cost =
      toll +
      Math.max(first.at(cell) - toll, 0) +
      Math.max(second.at(cell) - toll, 0) +
      Math.max(fromThird - toll, 0);
    if (cost < star.cost) Object.assign(star, { cost, cell, subtracted: 2 * toll });
  });
  const chain = bestChain(board, terminals, fields);
  return { method: 'three-fields', cost: Math.min(star.cost, chain.cost), fields, star, chain };
}
