import { checkCost } from '../../base/checks.js';
import { checkOptions } from '../../base/options.js';
import { tieLimit } from '../../base/ties.js';
import { boardOf, type Grid } from '../../grid/grid.js';
import { cellsOf, sourcesOf } from '../../grid/places.js';
import type { Place } from '../../grid/types.js';
import { withWorkspace } from '../../search/memory/workspace.js';
import { describeRoute, type Route } from '../describe-route.js';
import { guarded } from '../options.js';
import { Bounds } from './bounds.js';
import { Forecast } from './forecast.js';
import { FrontSearch } from './front-search.js';

/** The options of `tradeOffs`. */
export interface TradeOffOptions {
  /** Routes that pay more toll than this are left out, and not explored. */
  maxToll?: number | undefined;
  /** Called now and then in a long search, with about what share is done. It may ask queries, but not edit the grid. */
  onProgress?: ((share: number) => void) | undefined;
}

/**
 * Every route that no other beats in both toll and walk, least toll first. The better walk has less
 * travel, then less length. The list is empty when there is no way through.
 *
 * O(n log n) for the n unbeaten ways into the cells explored. Throws as soon as it foresees that those ways
 * and the routes will fill more than 512 MB; a lower `maxToll` makes them fewer.
 *
 * @example
 * const { grid } = parseMap('.#.\n...');
 * tradeOffs(grid, { x: 0, y: 0 }, { x: 2, y: 0 }).map(({ toll, length }) => [toll, length]); // [[0, 4], [1, 2]]
 */
export function tradeOffs(grid: Grid, from: Place, to: Place, options: TradeOffOptions = {}): Route[] {
  const board = boardOf(grid);
  checkOptions('tradeOffs', options, ['maxToll', 'onProgress']);
  const { maxToll = Infinity } = options;
  const onProgress = guarded(board, options.onProgress);
  const sources = sourcesOf(board, from, 'from');
  const targets = cellsOf(board, to, 'to');
  const limit = tieLimit(checkCost('maxToll', maxToll));
  const paths = withWorkspace(board, (workspace) => {
    const bounds = new Bounds(workspace, targets);
    // Exact bounds cost a pass over the whole grid, which a short query should not pay for. So each try
    // gets bounds in proportion to its own allowance, and all the failed tries add up to less than one pass.
    for (let work = 64; ; work *= 4) {
      const exact = bounds.tighten(work);
      const leastToll = sources.cells.reduce(
        (least, cell, rank) => Math.min(least, sources.costs[rank] + bounds.toll(cell)),
        Infinity,
      );
      const search = new FrontSearch(workspace, bounds, limit, new Forecast(leastToll));
      // Until the bounds are exact, neither is the least toll, and how far the search has come is unknown.
      const found = exact
        ? search.run(sources, Infinity, onProgress)
        : search.run(sources, work / 2, () => onProgress(0));
      if (found !== null) return found;
    }
  });
  return unbeaten(paths.map((path) => describeRoute(board, path, from === 'outside')));
}

/** From routes with falling tolls, those whose higher toll buys more than a tie, least toll first. */
function unbeaten(routes: Route[]): Route[] {
  const kept: Route[] = [];
  for (const route of routes.reverse()) {
    if (kept.length === 0 || walksBetter(route, kept[kept.length - 1])) kept.push(route);
  }
  return kept;
}

function walksBetter(route: Route, other: Route): boolean {
  if (tieLimit(route.travel) < other.travel) return true;
  return route.travel <= tieLimit(other.travel) && tieLimit(route.length) < other.length;
}
