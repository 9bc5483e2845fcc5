import type { Board } from '../grid/board.js';
import type { Point } from '../grid/types.js';
import { GridSteps } from '../steps/steps.js';
import type { Terminal } from './terminals.js';

/** Paths that join places, and how good they are. */
export interface Network {
  /** Every toll and every step on the paths, each paid once. */
  cost: number;
  /** It is proved that no network costs less than this. */
  lowerBound: number;
  /** True when it is proved that no network is cheaper. Then `lowerBound` equals `cost`. */
  optimal: boolean;
  /**
   * Each runs from a place to another place or to an earlier path, and no step is listed twice.
   * A path of one point is a cell that two places share, such as a place on the border and `'outside'`.
   */
  paths: Point[][];
  /** The cells whose toll was paid. */
  opened: Point[];
}

/** Adds up paths that share no step. */
export function describePaths(
  board: Board,
  terminals: readonly Terminal[],
  paths: readonly number[][],
): Pick<Network, 'cost' | 'paths' | 'opened'> {
  const { shape } = board;
  const steps = new GridSteps(board, 'both');
  const owned = terminals.flatMap(({ cells, outside }) => (outside ? [] : cells));
  const settled = new Set(owned.filter((cell) => board.toll(cell) > 0));
  const opened: Point[] = [];
  let cost = 0;
  for (const path of paths) {
    path.forEach((cell, index) => {
      if (index > 0) cost += steps.travels[steps.find(path[index - 1], cell)];
      if (board.toll(cell) === 0 || settled.has(cell)) return;
      settled.add(cell);
      opened.push(shape.point(cell));
      cost += board.toll(cell);
    });
  }
  return { cost, paths: paths.map((path) => path.map((cell) => shape.point(cell))), opened };
}
