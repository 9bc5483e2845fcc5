// The least cost to every cell, in memory of its own. A bundle that only finds routes has none of this.

import { complete, type Job } from '../base/job.js';
import type { Sources } from '../grid/places.js';
import type { View } from '../grid/view.js';
import { queryOf, type Settings, solve } from './driver.js';
import type { Bitboard } from './engines/bitboard/bitboard.js';
import { floodedCosts } from './engines/bitboard/tile-costs.js';
import { lessOwnTolls, withTollsPaid } from './engines/bitboard/towards.js';
import { chooseEngine } from './engines/choose.js';
import { tilesNeed } from './engines/tiles/tile-search.js';
import { labelsOf } from './memory/labels.js';
import { keptCosts } from './memory/paged-costs.js';
import { type Workspace, withWorkspace } from './memory/workspace.js';
import type { Costs } from './search.js';

/** The least cost from the sources to every cell or, backwards, from every cell to the sources. */
export function* findAll(workspace: Workspace, sources: Sources, settings: Settings): Job<Costs> {
  const { view } = workspace;
  const query = queryOf('all', sources, [], settings);
  const engine = chooseEngine(view, query, settings.engine);
  if (engine.name !== 'bitboard') {
    yield* solve(workspace, query, engine, null);
    yield;
    return keptCosts(labelsOf(workspace), view.shape);
  }
  const backwards = query.way === 'backwards';
  const flood = yield* solve(workspace, backwards ? withTollsPaid(view, query) : query, engine, null);
  const costs = yield* floodedCosts(flood as Bitboard);
  return backwards ? lessOwnTolls(costs, view.ground.detached(), query.limit) : costs;
}

/** The same at once. */
export function searchAll(view: View, sources: Sources, settings: Settings): Costs {
  return withWorkspace(view, (workspace) =>
    complete(findAll(workspace, sources, settings), settings.onProgress),
  );
}

/** The quickest engine that leaves its costs as `PagedCosts`, and so in memory by what it reaches. */
export function pagedEngineFor(view: View): 'tiles' | 'buckets' {
  return tilesNeed(view) === null ? 'tiles' : 'buckets';
}
