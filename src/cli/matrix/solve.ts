import { InputError } from '../../base/checks.js';
import { formatNumber } from '../../draw/numbers.js';
import { count } from '../../formats/lines.js';
import { type MapLine, mapLinesOf } from '../../formats/map-lines.js';
import { checkStraightens } from '../../queries/straighten.js';
import type { Answer } from '../answer.js';
import { type AnyMap, viewOf } from '../maps/loaded-map.js';
import { isPicture } from '../outputs/choose.js';
import { checkNoneBuried, eachPlace } from '../places.js';
import { sceneOf } from '../scene.js';
import { gridRows } from './grid-rows.js';
import { largeRows } from './large-rows.js';
import { allPairs, neighbourPairs } from './listing.js';
import { type Part, shareOf } from './part.js';
import { type CostTable, tableAsCsv } from './table.js';

export interface Options {
  at: string[];
  to?: string[];
  neighbours?: boolean;
  maxCost?: number;
  straighten?: boolean;
  density?: string;
  threads?: number;
  memory?: number;
  part?: Part;
  json?: boolean;
  out?: string[];
}

const isGeoJson = (file: string): boolean => /\.geojson$/i.test(file);

/** Answers the command. `script` is what its worker threads run. */
export async function solve(map: AnyMap, options: Options, script: URL): Promise<Answer> {
  const { out = [], straighten = false, part = { number: 1, count: 1 } } = options;
  if (options.part !== undefined) checkJoinable(options);
  if (straighten) checkStraightens(viewOf(map));
  const from = await eachPlace(map, '--at', options.at, options.to === undefined ? '@' : 'S');
  const to = options.to === undefined ? from : await eachPlace(map, '--to', options.to, 'E');
  checkNoneBuried(map, '--at', from);
  if (to !== from) checkNoneBuried(map, '--to', to);
  const share = shareOf(part, from.length);
  const asked = {
    ...options,
    from,
    to,
    rows: share.length,
    keepsWalks: out.some((file) => isPicture(file) || isGeoJson(file)),
    counts: options.density !== undefined,
  };
  const { job, search, routeOf, density } =
    'large' in map ? largeRows(map, asked) : gridRows(map, asked, script);
  const matrix = { map, from, to, share, job, search };
  const { rows, table, named } = await (options.neighbours ? neighbourPairs(matrix) : allPairs(matrix));

  const linesFrom = (row: number): MapLine[] =>
    rows[row].walks.map(({ to: column, cells }) => {
      const start = from[share[row]];
      const [view, route] = routeOf(cells, start.place === 'outside');
      const [{ path, properties }] = mapLinesOf(view, route, { straighten });
      return { path, properties: { from: start.id, to: to[column].id, ...properties } };
    });
  const paths = out.some(isPicture) ? rows.flatMap((_, row) => linesFrom(row).map(({ path }) => path)) : [];
  // In a picture, the map shows through the cells that no route uses.
  const heat = options.density === undefined ? undefined : await density(!isPicture(options.density));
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
    density: heat && {
      result: { kind: 'density', heat },
      summary: [],
      scene: sceneOf(map, named, { heat, uncoloured: 'on no route' }),
    },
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
