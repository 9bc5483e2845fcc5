import { checkChoice } from '../base/checks.js';
import { inSlices, type Job, QUANTUM } from '../base/job.js';
import { checkOptions } from '../base/options.js';
import type { Board } from '../grid/board.js';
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
import { findAll, type Settings } from '../search/run.js';
import type { Tree } from '../search/search.js';
import { isPlain } from '../steps/traits.js';
import { type Field, KeptField } from './kept-field.js';
import { SEARCH_OPTIONS, type SearchOptions } from './options.js';
import { type Question, questionOf } from './question.js';
import { fromCosts, rootsOf, shortestTree } from './shortest-tree.js';
import { type Startable, withStart } from './task.js';
import { entered, Towards } from './towards.js';

/** The options of `field`. */
export interface FieldOptions extends SearchOptions {
  /** Gives the cost from each cell to the place, so that `next` is the step that a unit takes. */
  towards?: boolean;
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
export const field: Startable<Arguments, Field> = /* @__PURE__ */ withStart(ask);

type Arguments = [grid: Grid, place: Source | readonly Source[] | Region | 'outside', options?: FieldOptions];

function ask(...[grid, place, options = {}]: Arguments): Question<Field> {
  const ground = boardOf(grid);
  checkOptions('field', options, FIELD_OPTIONS);
  const towards = checkChoice('towards', options.towards ?? false, [true, false]);
  const start = readPlace(ground, place, towards ? 'to' : 'from');
  const asked = { start, spent: startingCostsOf(place), towards };
  return questionOf(ground, options, [start], (board, settings, paused) =>
    findField(board, settings, paused, asked),
  );
}

interface Asked {
  start: ReadPlace;
  /** The starting cost of each of its cells, if they have any. */
  spent: readonly number[];
  towards: boolean;
}

function* findField(
  board: Board,
  settings: Settings,
  paused: boolean,
  { start, spent, towards }: Asked,
): Job<Field> {
  const { shape } = board;
  const way = towards ? 'backwards' : 'forwards';
  // Going out is free.
  const sources =
    start === 'outside' && !towards ? new Outside(board).list() : yield* openAmong(board, start, spent);
  // A search wanders over free floor, so with 4 moves and no friction the direct ways are found apart.
  const direct = shape.moves === 4 && board.frictionless;
  // A limit would cut off the cells whose own toll takes them over it. And each goal takes an entry in a map.
  if (towards && direct && isPlain(board) && settings.limit === Infinity && sources.cells.length < 2 ** 20) {
    const forwards = yield* findAll(board, entered(board, sources), settings);
    const costs = new Towards(shape, forwards, sources);
    return new KeptField(shape, costs, yield* fromCosts(board, forwards, rootsOf(costs, sources), !paused));
  }
  const costs = yield* findAll(board, sources, { ...settings, way }, direct ? 'costs' : 'tree');
  const tree = direct ? yield* shortestTree(board, costs, sources, way, !paused) : (costs.tree as Tree);
  return new KeptField(shape, costs, tree);
}

/** The open cells of a place, each with what has been `spent` on arriving there. */
function* openAmong(board: Board, place: ReadPlace, spent: readonly number[]): Job<Sources> {
  const all = cellsIn(board, place);
  const cells: number[] = [];
  const costs: number[] = [];
  yield* inSlices(all.length, 8 * QUANTUM, (from, to) => {
    for (let rank = from; rank < to; rank++) {
      const cost = rank < spent.length ? spent[rank] : 0;
      if (cost === Infinity || !board.isOpen(all[rank])) continue;
      cells.push(all[rank]);
      costs.push(cost);
    }
  });
  return { cells, costs };
}
