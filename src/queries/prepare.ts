import type { Board } from '../grid/board.js';
import { boardOf, type Grid } from '../grid/grid.js';
import { guides } from '../search/landmarks/guide.js';
import { Landmarks } from '../search/landmarks/landmarks.js';
import { survey } from '../search/landmarks/survey.js';
import { takesBounds, Upkeep } from '../search/landmarks/upkeep.js';
import { perBoard } from '../search/memory/workspace.js';
import { type Question, questionOf } from './question.js';
import { type Startable, startTask, withStart } from './task.js';

/**
 * Spends the time of about eight fields, and 34 bytes a cell, to make the grid's later routes and least costs quicker.
 * It never changes a cost, and edits need no new call. `prepare.start` gives a task that works in slices.
 *
 * @example
 * const grid = new Grid({ width: 500, height: 500, friction: 1 });
 * prepare(grid);
 */
export const prepare: Startable<[grid: Grid], void> = /* @__PURE__ */ withStart((grid) => ask(boardOf(grid)));

const upkeepOf = /* @__PURE__ */ perBoard((board) => new Upkeep(board, () => startTask(ask(board))));

/** Makes new landmarks for the board of a grid, or of a large unit. */
function ask(searched: Board): Question<void> {
  const { ground = searched, size = 1 } = searched.footprints ?? {};
  const since = ground.history.now;
  return questionOf(ground, { size }, [], function* (board) {
    const potentials = takesBounds(board) ? yield* survey(board) : null;
    upkeepOf(searched).replace(potentials && new Landmarks(searched, potentials, since));
    guides.set(ground, (on) => upkeepOf(on).guide());
  });
}
