import { checkWhole, InputError } from '../base/checks.js';
import { complete, type Job } from '../base/job.js';
import type { Board } from '../grid/board.js';
import { allCellsOf, type ReadPlace, readPlace } from '../grid/places.js';
import type { Place } from '../grid/types.js';
import { cached, type View } from '../grid/view.js';
import { Overlay } from '../grid/views/overlay.js';
import { cellsUnder, seenBy } from '../grid/views/unit.js';
import type { Guide, Settings } from '../search/driver.js';
import { Turns } from '../search/engines/turns/turns.js';
import { borrowWorkspace, giveBack, type Workspace } from '../search/memory/workspace.js';
import { type SearchOptions, settingsOf, type TripOptions } from './options.js';

/** A call of `route`, `leastCost`, `field` or `prepare`, with its arguments checked and copied. */
export interface Call<T> {
  /** What it reads. For a task that is a snapshot. */
  view: View;
  onProgress: (share: number) => void;
  run(workspace: Workspace): Job<T>;
}

/** Answers a call at once. */
export function answer<T>({ view, onProgress, run }: Call<T>): T {
  const workspace = borrowWorkspace(view);
  try {
    return complete(run(workspace), onProgress);
  } finally {
    giveBack(workspace);
  }
}

/** How a query sees a board. */
export interface Sight {
  size: number;
  /** The cells of the board that are solid for it alone. */
  avoided: Int32Array | null;
}

/** Checks a caller's `size` and `avoid`. `own` are the query's places, which `avoid` leaves open. */
export function sightOf(board: Board, { size = 1, avoid }: SearchOptions, own: readonly ReadPlace[]): Sight {
  const { shape } = board;
  checkWhole('size', size, 1);
  if (size > 1 && shape.moves !== 4 && shape.moves !== 8)
    throw new InputError(`a size above 1 needs 4 or 8 moves, got ${shape.moves}`);
  checkFits(board, size);
  // All that do not fit on the grid are alike.
  const side = Math.min(size, Math.min(shape.width, shape.height) + 1);
  if (avoid === undefined) return { size: side, avoided: null };
  const cells = allCellsOf(board, avoid, 'avoid');
  // Everything beyond the border has no cell on the grid.
  const spared = cellsUnder(
    shape,
    own.flatMap((place) => (place === 'outside' ? [] : place)),
    side,
  );
  const avoided = new Int32Array(cells.length);
  let count = 0;
  for (const cell of cells) if (!spared.has(cell)) avoided[count++] = cell;
  return { size: side, avoided: count > 0 ? avoided.subarray(0, count) : null };
}

export function checkFits(board: Board, size: number): void {
  if (size > 1 && board.hasLinks) throw new InputError('a size above 1 needs a grid with no links');
}

export function viewOf(board: View, { size, avoided }: Sight): View {
  return seenBy(avoided === null ? board : new Overlay(board, avoided), size);
}

/** What `prepare` leaves in a grid's cache: it gives the guide of a trip on a view that avoids nothing. */
export const guidesOf = /* @__PURE__ */ cached((_: View): { make: ((view: View) => Guide) | null } => ({
  make: null,
}));

/** Where a query with a target starts and ends, and how it searches. */
export interface Trip {
  board: Board;
  from: ReadPlace;
  to: ReadPlace;
  reach: number;
  sight: Sight;
  settings: Settings;
}

export function tripCall<T>(
  board: Board,
  from: Place,
  to: Place,
  options: TripOptions,
  run: (workspace: Workspace, trip: Trip) => Job<T>,
): Call<T> {
  const { reach = 0 } = options;
  checkWhole('reach', reach, 0);
  const start = readPlace(board, from, 'from');
  const end = readPlace(board, to, 'to');
  const sight = sightOf(board, options, [start, end]);
  const settings = settingsOf(board, options);
  settings.guide = guidesOf(board).make?.(seenBy(board, sight.size)) ?? null;
  if (options.turn !== undefined || options.heading !== undefined) settings.turns = new Turns(board, options);
  const trip = { board, from: start, to: end, reach, sight, settings };
  return {
    view: viewOf(board, sight),
    onProgress: settings.onProgress,
    run: (workspace) => run(workspace, trip),
  };
}
