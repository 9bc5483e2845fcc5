import { checkChoice } from '../base/checks.js';
import { inSlices, type Job, QUANTUM } from '../base/job.js';
import { checkOptions } from '../base/options.js';
import { boardOf, type Grid } from '../grid/grid.js';
import {
  cellsIn,
  Outside,
  type ReadPlace,
  readPlace,
  type Source,
  type Sources,
  startingCostsOf,
} from '../grid/places.js';
import type { Region } from '../grid/types.js';
import type { View } from '../grid/view.js';
import { findAll } from '../search/all-costs.js';
import type { Settings } from '../search/driver.js';
import type { Workspace } from '../search/memory/workspace.js';
import { CheapestTree } from '../walk/tree.js';
import { type Call, type Sight, sightOf, viewOf } from './call.js';
import { type Field, KeptField } from './kept-field.js';
import { SEARCH_OPTIONS, type SearchOptions, settingsOf } from './options.js';
import { type Startable, withStart } from './task.js';

/** The options of `field`. */
export interface FieldOptions extends SearchOptions {
  /** Gives the cost from each cell to the place, so that `next` is the step that a unit takes. */
  towards?: boolean | undefined;
}

const FIELD_OPTIONS = /* @__PURE__ */ SEARCH_OPTIONS.concat('towards');

/**
 * The least cost from `place` to every cell or, with `towards`, from every cell to it. A source point may carry a starting `cost`.
 *
 * `field.start` takes the same arguments, and gives a task that works in slices.
 *
 * O(cells reached) when every step costs 0 or 1, otherwise at most a logarithm more.
 *
 * @example
 * const { grid } = parseMap('.#.');
 * field(grid, { x: 0, y: 0 }).toArray(); // Float64Array [0, 1, 1]
 */
export const field: Startable<Arguments, Field> = /* @__PURE__ */ withStart(check);

type Arguments = [grid: Grid, place: Source | readonly Source[] | Region | 'outside', options?: FieldOptions];

function check(isTask: boolean, ...[grid, place, options = {}]: Arguments): Call<Field> {
  const board = isTask ? boardOf(grid).snapshot() : boardOf(grid);
  checkOptions('field', options, FIELD_OPTIONS);
  const towards = checkChoice('towards', options.towards ?? false, [true, false]);
  const start = readPlace(board, place, towards ? 'to' : 'from');
  const spent = startingCostsOf(place);
  const sight = sightOf(board, options, [start]);
  const settings = settingsOf(board, options);
  if (towards) settings.way = 'backwards';
  const asked = { start, spent, sight, settings, isTask };
  return {
    view: viewOf(board, sight),
    onProgress: settings.onProgress,
    run: (workspace) => findField(workspace, asked),
  };
}

interface Asked {
  start: ReadPlace;
  /** The starting cost of each of its cells, if they have any. */
  spent: readonly number[];
  sight: Sight;
  settings: Settings;
  isTask: boolean;
}

function* findField(workspace: Workspace, { start, spent, sight, settings, isTask }: Asked): Job<Field> {
  // The field reads its ways back from the grid as it is now.
  const kept = viewOf(workspace.view.ground.detached(), sight);
  // Going out is free.
  const comesIn = start === 'outside' && settings.way === 'forwards';
  const sources = comesIn ? new Outside(kept) : yield* openSources(workspace.view, start, spent);
  const costs = yield* findAll(workspace, sources, settings);
  const tree = new CheapestTree(kept, costs, sources, settings.way);
  // A slope function might say something else later.
  if (isTask || typeof kept.shape.rules.slope === 'function') yield* tree.workAhead();
  return new KeptField(kept.shape, costs, tree);
}

/** The open cells of a place, each with what has been `spent` on arriving there. */
function* openSources(view: View, place: ReadPlace, spent: readonly number[]): Job<Sources> {
  const all = cellsIn(view, place);
  const cells: number[] = [];
  const costs: number[] = [];
  yield* inSlices(all.length, 8 * QUANTUM, (from, to) => {
    for (let rank = from; rank < to; rank++) {
      const cost = rank < spent.length ? spent[rank] : 0;
      if (cost === Infinity || !view.isOpen(all[rank])) continue;
      cells.push(all[rank]);
      costs.push(cost);
    }
  });
  return { cells, costs };
}
