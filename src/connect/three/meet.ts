import type { Board } from '../../grid/board.js';
import { searchAll } from '../../search/all-costs.js';
import type { Settings } from '../../search/driver.js';
import type { Costs } from '../../search/search.js';
import type { Terminal } from '../terminals.js';
import { beforeToll, bestChain, type Chain, type Leg, legTo, startOf } from './links.js';

/** The stages of `meet`. */
export interface Meet {
  method: 'meet';
  /** The lesser of `together.cost` and `chain.cost`. */
  cost: number;
  /** From the first place, from the second, and from the cells where those two could meet. */
  fields: Costs[];
  /** The best way to join them through one of the places, such as two prisoners who leave separately. */
  chain: Chain;
  /** The best way on to the third place. Its `from` is the third search's sources. */
  together: Leg;
}

/**
 * Joins three places by a field from each of the first two, and then one search for the third place
 * from every cell where those two can meet for less than the best chain costs.
 */
export function meet(board: Board, terminals: readonly Terminal[], settings: Settings): Meet {
  const starts = terminals.slice(0, 2).map((place) => startOf(board, place));
  const [first, second] = starts.map((start) => searchAll(board, start, settings));
  const chain = bestChain([
    legTo(board, starts[0], first, terminals[2]),
    legTo(board, starts[1], second, terminals[2]),
    legTo(board, starts[0], first, terminals[1]),
  ]);
  const sources = { cells: [] as number[], costs: [] as number[] };
  first.forEach((cell, fromFirst) => {
    const toll = board.toll(cell);
    const cost = toll + beforeToll(fromFirst, toll) + beforeToll(second.at(cell), toll);
    if (cost >= chain.cost) return;
    sources.cells.push(cell);
    sources.costs.push(cost);
  });
  const third = searchAll(board, sources, { ...settings, limit: chain.cost });
  const together = legTo(board, sources, third, terminals[2]);
  const cost = Math.min(together.cost, chain.cost);
  return { method: 'meet', cost, fields: [first, second, third], chain, together };
}
