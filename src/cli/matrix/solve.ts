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
import {
  distinctWays,
  isSymmetric,
  linkedPlaces,
  neighboursOf,
  oneWay,
  type Partners,
  regionsOf,
} from '../links/neighbours.js';
import type { LoadedMap } from '../maps/loaded-map.js';
import { checkNoneBuried, eachPlace, type NamedPlace, without } from '../places.js';
import { withProgress } from '../progress.js';
import { rimsOf } from '../rims.js';
import { sceneOf } from '../scene.js';
import type { Job, Row } from './job.js';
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
  out?: string[];
}

/** Works out the rows of the command's job, with some changes to it. */
type Search = (changes: Partial<Job>) => Promise<Row[]>;

/** A table, and the places that are in it. */
type Listing = [table: CostTable, named: readonly NamedPlace[]];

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
  const search: Search = (changes) => {
    const taken = new Int32Array(new SharedArrayBuffer(4));
    return withProgress((report) => allRows(board, { ...job, ...changes, taken }, threads, script, report));
  };
  const partners = options.neighbours ? await partnersOf(map, from, search) : null;
  const rows = await search({ partners });

  const linesFrom = (row: number): MapLine[] =>
    rows[row].walks.map(({ to: column, cells }) => {
      const route = describeRoute(board, Array.from(cells), from[row].place === 'outside');
      const [{ path, properties }] = mapLinesOf(board, route, { straighten });
      return { path, properties: { from: from[row].id, to: to[column].id, ...properties } };
    });
  const costs = rows.map((row) => row.costs);
  const [table, named] =
    partners === null ? allPairs(map, from, to, costs) : somePairs(map, from, partners, costs);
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

/** The pairs of `--neighbours`. A way back is among them only where it has another cost. */
async function partnersOf(map: LoadedMap, places: NamedPlace[], search: Search): Promise<Partners> {
  const neighbours = await withProgress((report) => neighboursOf(map.grid, regionsOf(places), report));
  if (isSymmetric(map.grid)) return oneWay(neighbours);
  const rows = await search({ partners: neighbours, keepsWalks: false, density: null });
  return distinctWays(
    neighbours,
    rows.map(({ costs }) => costs),
  );
}

function allPairs(map: LoadedMap, from: NamedPlace[], to: NamedPlace[], costs: number[][]): Listing {
  const [starts, ends] = map.skipsUnreachable ? withAWay(from, to, costs) : [from, to];
  const table = tableOf(from, to, costs, new Set([...starts, ...ends]));
  return [table, to === from ? starts : [...starts, ...ends]];
}

function somePairs(map: LoadedMap, places: NamedPlace[], partners: Partners, costs: number[][]): Listing {
  const pairs = partners.map((others, from) =>
    others.map((to, rank) => ({ from, to, cost: costs[from][rank] })),
  );
  const named = linkedPlaces(
    map,
    places,
    pairs.flat().filter(({ cost }) => cost < Infinity),
  );
  const columns = new Map(named.map((place, column) => [place, column]));
  const rows = pairs
    .filter((_, from) => columns.has(places[from]))
    .map((row) => row.filter(({ to }) => columns.has(places[to])));
  const ids = named.map(({ id }) => id);
  const table = {
    from: ids,
    to: ids,
    costs: rows.map((row) => row.map(({ cost }) => cost)),
    partners: rows.map((row) => row.map(({ to }) => columns.get(places[to]) as number)),
  };
  return [table, named];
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
