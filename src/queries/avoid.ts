import type { Board } from '../grid/board.js';
import { allCellsOf } from '../grid/places.js';
import type { Place } from '../grid/types.js';
import type { Settings } from '../search/run.js';
import { type SearchOptions, settingsOf } from './options.js';

/**
 * Runs a query with the cells of `options.avoid` solid, but for those of its `own` places, by their names.
 * They are edited and put back, so every engine serves, and the time goes by their number.
 */
export function avoiding<T>(
  board: Board,
  options: SearchOptions,
  own: Record<string, Place>,
  query: (settings: Settings) => T,
): T {
  const settings = settingsOf(board, options);
  if (options.avoid === undefined) return query(settings);
  const avoided = new Set(allCellsOf(board, options.avoid, 'avoid'));
  for (const [name, place] of Object.entries(own)) {
    // Everything beyond the border has no cell on the grid.
    if (place !== 'outside') for (const cell of allCellsOf(board, place, name)) avoided.delete(cell);
  }
  const tolls = Array.from(avoided, (cell) => [cell, board.toll(cell)]);
  const close = (closed: boolean): void => {
    for (const [cell, toll] of tolls) board.rewrite(cell, closed ? Infinity : toll, board.friction(cell));
  };
  // The caller's own code sees the grid as it is.
  const onProgress = (share: number): void => {
    close(false);
    settings.onProgress(share);
    close(true);
  };
  close(true);
  try {
    return query(options.onProgress === undefined ? settings : { ...settings, onProgress });
  } finally {
    close(false);
  }
}
