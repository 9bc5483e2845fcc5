import { type Command, Option } from 'commander';
import { connect } from '../../connect/connect.js';
import type { ConnectOptions } from '../../connect/options.js';
import { count } from '../../formats/lines.js';
import { boardOf } from '../../grid/grid.js';
import { checkStraightens } from '../../queries/straighten.js';
import type { Answer, NoWay } from '../answer.js';
import { amount, collect, shared } from '../arguments.js';
import { examples } from '../help.js';
import { joinable } from '../joinable.js';
import { withLines } from '../lines.js';
import type { LoadedMap } from '../maps/loaded-map.js';
import { eachPlace, existingPlace, noNetwork } from '../places.js';
import { withProgress } from '../progress.js';
import { addQuery } from '../query.js';
import { rimsOf } from '../rims.js';
import { sceneOf } from '../scene.js';
import { refusedTurning } from '../turning.js';
import { verdict } from '../verdict.js';

interface Options extends Pick<ConnectOptions, 'method' | 'engine' | 'effort'> {
  at: string[];
  existing?: string;
  straighten?: boolean;
  /** In seconds. */
  timeLimit?: number;
}

export function addConnect(program: Command): void {
  addQuery(program, {
    name: 'connect',
    description: 'the cheapest network that joins several places',
    options: [
      new Option('--at <place>', 'the places to join, each feature or marked cell by itself; may be repeated')
        .argParser(collect)
        .makeOptionMandatory(),
      new Option('--existing <place>', 'what is built already: all its features are one place, free to use'),
      new Option(
        '--time-limit <seconds>',
        'how long to search: 0 for a first answer, inf for a proof (default: 5, or inf with --effort)',
      ).argParser(amount),
      new Option(
        '--effort <work>',
        'a limit on work, which gives the same network on any machine; 1000 is 1 to 3 seconds',
      ).argParser(amount),
      shared.straighten(),
      shared.method(),
      shared.engine(),
      ...refusedTurning('connect'),
    ],
    examples: examples(
      ['Join every $ to the outside: a jailbreak', "connect examples/vault.txt --at '$' --at outside"],
      [
        'Join four places, as a picture',
        "connect examples/vault.txt --at S --at E --at '$' --out network.png",
      ],
    ),
    rasterFiles: '.geojson',
    solve,
  });
}

async function solve(
  map: LoadedMap,
  {
    at,
    existing,
    effort,
    timeLimit: seconds = effort === undefined ? 5 : Infinity,
    straighten,
    method,
    engine,
  }: Options,
): Promise<Answer | NoWay> {
  const { grid } = map;
  if (straighten) checkStraightens(boardOf(grid));
  const given = await eachPlace(map, '--at', at, '@');
  const built = existing === undefined ? undefined : await existingPlace(map, existing);
  if (built !== undefined) given.push(built);
  const named = map.skipsUnreachable ? joinable(grid, given, built) : given;
  const places = rimsOf(map, named);
  const timeLimit = leftToSearch(1000 * seconds);
  const network = await withProgress((report) =>
    connect(grid, places, {
      method,
      engine,
      timeLimit,
      effort,
      onProgress: ({ cost, lowerBound, elapsed }) => {
        const share = timeLimit < Infinity ? elapsed / timeLimit : lowerBound / cost;
        report(share, `${Math.floor(elapsed / 1000)} s, ${verdict(cost, lowerBound, false, map.units.cost)}`);
      },
    }),
  );
  if (network === null) return noNetwork(map, named);
  const { cost, lowerBound, optimal, paths, opened } = network;
  const answer: Answer = {
    result: { kind: 'connect', network },
    summary: [
      verdict(cost, lowerBound, optimal, map.units.cost),
      `${count(places.length, 'place')} joined, ${count(opened.length, 'cell')} opened`,
    ],
    scene: sceneOf(map, named, { paths, opened }),
  };
  return withLines(map, answer, { result: network, from: named, straighten });
}

/**
 * The milliseconds that the search may take, if the whole command is to keep to `limit`. Writing takes about as long as
 * reading did. The search has at least half, or layers that are slow to read would leave it only its first answer.
 */
function leftToSearch(limit: number): number {
  const sinceProcessStart = performance.now();
  return Math.max(limit / 2, limit - 2 * sinceProcessStart);
}
