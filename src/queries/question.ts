import { checkWhole, InputError } from '../base/checks.js';
import type { Job } from '../base/job.js';
import type { Board } from '../grid/board.js';
import { squareAt } from '../grid/footprints.js';
import { allCellsOf, type ReadPlace } from '../grid/places.js';
import type { Settings } from '../search/run.js';
import { type SearchOptions, settingsOf } from './options.js';

/** A query whose arguments have been checked and copied. Nothing in it is the caller's, but `onProgress`. */
export interface Question<T> {
  /** The board of the caller's grid. */
  ground: Board;
  size: number;
  /** The cells of the ground that are solid for this query. */
  avoided: readonly number[];
  settings: Settings;
  /** Whether it has targets, so that landmarks can guide it. */
  isTrip: boolean;
  /** Its work, on the board as the unit sees it. With `paused`, no long work may be left for the result to do. */
  job(board: Board, settings: Settings, paused: boolean): Job<T>;
}

/** `own` are the query's places, which `avoid` leaves open. */
export function questionOf<T>(
  ground: Board,
  options: SearchOptions,
  own: readonly ReadPlace[],
  job: Question<T>['job'],
): Question<T> {
  const size = sizeOf(ground, options.size);
  const settings = settingsOf(ground, options);
  return { ground, size, avoided: avoidedOf(ground, options, own, size), settings, isTrip: false, job };
}

function sizeOf({ shape, links }: Board, size: number | undefined = 1): number {
  checkWhole('size', size, 1);
  if (size > 1 && shape.moves !== 4 && shape.moves !== 8)
    throw new InputError(`a size above 1 needs 4 or 8 moves, got ${shape.moves}`);
  if (size > 1 && !links.isEmpty) throw new InputError('a size above 1 needs a grid with no links');
  // All that do not fit on the grid are alike.
  return Math.min(size, Math.min(shape.width, shape.height) + 1);
}

function avoidedOf(
  ground: Board,
  { avoid }: SearchOptions,
  own: readonly ReadPlace[],
  size: number,
): number[] {
  if (avoid === undefined) return [];
  const avoided = new Set(allCellsOf(ground, avoid, 'avoid'));
  for (const place of own) {
    // Everything beyond the border has no cell on the grid.
    if (place === 'outside') continue;
    for (const cell of place) for (const under of squareAt(ground.shape, cell, size)) avoided.delete(under);
  }
  return [...avoided];
}
