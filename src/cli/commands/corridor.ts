import { type Command, Option } from 'commander';
import { tieLimit } from '../../base/ties.js';
import { formatNumber } from '../../draw/numbers.js';
import { type Heat, heatOf } from '../../draw/scene.js';
import type { Grid } from '../../grid/grid.js';
import type { Place } from '../../grid/types.js';
import { corridor } from '../../queries/corridor.js';
import type { Answer, NoWay } from '../answer.js';
import { amount, collect, shared } from '../arguments.js';
import { examples } from '../help.js';
import { type Ceiling, solveMosaic } from '../links/solve.js';
import type { AnyMap, Demand } from '../maps/loaded-map.js';
import { isPicture } from '../outputs/choose.js';
import { endsOf, noRoute } from '../places.js';
import { type Report, withProgress } from '../progress.js';
import { addQuery } from '../query.js';
import { sceneOf } from '../scene.js';

interface Options {
  from: string[];
  to: string[];
  at?: string[];
  within?: Ceiling;
  out?: string[];
}

export function addCorridor(program: Command): void {
  addQuery<Options, AnyMap>(program, {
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
    demand,
    solve,
  });
}

function ceiling(text: string): Ceiling {
  const margin = amount(text.replace(/ ?%$/, ''));
  return (best) => best + (text.endsWith('%') && margin < Infinity ? (best * margin) / 100 : margin);
}

function demand({ at, within, out = [] }: Options): Demand {
  return {
    stores: at === undefined ? 2 : 3,
    hasTrees: at !== undefined,
    // With no ceiling, a mosaic holds the whole fields of a line of places across the map.
    bytesPerCell: at !== undefined && within === undefined ? 240 : 18,
    wholeFor: undefined,
    // On a whole grid, a mosaic searches from each place only once.
    prefersBlocks: at === undefined && !out.some(isPicture),
    searchesAll: within === undefined || at !== undefined,
    costFiles: within === undefined ? out : [],
  };
}

async function solve(map: AnyMap, options: Options): Promise<Answer | NoWay> {
  if (options.at !== undefined) return solveMosaic(map, options.at, options.within);
  const [from, to] = await endsOf(map, options);
  const { grid } = map;
  const { within = () => Infinity } = options;
  const found = await withProgress((report) =>
    'large' in map
      ? map.large.corridor(from.place, to.place, within, report)
      : onGrid(map.grid, from.place, to.place, within, report),
  );
  if (found === null) return noRoute(map, from, to);
  const { best, heat } = found;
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

function onGrid(
  grid: Grid,
  from: Place,
  to: Place,
  within: Ceiling,
  onProgress: Report,
): { best: number; heat: Heat } | null {
  const sums = corridor(grid, from, to, { onProgress });
  const best = sums.cost;
  if (best === Infinity) return null;
  const limit = tieLimit(within(best));
  const heat = heatOf(grid, (point) => {
    const sum = sums.at(point);
    return sum <= limit ? sum : Infinity;
  });
  return { best, heat };
}
