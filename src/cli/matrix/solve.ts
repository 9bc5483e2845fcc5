import { formatNumber } from '../../draw/numbers.js';
import { heatOf } from '../../draw/scene.js';
import { count } from '../../formats/lines.js';
import { type Id, type MapLine, mapLinesOf } from '../../formats/map-lines.js';
import { boardOf } from '../../grid/grid.js';
import { cellsOf } from '../../grid/places.js';
import type { Point } from '../../grid/types.js';
import { describeRoute } from '../../queries/describe-route.js';
import { settingsOf } from '../../queries/options.js';
import { checkStraightens } from '../../queries/straighten.js';
import type { Answer } from '../answer.js';
import type { LoadedMap } from '../maps/loaded-map.js';
import { checkNoneBuried, eachPlace, type NamedPlace, without } from '../places.js';
import { withProgress } from '../progress.js';
import { rimsOf } from '../rims.js';
import { sceneOf } from '../scene.js';
import type { Job } from './job.js';
import { type CostTable, tableAsCsv } from './table.js';
import { threadsFor } from './thread-count.js';
import { allRows } from './threads.js';

export interface Options {
  at: string[];
  to?: string[];
  maxCost?: number;
  straighten?: boolean;
  density?: string;
  threads?: number;
  out?: string[];
}

const isPicture = (file: string): boolean => /\.(svg|png)$/i.test(file);
const isGeoJson = (file: string): boolean => /\.geojson$/i.test(file);

/** Answers the command. `script` is what its worker threads run. */
export async function solve(map: LoadedMap, options: Options, script: URL): Promise<Answer> {
  const { grid } = map;
  const board = boardOf(grid);
  const { out = [], straighten = false } = options;
  if (straighten) checkStraightens(board);
  const from = await eachPlace(map, '--at', options.at, options.to === undefined ? '@' : 'S');
  const to = options.to === undefined ? from : await eachPlace(map, '--to', options.to, 'E');
  checkNoneBuried(map, '--at', from);
  if (to !== from) checkNoneBuried(map, '--to', to);
  const job = jobOf(map, from, to, options);
  const threads = threadsFor(board, from.length, options.threads);
  const rows = await withProgress((report) => allRows(board, job, threads, script, report));

  const linesFrom = (row: number): MapLine[] =>
    rows[row].walks.map(({ to: column, cells }) => {
      const route = describeRoute(board, Array.from(cells), from[row].place === 'outside');
      const [{ path, properties }] = mapLinesOf(board, route, { straighten });
      return { path, properties: { from: from[row].id, to: to[column].id, ...properties } };
    });
  const costs = rows.map((row) => row.costs);
  const [starts, ends] = map.skipsUnreachable ? withAWay(from, to, costs) : [from, to];
  const table = tableOf(from, to, costs, new Set([...starts, ...ends]));
  const named = to === from ? starts : [...starts, ...ends];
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
    text: { [Symbol.iterator]: () => tableAsCsv(table) },
    density: job.density === null ? undefined : densityOf(map, named, job.density, options.density as string),
  };
}

/** The places of each list that have a way to or from some other place. */
function withAWay(from: NamedPlace[], to: NamedPlace[], costs: number[][]): NamedPlace[][] {
  const joined = new Set<NamedPlace>();
  from.forEach((start, row) => {
    to.forEach((end, column) => {
      if (start !== end && costs[row][column] < Infinity) joined.add(start).add(end);
    });
  });
  const kept = (places: NamedPlace[]): NamedPlace[] =>
    without(places, (place) => !joined.has(place), 'cut off from the other places');
  const starts = kept(from);
  return [starts, to === from ? starts : kept(to)];
}

function tableOf(from: NamedPlace[], to: NamedPlace[], costs: number[][], kept: Set<NamedPlace>): CostTable {
  const idsOf = (places: NamedPlace[]): Id[] => places.filter((place) => kept.has(place)).map(({ id }) => id);
  const columns = to.map((place) => kept.has(place));
  const narrowed = (row: number[]): number[] => row.filter((_, column) => columns[column]);
  const rows = costs.filter((_, row) => kept.has(from[row]));
  return { from: idsOf(from), to: idsOf(to), costs: columns.includes(false) ? rows.map(narrowed) : rows };
}

function jobOf(map: LoadedMap, from: NamedPlace[], to: NamedPlace[], options: Options): Job {
  const board = boardOf(map.grid);
  const { maxCost, density, out = [] } = options;
  const cells = rimsOf(map.grid, to === from ? from : [...from, ...to]).map((place) =>
    cellsOf(board, place, 'a place'),
  );
  const starts = cells.slice(0, from.length);
  return {
    sources: starts.map((cells, row) => (from[row].place === 'outside' ? 'outside' : cells)),
    targets: to === from ? starts : cells.slice(from.length),
    limit: settingsOf(board, { maxCost }).limit,
    keepsWalks: out.some((file) => isPicture(file) || isGeoJson(file)),
    density: density === undefined ? null : new Uint32Array(new SharedArrayBuffer(4 * board.shape.size)),
    taken: new Int32Array(new SharedArrayBuffer(4)),
  };
}

function summaryOf({ from, to, costs }: CostTable, unit: string): string {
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
  return `a way for ${joined} of ${count(from.length * to.length, 'pair')}${dearest}`;
}

/** An open cell that no route uses holds 0, except in a picture, where the map shows through it. */
function densityOf(map: LoadedMap, named: NamedPlace[], counts: Uint32Array, file: string): Answer {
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
