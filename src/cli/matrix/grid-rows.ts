// The rows of a matrix on a whole grid, which threads take in turn.
import { heatOf } from '../../draw/scene.js';
import { boardOf } from '../../grid/grid.js';
import { cellsOf } from '../../grid/places.js';
import type { Point } from '../../grid/types.js';
import { describeRoute } from '../../queries/describe-route.js';
import { settingsOf } from '../../queries/options.js';
import type { LoadedMap } from '../maps/loaded-map.js';
import { withProgress } from '../progress.js';
import { rimsOf } from '../rims.js';
import type { Asked, Rows } from './rows.js';
import { threadsFor } from './thread-count.js';
import { allRows } from './threads.js';

/** `script` is what the worker threads run. */
export function gridRows(map: LoadedMap, asked: Asked, script: URL): Rows {
  const { from, to, maxCost, keepsWalks } = asked;
  const board = boardOf(map.grid);
  const cells = rimsOf(map, to === from ? from : [...from, ...to]).map((place) =>
    cellsOf(board, place, 'a place'),
  );
  const starts = cells.slice(0, from.length);
  const density = asked.counts ? new Uint32Array(new SharedArrayBuffer(4 * board.shape.size)) : null;
  const job = {
    sources: starts.map((own, row) => (from[row].place === 'outside' ? ('outside' as const) : own)),
    targets: to === from ? starts : cells.slice(from.length),
    partners: null,
    limit: settingsOf(board, { maxCost }).limit,
    keepsWalks,
    density,
  };
  const threads = threadsFor(board, asked.rows, asked);
  return {
    job,
    search: (changes) => {
      const taken = new Int32Array(new SharedArrayBuffer(4));
      return withProgress((report) => allRows(board, { ...job, ...changes, taken }, threads, script, report));
    },
    routeOf: (walk, fromOutside) => [board, describeRoute(board, Array.from(walk), fromOutside)],
    density: async (withZeros) => {
      const at = ({ x, y }: Point): number => {
        const cell = board.shape.cell(x, y);
        return board.isOpen(cell) ? density?.[cell] || (withZeros ? 0 : Infinity) : Infinity;
      };
      return heatOf(map.grid, at, 'routes');
    },
  };
}
