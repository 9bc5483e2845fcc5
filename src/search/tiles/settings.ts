import { justAbove } from '../../base/ties.js';
import type { Board } from '../../grid/board.js';
import { INFINITE_TOLL } from '../../grid/codes.js';
import { LARGEST_SWEPT } from '../../grid/footprints.js';
import { CORNERS, SLOPES } from '../../grid/rules.js';
import type { Slope } from '../../grid/types.js';
import { evenTravel, leastRate } from '../../steps/traits.js';
import type { Query } from '../search.js';

/** As `FAR` in kernel/tiles/whole.ts. */
const MOST_WHOLE = 0x7fffffff;

/** The travel of every step, if the kernel can answer the query in 32-bit whole numbers. Otherwise -1. */
export function wholeTravelOf(board: Board, { want, way, sources }: Query): number {
  const { shape, census } = board;
  const travel = evenTravel(board);
  if (shape.moves !== 4 || census.wide > 0 || !Number.isInteger(travel)) return -1;
  if (want === 'tree' || way === 'backwards') return -1;
  const room = MOST_WHOLE - census.open * (travel + (census.heavy > 0 ? INFINITE_TOLL : 1));
  return room > 0 && sources.costs.every((cost) => Number.isInteger(cost) && cost >= 0 && cost < room)
    ? travel
    : -1;
}

/** What kernel/tiles/settings.ts reads, in its order. */
export function settingsOf(board: Board, { want, way, limit }: Query, wholeTravel: number): number[] {
  const { directions, moves, rules, leastWidth, leastHeight } = board.shape;
  return [
    directions,
    Number(moves === 6),
    CORNERS.indexOf(rules.corners),
    SLOPES.indexOf(rules.slope as Slope),
    Number(rules.charge === 'entered'),
    Number(way === 'backwards'),
    Number(way === 'both'),
    Number(want === 'tree'),
    // The base is NaN where every cell has a friction of its own.
    board.census.plain > 0 ? board.baseFriction : 0,
    leastRate(board) * Math.min(leastWidth, leastHeight),
    wholeTravel < 0 ? justAbove(limit) : Math.min(Math.floor(limit) + 1, MOST_WHOLE),
    wholeTravel,
    // A larger unit's squares over a toll are set apart.
    Math.min(board.footprints?.size ?? 1, LARGEST_SWEPT),
  ];
}
