import type { Board } from '../../grid/board.js';
import { searchAll } from '../../search/all-costs.js';
import type { Settings } from '../../search/driver.js';
import { type Least, leastSum, lower } from '../../search/engines/bitboard/least-sum.js';
import { TileCosts } from '../../search/engines/bitboard/tile-costs.js';
import type { Costs } from '../../search/search.js';
import { evenTravel } from '../../steps/traits.js';
import type { Terminal } from '../terminals.js';
import { beforeToll, bestChain, type Chain, type Leg, legTo, startOf } from './links.js';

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

/**
 * Joins three places by a field from each: the ways meet at the cell where the three costs add up to least.
 *
 * With `trim`, on a board of walls and doors, the first two fields end at what their place would pay to
 * reach the third alone. Nobody pays more than that to share a way.
 */
export function threeFields(
  board: Board,
  terminals: readonly Terminal[],
  settings: Settings,
  trim: boolean,
): ThreeFields {
  const starts = terminals.map((terminal) => startOf(board, terminal));
  const third = searchAll(board, starts[2], settings);
  // A field has paid a cell's toll unless it starts there.
  const allPay = terminals.every(
    (place) => place.outside || place.cells.every((cell) => board.toll(cell) === 0),
  );
  const trimmed = trim && allPay && evenTravel(board) === 0 && board.census.heavy === 0;
  const leg = (from: number, field: Costs, to: number): Leg =>
    legTo(board, starts[from], field, terminals[to]);
  const trims = trimmed ? [leg(2, third, 0), leg(2, third, 1)] : null;
  const fields = [0, 1].map((place) =>
    searchAll(board, starts[place], trims ? { ...settings, limit: trims[place].cost } : settings),
  );
  const alone = trims ?? fields.map((field, place) => leg(place, field, 2));
  const further = alone[0].cost < alone[1].cost ? 1 : 0;
  const chain = bestChain([...alone, leg(further, fields[further], 1 - further)]);
  fields.push(third);
  const { cost, cell } =
    allPay && fields.every((field) => field instanceof TileCosts)
      ? leastSum(board, fields)
      : bestStar(board, fields);
  const star = { cost, cell, subtracted: cell < 0 ? 0 : 2 * board.toll(cell) };
  return { method: 'three-fields', cost: Math.min(star.cost, chain.cost), fields, star, chain };
}

function bestStar(board: Board, [first, second, third]: readonly Costs[]): Least {
  const least = { cost: Infinity, cell: -1 };
  third.forEach((cell, fromThird) => {
    if (fromThird > least.cost) return;
    const toll = board.toll(cell);
    const cost =
      toll +
      beforeToll(first.at(cell), toll) +
      beforeToll(second.at(cell), toll) +
      beforeToll(fromThird, toll);
    lower(least, cost, cell, board.shape);
  });
  return least;
}
