import { InputError } from '../../base/checks.js';
import { formatNumber } from '../../draw/numbers.js';
import { heatOf } from '../../draw/scene.js';
import { count } from '../../formats/lines.js';
import { type MapLine, mapLinesOf } from '../../formats/map-lines.js';
import { boardOf } from '../../grid/grid.js';
import { cellsOf } from '../../grid/places.js';
import type { Point } from '../../grid/types.js';
import { describeRoute } from '../../queries/describe-route.js';
import { settingsOf } from '../../queries/options.js';
import { checkStraightens } from '../../queries/straighten.js';
import type { Answer } from '../answer.js';
import type { LoadedMap } from '../maps/loaded-map.js';
import { checkNoneBuried, eachPlace, type NamedPlace } from '../places.js';
import { withProgress } from '../progress.js';
import { rimsOf } from '../rims.js';
import { sceneOf } from '../scene.js';
import type { Job, Search } from './job.js';
import { allPairs, neighbourPairs } from './listing.js';
import { type Part, shareOf } from './part.js';
import { type CostTable, tableAsCsv } from './table.js';
import { threadsFor } from './thread-count.js';
import { allRows } from './threads.js';

export interface Options {
  at: string[];
  to?: string[];
  neighbours?: boolean;
  maxCost?: number;
  straighten?: boolean;
  density?: string;
  threads?: number;
  part?: Part;
  json?: boolean;
  out?: string[];
}

const isPicture = (file: string): boolean => /\.(svg|png)$/i.test(file);
const isGeoJson = (file: string): boolean => /\.geojson$/i.test(file);

/** Answers the command. `script` is what its worker threads run. */
export async function solve(map: LoadedMap, options: Options, script: URL): Promise<Answer> {
  const { grid } = map;
  const board = boardOf(grid);
  const { out = [], straighten = false, part = { number: 1, count: 1 } } = options;
  if (options.part !== undefined) checkJoinable(options);
  if (straighten) checkStraightens(board);
  const from = await eachPlace(map, '--at', options.at, options.to === undefined ? '@' : 'S');
  const to = options.to === undefined ? from : await eachPlace(map, '--to', options.to, 'E');
  checkNoneBuried(map, '--at', from);
  if (to !== from) checkNoneBuried(map, '--to', to);
  const job = jobOf(map, from, to, options);
  const share = shareOf(part, from.length);
  const threads = threadsFor(board, share.length, options.threads);
  const search: Search = (changes) => {
    const taken = new Int32Array(new SharedArrayBuffer(4));
    return withProgress((report) => allRows(board, { ...job, ...changes, taken }, threads, script, report));
  };
  const matrix = { map, from, to, share, job, search };
  const { rows, table, named } = await (options.neighbours ? neighbourPairs(matrix) : allPairs(matrix));

  const linesFrom = (row: number): MapLine[] =>
    rows[row].walks.map(({ to: column, cells }) => {
      const start = from[share[row]];
      const route = describeRoute(board, Array.from(cells), start.place === 'outside');
      const [{ path, properties }] = mapLinesOf(board, route, { straighten });
      return { path, properties: { from: start.id, to: to[column].id, ...properties } };
    });
  const paths = out.some(isPicture) ? rows.flatMap((_, row) => linesFrom(row).map(({ path }) => path)) : [];
  return {
    result: { kind: 'matrix', table },
    summary: [summaryOf(table, map.units.cost)],
    scene: sceneOf(map, named, straighten ? { lines: paths } : { paths }),
    *lines(report) {
      for (let row = 0; row < rows.length; row++) {
        report(row / rows.length, 'writing');
        yield linesFrom(row);
      }
    },
    text: { [Symbol.iterator]: () => tableAsCsv(table, part.number === 1) },
    density: job.density === null ? undefined : densityOf(map, named, job.density, options.density as string),
  };
}

/** Tables are joined, routes merged and densities added up. Nothing does so for JSON or a picture. */
function checkJoinable({ json, out = [], density }: Options): void {
  const isJson = (file: string): boolean => /\.json$/i.test(file);
  const whole = json ? '--json' : [...out.filter(isJson), ...[...out, density ?? ''].filter(isPicture)][0];
  if (whole === undefined) return;
  throw new InputError(
    `--part cannot go with ${whole}, whose parts could not be joined: write the table as CSV, routes as .geojson or a density as .tif`,
  );
}

function jobOf(map: LoadedMap, from: NamedPlace[], to: NamedPlace[], options: Options): Omit<Job, 'taken'> {
  const board = boardOf(map.grid);
  const { maxCost, density, out = [] } = options;
  const cells = rimsOf(map.grid, to === from ? from : [...from, ...to]).map((place) =>
    cellsOf(board, place, 'a place'),
  );
  const starts = cells.slice(0, from.length);
  return {
    sources: starts.map((cells, row) => (from[row].place === 'outside' ? 'outside' : cells)),
    targets: to === from ? starts : cells.slice(from.length),
    partners: null,
    limit: settingsOf(board, { maxCost }).limit,
    keepsWalks: out.some((file) => isPicture(file) || isGeoJson(file)),
    density: density === undefined ? null : new Uint32Array(new SharedArrayBuffer(4 * board.shape.size)),
  };
}

function summaryOf({ costs }: CostTable, unit: string): string {
  const pairs = costs.reduce((sum, row) => sum + row.length, 0);
  let joined = 0;
  let most = 0;
  for (const row of costs) {
    for (const cost of row) {
      if (cost === Infinity) continue;
      joined++;
      most = Math.max(most, cost);
    }
  }
  const dearest = joined > 0 ? `, the dearest at cost ${formatNumber(most)}${unit}` : '';
  return `a way for ${joined} of ${count(pairs, 'pair')}${dearest}`;
}

/** An open cell that no route uses holds 0, except in a picture, where the map shows through it. */
function densityOf(map: LoadedMap, named: readonly NamedPlace[], counts: Uint32Array, file: string): Answer {
  const board = boardOf(map.grid);
  const unused = isPicture(file) ? Infinity : 0;
  const at = ({ x, y }: Point): number => {
    const cell = board.shape.cell(x, y);
    return board.isOpen(cell) ? counts[cell] || unused : Infinity;
  };
  const heat = heatOf(map.grid, at, 'routes');
  return {
    result: { kind: 'density', heat },
    summary: [],
    scene: sceneOf(map, named, { heat, uncoloured: 'on no route' }),
  };
}
