import { checkChoice } from '../base/checks.js';
import { inSlices, type Job, QUANTUM } from '../base/job.js';
import { checkOptions } from '../base/options.js';
import { type Board, type Cells, forkOf } from '../grid/board.js';
import { boardOf, type Grid, viewBoardsOf } from '../grid/grid.js';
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
import { type Found, repair } from '../search/repair/repair.js';
import { CheapestTree } from '../walk/tree.js';
import { type Call, checkFits, type Sight, sightOf, viewOf } from './call.js';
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
  const board = boardOf(grid);
  checkOptions('field', options, FIELD_OPTIONS);
  const towards = checkChoice('towards', options.towards ?? false, [true, false]);
  const start = readPlace(board, place, towards ? 'to' : 'from');
  const { engine, maxCost, onProgress } = options;
  const asked = {
    boards: viewBoardsOf(grid) ?? follower(board),
    start,
    spent: startingCostsOf(place),
    sight: sightOf(board, options, [start]),
    options: { engine, maxCost, onProgress },
    towards,
  };
  return fieldCall(board, asked, null, isTask);
}

/** All of a query that `update` needs to ask it again. */
interface Asked {
  boards: () => Board;
  start: ReadPlace;
  /** The starting cost of each of its cells, if they have any. */
  spent: readonly number[];
  sight: Sight;
  options: SearchOptions;
  towards: boolean;
}

function fieldCall(live: Board, asked: Asked, before: Before | null, isTask: boolean): Call<Field> {
  const board = isTask ? live.snapshot() : live;
  checkFits(board, asked.sight.size);
  const settings = settingsOf(board, asked.options);
  if (asked.towards) settings.way = 'backwards';
  return {
    view: viewOf(board, asked.sight),
    onProgress: settings.onProgress,
    run: (workspace) => findField(workspace, asked, before, settings, isTask),
  };
}

type Before = Found & { limit: number };

function* findField(
  workspace: Workspace,
  asked: Asked,
  before: Before | null,
  settings: Settings,
  isTask: boolean,
): Job<Field> {
  const { start, spent, sight, towards } = asked;
  // The field reads its ways back from the grid as it is now.
  const view = viewOf(workspace.view.ground.detached(), sight);
  // Going out is free.
  const sources =
    start === 'outside' && !towards ? new Outside(view) : yield* openSources(workspace.view, start, spent);
  // A slope function might say something else later.
  const mayDiffer = typeof view.shape.rules.slope === 'function';
  const repaired =
    before?.limit === settings.limit && !mayDiffer
      ? yield* repair(before, workspace.view, sources, settings)
      : null;
  const costs = repaired ?? (yield* findAll(workspace, sources, settings));
  const tree = new CheapestTree(view, costs, sources, settings.way);
  if (isTask || mayDiffer) yield* tree.workAhead();
  return new KeptField(
    view.shape,
    costs,
    tree,
    updateOf(asked, { view, sources, costs, limit: settings.limit }),
  );
}

function updateOf(asked: Asked, before: Before): Field['update'] {
  return withStart((isTask) => fieldCall(asked.boards(), asked, before, isTask));
}

/** Gives snapshots of a board as it then is. They have a cache of their own, so a field keeps none of the grid's scratch memory. */
function follower({ shape, census, lineage, tip }: Cells): () => Board {
  const cells = { shape, census, lineage, tip };
  const cache = new Map();
  return () => forkOf(cells, cache);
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
