import type { Command } from 'commander';
import { InputError } from '../../base/checks.js';
import { formatNumber } from '../../draw/numbers.js';
import { heatOf } from '../../draw/scene.js';
import { boardOf } from '../../grid/grid.js';
import type { Answer } from '../answer.js';
import { tell } from '../console.js';
import { flagOf } from '../flags.js';
import { examples } from '../help.js';
import type { LoadedMap, ReadOptions } from '../maps/loaded-map.js';
import { addQuery } from '../query.js';
import { sceneOf } from '../scene.js';

/** These may be given, so that a query's layers can be checked as they stand. */
const FOR_STEPS = [
  'toll',
  'slope',
  'maxGrade',
  'moves',
  'corners',
  'diagonal',
  'charge',
  'wrap',
  'lengths',
] as const;

/** These are refused. */
const FOR_PLACES = ['id', 'snap'] as const;

export function addSurface(program: Command): void {
  const command = addQuery(program, {
    name: 'surface',
    description: 'the friction that the options build, to check it',
    options: [],
    examples: examples([
      'Land cover with roads and a river, as seconds a metre and as a picture',
      'surface examples/valley-cover.tif --classes examples/valley-speeds.csv --overlay examples/valley-roads.geojson ' +
        '--overlay-field highway --barrier examples/valley-rivers.geojson --out pace.tif --out pace.png',
    ]),
    rasterFiles: '.tif or .asc',
    solve,
  });
  for (const option of command.options) {
    if (FOR_PLACES.some((name) => name === option.name())) option.hideHelp();
  }
}

async function solve(map: LoadedMap, options: ReadOptions): Promise<Answer> {
  for (const option of FOR_PLACES) {
    if (options[option] !== undefined)
      throw new InputError(`${flagOf(option)} is for places, and surface has none`);
  }
  const unused = FOR_STEPS.filter((option) => options[option] !== undefined).map(flagOf);
  if (unused.length > 0) tell(`a friction does not show what each step pays for ${unused.join(', ')}`);
  const { grid } = map;
  const board = boardOf(grid);
  const heat = heatOf(
    grid,
    ({ x, y }) => {
      const cell = board.shape.cell(x, y);
      return board.isOpen(cell) ? board.friction(cell) : Infinity;
    },
    'friction',
  );
  const unit = map.units.friction ?? '';
  const range =
    heat.cells > 0
      ? `, at a friction of ${formatNumber(heat.least)} to ${formatNumber(heat.most)}${unit}`
      : '';
  return {
    result: { kind: 'surface', heat },
    summary: [`${heat.cells} of ${grid.width * grid.height} cells open${range}`],
    scene: sceneOf(map, [], {}),
  };
}
