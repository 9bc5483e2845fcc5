// `corridor --at`.
import { formatNumber } from '../../draw/numbers.js';
import { heatOf } from '../../draw/scene.js';
import { count } from '../../formats/lines.js';
import { matrix } from '../../queries/matrix/index.js';
import type { Answer, NoWay } from '../answer.js';
import type { LoadedMap } from '../maps/loaded-map.js';
import { checkNoneBuried, eachPlace, type NamedPlace } from '../places.js';
import { type Report, withProgress } from '../progress.js';
import { rimsOf } from '../rims.js';
import { sceneOf } from '../scene.js';
import { mosaicOf, type Pair } from './mosaic.js';
import { distinctWays, isSymmetric, linkedPlaces, neighboursOf, oneWay, regionsOf } from './neighbours.js';

/** The most that a cell of a corridor may cost, given the best cost. */
export type Ceiling = (best: number) => number;

export async function solveMosaic(map: LoadedMap, at: string[], within?: Ceiling): Promise<Answer | NoWay> {
  const { grid } = map;
  const { width, height } = grid;
  const places = await eachPlace(map, '--at', at, '@');
  checkNoneBuried(map, '--at', places);
  const symmetric = isSymmetric(grid);
  const ways = await withProgress((report) => waysBetween(map, places, symmetric, report));
  if (ways.length === 0) return { reason: 'no way through between any two of the places' };
  const linked = linkedPlaces(map, places, ways);
  const pairs = ways.map((way) => ({ ...way, ceiling: within?.(way.best) ?? Infinity }));
  const mosaic = await withProgress((report) => mosaicOf(grid, regionsOf(places), pairs, symmetric, report));
  const heat = heatOf(
    grid,
    ({ x, y }) => mosaic[y * width + x],
    'cost',
    (y, row) => row.set(mosaic.subarray(y * width, (y + 1) * width)),
  );
  const margin = `${formatNumber(heat.most)}${map.units.cost}`;
  return {
    result: { kind: 'corridor', heat },
    summary: [
      `${count(pairs.length, 'link')}; ${heat.cells} of ${width * height} cells lie on a way at most ${margin} above its link's best`,
    ],
    scene: sceneOf(map, linked, { heat, uncoloured: within && 'outside the corridors' }),
  };
}

/** The pairs of `matrix --neighbours` that have a way. Each search ends at its dearest neighbour. */
function waysBetween(
  map: LoadedMap,
  places: readonly NamedPlace[],
  symmetric: boolean,
  report: Report,
): Omit<Pair, 'ceiling'>[] {
  const { grid } = map;
  const neighbours = neighboursOf(grid, regionsOf(places), report);
  const asked = symmetric ? oneWay(neighbours) : neighbours;
  const rims = rimsOf(map, places);
  const costs = asked.map((others, from) => {
    report(from / places.length, 'links');
    const targets = others.map((to) => rims[to]);
    return targets.length === 0 ? [] : matrix(grid, [rims[from]], targets)[0];
  });
  return (symmetric ? asked : distinctWays(asked, costs))
    .flatMap((others, from) => others.map((to) => ({ from, to, best: costs[from][asked[from].indexOf(to)] })))
    .filter(({ best }) => best < Infinity);
}
