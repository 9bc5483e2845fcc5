// Via-node alternatives: Abraham, Delling, Goldberg and Werneck, "Alternative routes in road networks" (2013).

import { checkCost, checkWhole } from '../../base/checks.js';
import { checkOptions } from '../../base/options.js';
import { boardOf, type Grid } from '../../grid/grid.js';
import { cellsOf, freeSources, sourcesOf } from '../../grid/places.js';
import type { Place } from '../../grid/types.js';
import { searchAll } from '../../search/all-costs.js';
import type { Settings } from '../../search/driver.js';
import { describeRoute, type Route } from '../describe-route.js';
import { settingsOf } from '../options.js';
import { route } from '../route.js';
import { isSampled, viaCells } from './candidates.js';
import { farFrom } from './far.js';
import { searchFirst } from './first.js';
import { Side } from './side.js';
import { ViaTree } from './via-tree.js';

/** The options of `alternatives`. */
export interface AlternativesOptions {
  /** The most routes to give, the cheapest included. Default 3. */
  count?: number | undefined;
  /** Over half of a route's cells are further than this length from every earlier route. Default: a twentieth of the first route's length. */
  apart?: number | undefined;
  /** Called now and then in a long search, with about what share is done. */
  onProgress?: ((share: number) => void) | undefined;
}

/**
 * Up to `count` routes that really differ, cheapest first and at their true costs. The first is `route`'s. Each of the
 * others is a cheapest way through some cell, with no loop. They are good ones, not proved the best.
 * The list is empty when there is no way through.
 *
 * It takes the time of two fields, and then walks along a few of their ways.
 *
 * @example
 * const { grid } = parseMap('.....\n.***.\n.***.\n.....', { friction: 1 });
 * alternatives(grid, { x: 0, y: 1 }, { x: 4, y: 1 }).map(({ cost }) => cost); // [6, 8]
 */
export function alternatives(grid: Grid, from: Place, to: Place, options: AlternativesOptions = {}): Route[] {
  const board = boardOf(grid);
  const { shape } = board;
  checkOptions('alternatives', options, ['count', 'apart', 'onProgress']);
  const count = checkWhole('count', options.count ?? 3, 1);
  if (options.apart !== undefined) checkCost('apart', options.apart);
  const settings = settingsOf(board, options);
  const half = (before: number): Settings => ({
    ...settings,
    onProgress: (share) => settings.onProgress(before + share / 2),
  });
  if (count === 1) {
    const only = route(grid, from, to, { onProgress: options.onProgress });
    return only ? [only] : [];
  }

  const sources = sourcesOf(board, from, 'from');
  const targets = freeSources(cellsOf(board, to, 'to'));
  const found = searchFirst(board, sources, targets.cells, half(0));
  if (found === null) return [];
  const [path, costsFromStart] = found;
  const costsToEnd = searchAll(board, targets, { ...half(0.5), way: 'backwards' });
  const start = new Side(board, costsFromStart, sources, 'forwards');
  const end = new Side(board, costsToEnd, targets, 'backwards');
  const there = new ViaTree(shape, start, end);
  const onward = new ViaTree(shape, end, start);

  const routes = [describeRoute(board, path, from === 'outside')];
  const apart = options.apart ?? routes[0].length / 20;
  let taken = path;
  let isFar = farFrom(shape, taken, apart);
  // A cell that fails once would fail again after more routes are taken, so one pass will do.
  for (const via of viaCells(shape, start, end)) {
    // A route that is mostly far seldom has all of its plateau near, and these cells would be most of the work.
    if (isSampled(shape) && !isFar(via)) continue;
    const before = there.parentOf(via);
    if (before >= 0 && before === onward.parentOf(via)) continue;
    const surplus = there.surplusTo(via, isFar) + onward.surplusTo(via, isFar) - (isFar(via) ? 1 : -1);
    if (surplus <= 0) continue;
    const cells = there.walkFrom(via).reverse().concat(onward.walkFrom(via).slice(1));
    if (new Set(cells).size < cells.length) continue;
    routes.push(describeRoute(board, cells, from === 'outside'));
    if (routes.length === count) break;
    taken = taken.concat(cells);
    isFar = farFrom(shape, taken, apart);
  }
  return routes;
}
