import type { Job } from '../base/job.js';
import { boardOf, type Grid } from '../grid/grid.js';
import type { View } from '../grid/view.js';
import type { Guide } from '../search/driver.js';
import { buildLandmarks, LandmarkGuide } from '../search/heuristics/landmarks/guide.js';
import type { Workspace } from '../search/memory/workspace.js';
import { guidesOf } from './call.js';
import { type Startable, withStart } from './task.js';

/**
 * Spends the time of about eight fields, and 34 bytes a cell, to make the grid's later routes and least costs quicker.
 * It never changes an answer, and edits need no new call. `prepare.start` gives a task that works in slices.
 *
 * @example
 * const grid = new Grid({ width: 500, height: 500, friction: 1 });
 * prepare(grid);
 */
export const prepare: Startable<[grid: Grid], void> = /* @__PURE__ */ withStart((_, grid: Grid) => ({
  view: boardOf(grid).snapshot(),
  onProgress: () => {},
  run: prepareIn,
}));

function* prepareIn(workspace: Workspace): Job<void> {
  yield* buildLandmarks(workspace);
  guidesOf(workspace.view).make = guideOn;
}

function guideOn(view: View): Guide {
  return new LandmarkGuide(view);
}
