import { type Command, Option } from 'commander';
import { tieLimit } from '../../base/ties.js';
import { formatNumber } from '../../draw/numbers.js';
import { heatOf } from '../../draw/scene.js';
import { corridor } from '../../queries/corridor.js';
import type { Answer, NoWay } from '../answer.js';
import { amount, collect, shared } from '../arguments.js';
import { examples } from '../help.js';
import { type Ceiling, solveMosaic } from '../links/solve.js';
import type { LoadedMap } from '../maps/loaded-map.js';
import { endsOf, noRoute } from '../places.js';
import { withProgress } from '../progress.js';
import { addQuery } from '../query.js';
import { sceneOf } from '../scene.js';

interface Options {
  from: string[];
  to: string[];
  at?: string[];
  within?: Ceiling;
}

export function addCorridor(program: Command): void {
  addQuery<Options>(program, {
    name: 'corridor',
    description: 'the cost of going between two places by way of each cell',
    options: [
      shared.from(),
      shared.to(),
      new Option(
        '--at <place>',
        'places to link to their neighbours in one mosaic, instead of --from and --to; may be repeated',
      )
        .argParser(collect)
        .conflicts(['from', 'to']),
      new Option(
        '--within <margin>',
        'keep the cells this near the best: a share (5%) or a cost (5)',
      ).argParser(ceiling),
    ],
    examples: examples(
      [
        'The band of routes at most 5% above the best',
        'corridor examples/vault.txt --from S --to E --friction 1 --within 5%',
      ],
      [
        'The corridors between neighbouring patches of habitat',
        'corridor examples/valley.tif --at examples/valley-patches.tif --within 10% --out links.tif',
      ],
    ),
    alternative: 'at',
    rasterFiles: '.tif or .asc',
    solve,
  });
}

function ceiling(text: string): Ceiling {
  const margin = amount(text.replace(/ ?%$/, ''));
  return (best) => best + (text.endsWith('%') && margin < Infinity ? (best * margin) / 100 : margin);
}

async function solve(map: LoadedMap, options: Options): Promise<Answer | NoWay> {
  if (options.at !== undefined) return solveMosaic(map, options.at, options.within);
  const [from, to] = await endsOf(map, options);
  const { grid } = map;
  const sums = await withProgress((onProgress) => corridor(grid, from.place, to.place, { onProgress }));
  const best = sums.cost;
  if (best === Infinity) return noRoute(map, from, to);
  const limit = tieLimit(options.within?.(best) ?? Infinity);
  const heat = heatOf(grid, (point) => {
    const sum = sums.at(point);
    return sum <= limit ? sum : Infinity;
  });
  const band = `${heat.cells} of ${grid.width * grid.height} cells`;
  return {
    result: { kind: 'corridor', heat, best },
    summary: [
      `cost ${formatNumber(best)}${map.units.cost}; ${band} lie on a way of cost ${formatNumber(heat.most)}${map.units.cost} or less`,
    ],
    scene: sceneOf(map, [...from.parts, ...to.parts], {
      heat,
      uncoloured: options.within && 'outside the corridor',
    }),
  };
}
