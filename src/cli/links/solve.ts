// `corridor --at`.
import { formatNumber } from '../../draw/numbers.js';
import { heatOfArray } from '../../draw/scene.js';
import { count } from '../../formats/lines.js';
import { matrix } from '../../queries/matrix/index.js';
import type { Answer, NoWay } from '../answer.js';
import type { AnyMap } from '../maps/loaded-map.js';
import { checkNoneBuried, eachPlace, type NamedPlace } from '../places.js';
import { type Report, withProgress } from '../progress.js';
import { rimsOf } from '../rims.js';
import { sceneOf } from '../scene.js';
import { mosaicOf, type Pair, pricesOf } from './mosaic.js';
import {
  distinctWays,
  isSymmetric,
  linkedPlaces,
  neighboursOf,
  oneWay,
  type Partners,
  regionsOf,
} from './neighbours.js';

/** The most that a cell of a corridor may cost, given the best cost. */
export type Ceiling = (best: number) => number;

export async function solveMosaic(map: AnyMap, at: string[], within?: Ceiling): Promise<Answer | NoWay> {
  const { grid } = map;
  const { width, height } = grid;
  const places = await eachPlace(map, '--at', at, '@');
  checkNoneBuried(map, '--at', places);
  const regions = regionsOf(places);
  const neighbours = await withProgress((report) => neighboursOf(map, regions, report));
  const symmetric = isSymmetric(map);
  const ways = await withProgress((report) => waysBetween(map, places, neighbours, symmetric, report));
  if (ways.length === 0) return { reason: 'no way through between any two of the places' };
  const linked = linkedPlaces(map, places, ways);
  const pairs = ways.map((way) => ({ ...way, ceiling: within?.(way.best) ?? Infinity }));
  const heat = await withProgress((report) => {
    if (!('large' in map)) return heatOfArray(grid, mosaicOf(map.grid, regions, pairs, symmetric, report));
    const strands = pairs.map((pair) => ({
      from: regions[pair.from],
      to: regions[pair.to],
      ...pricesOf(pair),
    }));
    return map.large.mosaic(strands, report);
  });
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
async function waysBetween(
  map: AnyMap,
  places: readonly NamedPlace[],
  neighbours: Partners,
  symmetric: boolean,
  report: Report,
): Promise<Omit<Pair, 'ceiling'>[]> {
  const asked = symmetric ? oneWay(neighbours) : neighbours;
  const rims = rimsOf(map, places);
  const costs: number[][] = [];
  for (const [from, others] of asked.entries()) {
    report(from / places.length, 'links');
    const targets = others.map((to) => rims[to]);
    if (targets.length === 0) costs.push([]);
    else if ('large' in map)
      costs.push(
        await map.large.row(
          [rims[from]],
          targets.map((target) => [target]),
          Infinity,
          () => {},
        ),
      );
    else costs.push(matrix(map.grid, [rims[from]], targets)[0]);
  }
  return (symmetric ? asked : distinctWays(asked, costs))
    .flatMap((others, from) => others.map((to) => ({ from, to, best: costs[from][asked[from].indexOf(to)] })))
    .filter(({ best }) => best < Infinity);
}
