import type { Command } from 'commander';
import { formatNumber } from '../../draw/numbers.js';
import { rangeOf } from '../../draw/scene.js';
import { field } from '../../queries/field.js';
import type { SearchOptions } from '../../queries/options.js';
import type { Answer, NoWay } from '../answer.js';
import { shared } from '../arguments.js';
import { examples } from '../help.js';
import type { LoadedMap } from '../maps/loaded-map.js';
import { anyPlace, buried } from '../places.js';
import { addQuery } from '../query.js';

interface Options extends SearchOptions {
  from: string[];
}

export function addField(program: Command): void {
  addQuery(program, {
    name: 'field',
    description: 'the least cost from a place to every cell',
    options: [shared.from(), shared.maxCost(), shared.engine()],
    examples: examples(
      ['How many walls lie between each cell and the outside', 'field examples/vault.txt --from outside'],
      [
        'A movement range, as a heat map',
        'field examples/vault.txt --from S --friction 1 --max-cost 12 --out range.png',
      ],
    ),
    solve,
  });
}

async function solve(map: LoadedMap, options: Options): Promise<Answer | NoWay> {
  const from = await anyPlace(map, '--from', options.from);
  const stuck = buried(map, from, 'the start');
  if (stuck !== null) return stuck;
  const costs = field(map.grid, from.place, options).toArray();
  const { cells, most } = rangeOf(costs);
  return {
    result: { kind: 'field', costs },
    summary: [`${cells} of ${costs.length} cells reached, the dearest at cost ${formatNumber(most)}`],
    scene: { grid: map.grid, costs, pins: from.pins },
  };
}
