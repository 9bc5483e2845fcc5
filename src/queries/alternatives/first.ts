import { complete, type Job } from '../../base/job.js';
import type { Sources } from '../../grid/places.js';
import type { View } from '../../grid/view.js';
import { findAll } from '../../search/all-costs.js';
import { queryOf, type Settings, solve } from '../../search/driver.js';
import { chooseEngine } from '../../search/engines/choose.js';
import { labelsOf } from '../../search/memory/labels.js';
import { keptCosts } from '../../search/memory/paged-costs.js';
import { type Workspace, withWorkspace } from '../../search/memory/workspace.js';
import type { Costs } from '../../search/search.js';
import { walkOverLabels } from '../../walk/label-walk.js';
import { findPath } from '../../walk/trip.js';

type First = [path: number[], costs: Costs] | null;

/** The cells of `route`'s answer and the field from its start, by one search where that will do. Null when there is no way through. */
export function searchFirst(
  view: View,
  sources: Sources,
  targets: readonly number[],
  settings: Settings,
): First {
  return withWorkspace(view, (workspace) =>
    complete(findFirst(workspace, sources, targets, settings), settings.onProgress),
  );
}

function* findFirst(
  workspace: Workspace,
  sources: Sources,
  targets: readonly number[],
  settings: Settings,
): Job<First> {
  const { view } = workspace;
  const query = queryOf('all', sources, [], settings);
  const engine = chooseEngine(view, query, settings.engine);
  // The bitboard leaves no labels to walk over.
  if (engine.name === 'bitboard') {
    const path = yield* findPath(workspace, sources, targets, settings);
    return path && [path, yield* findAll(workspace, sources, settings)];
  }
  yield* solve(workspace, query, engine, null);
  const labels = labelsOf(workspace);
  const least = targets.reduce((cost, cell) => Math.min(cost, labels.at(cell)), Infinity);
  if (least === Infinity) return null;
  const path = yield* walkOverLabels(workspace, queryOf('path', sources, targets, settings), least);
  return [path, keptCosts(labels, view.shape)];
}
