import { type Command, Option } from 'commander';
import { InputError } from '../../base/checks.js';
import { formatNumber } from '../../draw/numbers.js';
import { count } from '../../formats/lines.js';
import type { Route } from '../../queries/describe-route.js';
import type { RouteOptions } from '../../queries/route.js';
import { checkStraightens } from '../../queries/straighten.js';
import type { Answer, NoWay } from '../answer.js';
import { amount, shared } from '../arguments.js';
import { examples } from '../help.js';
import { withLines } from '../lines.js';
import { type AnyMap, type Demand, type LoadedMap, viewOf } from '../maps/loaded-map.js';
import { endsOf, type NamedPlace, noRoute, showCell } from '../places.js';
import { type Report, withProgress } from '../progress.js';
import { addQuery } from '../query.js';
import { rimsOf } from '../rims.js';
import { sceneOf } from '../scene.js';
import { type Turning, turningOptions, turningRoute } from '../turning.js';
import { ONE_CELL, unitOn } from '../unit.js';

type Place = NamedPlace['place'];

interface Options extends RouteOptions, Turning {
  from: string[];
  to: string[];
  straighten?: boolean;
  maxGrade?: number;
}

export function addRoute(program: Command): void {
  addQuery<Options, AnyMap>(program, {
    name: 'route',
    description: 'the cheapest route between two places',
    options: [
      shared.from(),
      shared.to(),
      shared.maxCost(),
      new Option('--closest', 'if the target is out of reach, go as near as possible'),
      new Option('--reach <steps>', 'end within this many steps of the target, which may be solid').argParser(
        amount,
      ),
      shared.size(),
      ...turningOptions(),
      shared.straighten(),
      shared.engine(),
    ],
    examples: examples(
      ['The fewest walls to break', 'route examples/vault.txt --from S --to E'],
      [
        'With diagonals, where walking costs too',
        'route examples/vault.txt --from S --to E --moves 8 --friction 0.1',
      ],
      ['The way out, as a picture', 'route examples/vault.txt --from E --to outside --out escape.svg'],
    ),
    rasterFiles: '.geojson',
    demand,
    solve,
  });
}

function demand({ closest, size = 1, turnCost, maxTurn, engine = 'auto' }: Options): Demand {
  const flags = {
    '--closest': closest,
    '--size': size !== 1,
    '--turn-cost': turnCost !== undefined,
    '--max-turn': maxTurn !== undefined,
    '--engine': engine !== 'auto',
  };
  return {
    stores: 1,
    hasTrees: false,
    searchesOnce: true,
    bytesPerCell: 0,
    wholeFor: Object.entries(flags).find(([, isGiven]) => isGiven)?.[0],
    // On a whole grid, the search knows the least friction, and so can aim at its target.
    prefersBlocks: false,
    searchesAll: false,
    costFiles: [],
  };
}

async function solve(map: AnyMap, options: Options): Promise<Answer | NoWay> {
  const { maxCost, closest, reach, size = 1 } = options;
  if (options.straighten) checkStraightens(viewOf(map));
  if (options.straighten && size > 1)
    throw new InputError('--straighten is for a unit of one cell, so not with --size');
  const [from, to] = await endsOf(map, options);
  const { unit, search } = searchOn(map, options);
  const [start, target] =
    reach || size > 1 ? [from, to].map(({ place }) => unit.cornersOf(place)) : rimsOf(map, [from, to]);
  if ((closest || reach) && target !== 'outside' && target.runs.length === 0) {
    throw new InputError(`${to.name} is too near the map's edge for a unit of ${size} x ${size} to aim at`);
  }
  const byCorner = await withProgress((report) => search(start, target, report));
  if (byCorner === null) {
    let { reason } = noRoute(map, from, to, ['--max-cost', maxCost]);
    if (size > 1) reason += `, for a unit of ${size} x ${size}`;
    if (options.maxGrade !== undefined)
      reason += `, with --max-grade ${formatNumber(100 * options.maxGrade)}%`;
    if (options.maxTurn !== undefined) reason += `, with --max-turn ${options.maxTurn}`;
    return { reason };
  }
  const found = { ...byCorner, path: byCorner.path.map(unit.standingAt) };
  const centreLine = unit.centreLine(found.path);
  const summary = [describe(found, map.units)];
  if (found.partial) {
    const end = showCell(map, centreLine[centreLine.length - 1]);
    summary.push(`${to.name} is out of reach; this partial route ends nearest to it, at ${end}`);
  }
  const answer: Answer = {
    result: { kind: 'route', route: { ...found, path: centreLine } },
    summary,
    scene: sceneOf(map, [...from.parts, ...to.parts], { paths: [found.path], opened: found.opened }),
  };
  return withLines(map, answer, {
    result: found,
    from: from.parts,
    to: to.parts,
    straighten: options.straighten,
    drawnAs: unit.centreLine,
  });
}

/** The unit that moves, and the search for a route of its top left cell. */
function searchOn(
  map: AnyMap,
  { maxCost, closest, reach, size = 1, engine, turnCost, maxTurn }: Options,
): {
  unit: typeof ONE_CELL;
  search(from: Place, to: Place, report: Report): Route | null | Promise<Route | null>;
} {
  if ('large' in map) {
    return {
      unit: ONE_CELL,
      search: (from, to, report) => map.large.route(from, to, maxCost ?? Infinity, reach ?? 0, report),
    };
  }
  const unit = unitOn(map, size);
  const options = { maxCost, closest, reach, size, turnCost, maxTurn, engine };
  return {
    unit,
    search: (from, to, onProgress) => turningRoute(unit.grid, from, to, { ...options, onProgress }),
  };
}

function describe({ cost, toll, travel, length, opened }: Route, units: LoadedMap['units']): string {
  const parts =
    toll > 0 && travel > 0 ? ` (toll ${formatNumber(toll)} + travel ${formatNumber(travel)})` : '';
  return `cost ${formatNumber(cost)}${units.cost}${parts}, length ${formatNumber(length)}${units.length}, ${count(opened.length, 'cell')} opened`;
}
