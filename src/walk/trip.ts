// A trip from some sources to any of some targets: by a beeline if it has one, and otherwise by the driver.

import { complete, type Job } from '../base/job.js';
import type { Sources } from '../grid/places.js';
import type { View } from '../grid/view.js';
import { queryOf, type Settings, solve } from '../search/driver.js';
import { forCostAlone } from '../search/engines/bitboard/both-ends.js';
import { chooseEngine, type EngineEntry } from '../search/engines/choose.js';
import { turningEngine } from '../search/engines/turns/turn-search.js';
import { type Workspace, withWorkspace } from '../search/memory/workspace.js';
import type { Query } from '../search/search.js';
import { beeline, mayHaveBeeline } from './beeline.js';
import { keepHeading } from './heading.js';
import { walkOverLabels } from './label-walk.js';

/** The least cost, or Infinity. */
export function* findCost(
  workspace: Workspace,
  sources: Sources,
  targets: readonly number[],
  settings: Settings,
): Job<number> {
  const query = queryOf('cost', sources, targets, settings);
  const engine = engineFor(workspace, query, settings);
  const direct = triesBeeline(workspace, query, engine, settings) ? yield* beeline(workspace, query) : null;
  return (
    (direct ?? (yield* solve(workspace, query, forCostAlone(engine, query), settings.guide)))?.cost ??
    Infinity
  );
}

/** The cells of the first walk, with its needless turns taken out. */
export function* findPath(
  workspace: Workspace,
  sources: Sources,
  targets: readonly number[],
  settings: Settings,
): Job<number[] | null> {
  const query = queryOf('path', sources, targets, settings);
  const engine = engineFor(workspace, query, settings);
  let path = triesBeeline(workspace, query, engine, settings)
    ? (yield* beeline(workspace, query))?.path
    : undefined;
  if (path === undefined) {
    const search = yield* solve(workspace, query, engine, settings.guide);
    if (search === null || search.cost === Infinity) return null;
    if (search.path === undefined) return yield* walkOverLabels(workspace, query, search.cost);
    path = yield* search.path();
    if (settings.turns) return path;
  }
  return yield* keepHeading(workspace.steps(query.way), path);
}

// The same two at once.

export function searchCost(
  view: View,
  sources: Sources,
  targets: readonly number[],
  settings: Settings,
): number {
  return withWorkspace(view, (workspace) =>
    complete(findCost(workspace, sources, targets, settings), settings.onProgress),
  );
}

export function searchPath(
  view: View,
  sources: Sources,
  targets: readonly number[],
  settings: Settings,
): number[] | null {
  return withWorkspace(view, (workspace) =>
    complete(findPath(workspace, sources, targets, settings), settings.onProgress),
  );
}

function engineFor({ view }: Workspace, query: Query, { turns, engine }: Settings): EngineEntry {
  return turns ? turningEngine(turns) : chooseEngine(view, query, engine);
}

/** The bitboard and jumps cross open ground about as soon. */
function triesBeeline(
  { view }: Workspace,
  query: Query,
  { name }: EngineEntry,
  { engine, turns }: Settings,
): boolean {
  return engine === 'auto' && name !== 'bitboard' && name !== 'jump' && !turns && mayHaveBeeline(view, query);
}
