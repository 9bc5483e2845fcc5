import { type Command, InvalidArgumentError, Option } from 'commander';
import { formatNumber } from '../../draw/numbers.js';
import type { MapLine } from '../../formats/map-lines.js';
import { boardOf } from '../../grid/grid.js';
import { alternatives } from '../../queries/alternatives/index.js';
import type { Route } from '../../queries/describe-route.js';
import { checkStraightens } from '../../queries/straighten.js';
import type { Answer, NoWay } from '../answer.js';
import { amount, shared } from '../arguments.js';
import { table } from '../console.js';
import { examples } from '../help.js';
import { withLines } from '../lines.js';
import type { LoadedMap } from '../maps/loaded-map.js';
import { endsOf, noRoute } from '../places.js';
import { withProgress } from '../progress.js';
import { addQuery } from '../query.js';
import { rimsOf } from '../rims.js';
import { sceneOf } from '../scene.js';
import { refusedTurning } from '../turning.js';

interface Options {
  from: string[];
  to: string[];
  count?: number;
  apart?: number;
  straighten?: boolean;
}

export function addAlternatives(program: Command): void {
  addQuery(program, {
    name: 'alternatives',
    description: 'several good routes that really differ',
    options: [
      shared.from(),
      shared.to(),
      new Option('--count <count>', 'the most routes to give (default: 3)').argParser(wholeCount),
      new Option(
        '--apart <distance>',
        'how far apart routes keep: over half of each is further than this from the earlier ones (default: a twentieth of the length of the first)',
      ).argParser(amount),
      shared.straighten(),
      ...refusedTurning('alternatives'),
    ],
    examples: examples(
      ['Three ways through the vault', 'alternatives examples/vault.txt --from S --to E --friction 1'],
      [
        'Two that keep well apart, as a picture',
        'alternatives examples/vault.txt --from S --to E --friction 1 --count 2 --apart 1.5 --out ways.png',
      ],
    ),
    rasterFiles: '.geojson',
    solve,
  });
}

function wholeCount(text: string): number {
  if (/^\d+$/.test(text) && Number(text) > 0) return Number(text);
  throw new InvalidArgumentError('It must be a whole number, 1 or more.');
}

async function solve(map: LoadedMap, options: Options): Promise<Answer | NoWay> {
  const { count = 3, apart, straighten } = options;
  if (straighten) checkStraightens(boardOf(map.grid));
  const [from, to] = await endsOf(map, options);
  const [start, target] = rimsOf(map, [from, to]);
  const routes = await withProgress((onProgress) =>
    alternatives(map.grid, start, target, { count, apart, onProgress }),
  );
  if (routes.length === 0) return noRoute(map, from, to);
  const answer = withLines(
    map,
    {
      result: { kind: 'alternatives', routes },
      summary: [],
      scene: sceneOf(map, [...from.parts, ...to.parts], {
        paths: routes.map(({ path }) => path),
        opened: routes.flatMap(({ opened }) => opened),
        ranked: true,
      }),
    },
    { result: routes, from: from.parts, to: to.parts, straighten },
  );
  const lines = [...(answer.lines?.(() => {}) ?? [])]
    .flat()
    .map(({ path, properties }, index) => ({ path, properties: { rank: index + 1, ...properties } }));
  const summary = tableOf(routes, straighten ? lines : null, map.units);
  if (routes.length < count) {
    const distance = formatNumber(apart ?? routes[0].length / 20) + map.units.length;
    summary.push(
      `found no other route that is mostly more than ${distance} away; --apart sets that distance`,
    );
  }
  return { ...answer, summary, lines: () => [lines] };
}

function tableOf(routes: Route[], straightened: MapLine[] | null, units: LoadedMap['units']): string[] {
  const titles = (['cost', 'length'] as const).map((name) => (units[name] ? `${name},${units[name]}` : name));
  const figuresOf = ({ cost, length }: Pick<Route, 'cost' | 'length'>): string[] => [
    formatNumber(cost),
    formatNumber(length),
  ];
  return table([
    ['route', ...titles, 'opened', ...(straightened ? titles.map((title) => `straightened ${title}`) : [])],
    ...routes.map((route, index) => [
      `${index + 1}`,
      ...figuresOf(route),
      `${route.opened.length}`,
      ...(straightened ? figuresOf(straightened[index].properties) : []),
    ]),
  ]);
}
