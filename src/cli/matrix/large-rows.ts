// The rows of a matrix on a large raster, one after another, each on all the threads. In place of its cells, a place
// has its index. A walk has a column and a row for each cell.
import { tieLimit } from '../../base/ties.js';
import { describeRoute, type Route } from '../../queries/describe-route.js';
import type { LargeMap } from '../maps/loaded-map.js';
import { withProgress } from '../progress.js';
import { rimsOf } from '../rims.js';
import type { Row, Search } from './job.js';
import type { Asked, Rows } from './rows.js';

export function largeRows(map: LargeMap, asked: Asked): Rows {
  const { large } = map;
  const { from, to, maxCost = Infinity } = asked;
  const places = rimsOf(map, to === from ? from : [...from, ...to]);
  const job = {
    sources: from.map(({ place }, row) => (place === 'outside' ? place : [row])),
    targets: to.map((_, column) => [to === from ? column : from.length + column]),
  };
  const placesOf = (indices: readonly number[] | 'outside'): typeof places =>
    indices === 'outside' ? [indices] : indices.map((index) => places[index]);
  const search: Search = (changes) =>
    withProgress(async (report) => {
      const { sources, targets, partners, keepsWalks = asked.keepsWalks } = { ...job, ...changes };
      const counts = asked.counts && changes.density !== null;
      const rows: Row[] = [];
      for (const [row, source] of sources.entries()) {
        const columns = partners?.[row] ?? [...targets.keys()];
        const walks: Row['walks'] = [];
        const onRoute = ({ path }: Route, rank: number): void => {
          if (path.length === 1) return;
          if (keepsWalks)
            walks.push({ to: columns[rank], cells: Int32Array.from(path.flatMap(({ x, y }) => [x, y])) });
          if (counts) large.count(path);
        };
        const costs = await large.row(
          placesOf(source),
          columns.map((column) => placesOf(targets[column])),
          tieLimit(maxCost),
          (share) => report((row + share) / sources.length, `${row} of ${sources.length} places`),
          keepsWalks || counts ? onRoute : undefined,
        );
        rows.push({ from: row, costs, walks });
      }
      return rows;
    });
  return {
    job,
    search,
    routeOf: (walk, fromOutside) => {
      const atlas = large.raster.atlas();
      const cells = Array.from({ length: walk.length / 2 }, (_, rank) =>
        atlas.shape.cell(walk[2 * rank], walk[2 * rank + 1]),
      );
      return [atlas, describeRoute(atlas, cells, fromOutside)];
    },
    density: (withZeros) => large.density(withZeros),
  };
}
