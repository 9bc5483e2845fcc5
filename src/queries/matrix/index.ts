import { InputError, show } from '../../base/checks.js';
import { checkOptions } from '../../base/options.js';
import { boardOf, type Grid } from '../../grid/grid.js';
import { cellsOf, sourcesOf } from '../../grid/places.js';
import type { Place } from '../../grid/types.js';
import { describeRoute, type Route } from '../describe-route.js';
import { type SearchOptions, settingsOf } from '../options.js';
import { Pairs } from './pairs.js';

/** The options of `matrix`. */
export interface MatrixOptions extends Pick<SearchOptions, 'maxCost' | 'onProgress'> {
  /**
   * Gets the route of each pair that has one, row by row, with the indices of its two places. No route is kept.
   * It may ask queries, but not edit the grid.
   */
  onRoute?: ((route: Route, from: number, to: number) => void) | undefined;
}

/**
 * The least cost from each place of `from` to each place of `to`, by `[from][to]`. Infinity where there is no way through.
 *
 * One search for each place of `from`, which ends at its dearest target. The searches share their memory.
 *
 * @example
 * const { grid } = parseMap('.#.');
 * matrix(grid, [{ x: 0, y: 0 }, { x: 1, y: 0 }]); // [[0, 1], [0, 0]]
 */
export function matrix(
  grid: Grid,
  from: readonly Place[],
  to: readonly Place[] = from,
  options: MatrixOptions = {},
): number[][] {
  const board = boardOf(grid);
  checkOptions('matrix', options, ['maxCost', 'onProgress', 'onRoute']);
  const sources = Array.from(listOf('from', from), (place, index) =>
    sourcesOf(board, place, `from[${index}]`),
  );
  const targets = Array.from(listOf('to', to), (place, index) => cellsOf(board, place, `to[${index}]`));
  const { limit, onProgress } = settingsOf(board, options);
  const { onRoute } = options;
  if (onRoute !== undefined && typeof onRoute !== 'function') {
    throw new InputError(`onRoute must be a function, got ${show(onRoute)}`);
  }
  const rows: number[][] = [];
  const pairs = new Pairs(board, sources, targets, {
    limit,
    onProgress: (share) => onProgress((rows.length + share) / sources.length),
  });
  for (let row = 0; row < sources.length; row++) {
    const onWalk = (cells: number[], column: number): void => {
      const found = describeRoute(board, cells, from[row] === 'outside');
      board.lineage.callBack((route) => onRoute?.(route, row, column), found);
    };
    rows.push(pairs.row(row, onRoute && onWalk));
  }
  return rows;
}

function listOf(name: string, places: readonly Place[]): readonly Place[] {
  if (Array.isArray(places)) return places;
  throw new InputError(`${name} must be a list of places, got ${show(places)}`);
}
