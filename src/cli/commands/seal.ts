import { type Command, Option } from 'commander';
import { count } from '../../formats/lines.js';
import { seal } from '../../queries/seal/index.js';
import type { Answer, NoWay } from '../answer.js';
import { collect } from '../arguments.js';
import { examples } from '../help.js';
import type { LoadedMap } from '../maps/loaded-map.js';
import { anyPlace, checkNoneBuried, isBuried } from '../places.js';
import { withProgress } from '../progress.js';
import { addQuery } from '../query.js';
import { sceneOf } from '../scene.js';

interface Options {
  inside: string[];
  outside?: string[];
}

export function addSeal(program: Command): void {
  addQuery(program, {
    name: 'seal',
    description: 'the fewest cells to make solid so that no way leads in',
    options: [
      new Option('--inside <place>', 'what to shut in; may be repeated')
        .argParser(collect)
        .makeOptionMandatory(),
      new Option('--outside <place>', 'what to shut out (default: outside); may be repeated').argParser(
        collect,
      ),
    ],
    examples: examples(
      ['Wall in a base', 'seal examples/base.txt --inside @'],
      [
        'Keep out only the raiders at R, as a picture',
        'seal examples/base.txt --inside @ --outside R --out wall.png',
      ],
    ),
    rasterFiles: '.geojson',
    solve,
  });
}

async function solve(map: LoadedMap, options: Options): Promise<Answer | NoWay> {
  const inside = await anyPlace(map, '--inside', options.inside);
  const outside = await anyPlace(map, '--outside', options.outside ?? ['outside']);
  // A place on solid cells needs no wall, which is more likely a slip than what was meant.
  if (isBuried(map, inside)) checkNoneBuried(map, '--inside', inside.parts);
  if (isBuried(map, outside)) checkNoneBuried(map, '--outside', outside.parts);
  const wall = await withProgress((onProgress) =>
    seal(map.grid, inside.place, outside.place, { onProgress }),
  );
  if (wall === null)
    return {
      reason: `no wall will do: ${inside.name} and ${outside.name} touch, with no cell between them to build on`,
    };
  return {
    result: { kind: 'seal', wall },
    summary: [
      wall.cells.length === 0
        ? `cost 0: no way leads from ${outside.name} to ${inside.name} as it is`
        : `cost ${wall.cost}, ${count(wall.cells.length, 'cell')} to make solid`,
    ],
    scene: sceneOf(map, [...inside.parts, ...outside.parts], { built: wall.cells }),
  };
}
