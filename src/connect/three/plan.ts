import type { Board } from '../../grid/board.js';
import { searchAll } from '../../search/all-costs.js';
import type { Settings } from '../../search/driver.js';
import { searchCost } from '../../walk/trip.js';
import { isBuried, type Terminal } from '../terminals.js';
import { type Chain, legTo, startOf } from './links.js';
import { type Meet, meet } from './meet.js';
import { type ThreeFields, threeFields } from './three-fields.js';

/** How three places are joined. Both are exact. */
export type Method = 'meet' | 'three-fields';

export const METHODS: readonly Method[] = ['meet', 'three-fields'];

/** The least cost of joining up to three places, and the stages that led to it. */
export type Plan = Meet | ThreeFields | { method: 'direct'; cost: number; chain: Chain };

/** Solves for up to three places, without finding any path. `trim` allows fields that stop short. */
export function planFor(
  board: Board,
  terminals: readonly Terminal[],
  method: Method,
  settings: Settings,
  trim = false,
): Plan {
  if (terminals.length === 3) {
    return method === 'meet'
      ? meet(board, terminals, settings)
      : threeFields(board, terminals, settings, trim);
  }
  const chain = terminals.length === 2 ? joinTwo(board, terminals, settings) : { cost: 0, legs: [] };
  return { method: 'direct', cost: terminals.some(isBuried) ? Infinity : chain.cost, chain };
}

function joinTwo(board: Board, [first, second]: readonly Terminal[], settings: Settings): Chain {
  const from = startOf(board, first);
  const cost = searchCost(board, from, second.cells, settings);
  if (cost === Infinity || second.outside || second.cells.every((cell) => board.toll(cell) === 0)) {
    return { cost, legs: [{ cost, from, ends: second.cells, door: -1 }] };
  }
  const leg = legTo(board, from, searchAll(board, from, { ...settings, limit: cost }), second);
  return { cost: leg.cost, legs: [leg] };
}
