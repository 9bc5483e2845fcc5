import { type Command, Option } from 'commander';
import { formatNumber } from '../../draw/numbers.js';
import { type TradeOffOptions, tradeOffs } from '../../queries/trade-offs/index.js';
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

interface Options extends TradeOffOptions {
  from: string[];
  to: string[];
}

export function addTradeOffs(program: Command): void {
  addQuery(program, {
    name: 'trade-offs',
    description: 'the best walk for each amount of toll',
    options: [
      shared.from(),
      shared.to(),
      new Option('--max-toll <toll>', 'pay no more toll than this').argParser(amount),
    ],
    examples: examples(
      ['Walls against walking, as a table', 'trade-offs examples/vault.txt --from S --to E'],
      ['The shortest way with three bombs', 'trade-offs examples/vault.txt --from S --to E --max-toll 3'],
    ),
    rasterFiles: '.geojson',
    solve,
  });
}

async function solve(map: LoadedMap, options: Options): Promise<Answer | NoWay> {
  const [from, to] = await endsOf(map, options);
  const [start, target] = rimsOf(map, [from, to]);
  const { maxToll } = options;
  const routes = await withProgress((onProgress) =>
    tradeOffs(map.grid, start, target, { maxToll, onProgress }),
  );
  const last = routes.at(-1);
  if (last === undefined) return noRoute(map, from, to, ['--max-toll', maxToll]);
  const travels = routes.some(({ travel }) => travel > 0);
  const columns = travels ? (['toll', 'travel', 'length', 'cost'] as const) : (['toll', 'length'] as const);
  const rows = routes.map((route) => [
    ...columns.map((name) => formatNumber(route[name])),
    `${route.opened.length}`,
  ]);
  const titleOf = (name: string): string => {
    const unit = map.units[name === 'length' ? 'length' : 'cost'].trim();
    return unit ? `${name}, ${unit}` : name;
  };
  const answer: Answer = {
    result: { kind: 'trade-offs', routes },
    summary: table([[...columns.map(titleOf), 'opened'], ...rows]),
    scene: sceneOf(map, [...from.parts, ...to.parts], { paths: [last.path], opened: last.opened }),
  };
  return withLines(map, answer, { result: routes, from: from.parts, to: to.parts });
}
