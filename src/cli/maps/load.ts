import { extname } from 'node:path';
import { type Command, InvalidArgumentError, Option } from 'commander';
import { InputError } from '../../base/checks.js';
import { STAGGERS, WRAPS } from '../../grid/rules.js';
import type { Moves } from '../../grid/types.js';
import { HEIGHT_UNITS, TIME_UNITS } from '../../raster/units.js';
import { amount, collect, collecting, legend, signed } from '../arguments.js';
import { inFile } from '../files.js';
import { flagOf } from '../flags.js';
import { checkNotForeign, RASTER_EXTENSIONS } from './foreign.js';
import type { AnyMap, Loader, ReadOptions } from './loaded-map.js';

interface Format {
  /** What `--format` and messages call it. */
  name: string;
  extensions: readonly string[];
  /** The options that it takes and some other format does not. */
  options: readonly (keyof ReadOptions)[];
  module(): Promise<Loader>;
}

/** The first is for any extension that no other has. */
const FORMATS: readonly Format[] = [
  {
    name: 'text',
    extensions: ['.txt', '.csv', '.tsv'],
    options: ['friction', 'legend', 'stagger'],
    module: () => import('./text.js'),
  },
  {
    name: 'movingai',
    extensions: ['.map'],
    options: ['friction', 'legend', 'stagger'],
    module: () => import('./movingai.js'),
  },
  {
    name: 'tiled',
    extensions: ['.tmx', '.tmj', '.json'],
    options: ['friction', 'solidLayer', 'solidProperty', 'stagger'],
    module: () => import('./tiled.js'),
  },
  {
    name: 'raster',
    extensions: RASTER_EXTENSIONS,
    options: [
      'band',
      'crs',
      'lengths',
      'nodata',
      'fill',
      'toll',
      'tollBand',
      'tollField',
      'overlay',
      'overlayField',
      'barrier',
      'buffer',
      'classes',
      'id',
      'snap',
      'slope',
      'maxGrade',
      'elevation',
      'heightUnit',
      'timeUnit',
      'memory',
    ],
    module: () => import('./raster.js'),
  },
];

const FORMAT_NAMES = FORMATS.map(({ name }) => name).join(', ');

/** Gives a command its map, and the options that say how to read it. */
export function addMapOptions(command: Command): Command {
  return command
    .argument('<map>', 'a text, Moving AI or Tiled map, a GeoTIFF or ASCII raster, or - for standard input')
    .option('--format <name>', `${FORMAT_NAMES} (default: by the extension)`)
    .option(
      '--moves <4|6|8|16>',
      "the steps from a cell: 4 straight, 6 on hexagons, 8 with diagonals, 16 with a knight's too",
      moves,
    )
    .addOption(
      new Option(
        '--corners <rule>',
        'whether a diagonal step avoids solid corners, cuts one or squeezes between two',
      ).choices(['avoid', 'cut', 'squeeze']),
    )
    .addOption(
      new Option('--stagger <lines>', 'which rows of hexagons are shifted right, or columns down').choices(
        STAGGERS,
      ),
    )
    .option('--diagonal <length>', 'the length of a diagonal step with 8 moves, from 1 to 2', amount)
    .addOption(
      new Option(
        '--charge <rule>',
        "the friction that a step pays: its two cells' mean, or the entered one's",
      ).choices(['mean', 'entered']),
    )
    .addOption(new Option('--wrap <edges>', 'the edges of the map that wrap round').choices(WRAPS))
    .option('--friction <cost>', 'the cost of a unit of distance, where the map gives none', amount)
    .option('--legend <symbols>', "what symbols mean, as in '#=solid,+=1'; may be repeated", legend)
    .option('--solid-layer <name>', 'a Tiled layer whose tiles are all solid; may be repeated', collect)
    .option('--solid-property <name>', 'a Tiled property that means solid; may be repeated', collect)
    .option(
      '--toll <file>',
      'costs to cross each feature, or to enter each cell of a raster; may be repeated',
      collect,
    )
    .option(
      '--toll-field <field>',
      'the attribute that holds the toll: one for all files, or repeated for each',
      collect,
    )
    .option(
      '--overlay <file>',
      "roads or other features that replace the map's values, or a raster that does; may be repeated",
      collect,
    )
    .option(
      '--overlay-field <field>',
      'the attribute that holds the class or friction: one for all files, or repeated for each',
      collect,
    )
    .option(
      '--classes <file>',
      'a CSV of class,friction or class,speed_kmh that recodes the map and overlays',
    )
    .option('--barrier <file>', 'features that are solid, but where a road crosses; may be repeated', collect)
    .option('--buffer <distance>', 'widen every barrier by this much', amount)
    .option('--id <field>', 'the attribute that names places in outputs')
    .option('--snap <distance>', 'move a place on nodata to the largest open area this near', amount)
    .option(
      '--slope <rule>',
      'how slopes cost: tobler, langmuir or a CSV of grade,factor; without --elevation, the map is the heights',
    )
    .option('--max-grade <grade>', 'bar steps that are steeper, up or down: 12% or 0.12', grade)
    .option('--elevation <file>', 'heights, whose slopes scale the friction of level ground')
    .addOption(
      new Option('--height-unit <unit>', 'the unit of heights (default: what their file declares)').choices(
        HEIGHT_UNITS,
      ),
    )
    .addOption(
      new Option('--time-unit <unit>', 'the unit of costs that are times (default: s)').choices(TIME_UNITS),
    )
    .option('--band <number>', 'which band of the map to read, from 1', amount)
    .option(
      '--toll-band <number>',
      'the band of --toll: one for all rasters, or repeated for each',
      collecting(amount),
    )
    .option('--crs <system>', "the map's coordinate system: EPSG:code, a PROJ string, a .prj file, or none")
    .addOption(
      new Option('--lengths <where>', 'where to measure the steps of a projected raster').choices([
        'ground',
        'map',
      ]),
    )
    .option('--nodata <value>', 'a value that means no data though the file does not say so, or none', nodata)
    .option('--fill <friction>', 'the friction of nodata cells (default: solid)', amount);
}

function nodata(text: string): number | 'none' {
  return /^none$/i.test(text) ? 'none' : signed(text);
}

/** Rise over run. */
function grade(text: string): number {
  const value = amount(text.replace(/ ?%$/, ''));
  if (text.endsWith('%')) return value / 100;
  if (value <= 1 || value === Infinity) return value;
  throw new InvalidArgumentError(
    `Write ${value}% for a rise of ${value} in 100, or ${100 * value}% for ${value} in 1.`,
  );
}

function moves(text: string): Moves {
  if (['4', '6', '8', '16'].includes(text)) return Number(text) as Moves;
  throw new InvalidArgumentError('It must be 4, 6, 8 or 16.');
}

/** Reads a map in the format that `--format` or its extension names. */
export async function loadMap(file: string, options: ReadOptions): Promise<AnyMap> {
  if (options.format === undefined) await inFile(file, () => checkNotForeign(file));
  const format = formatOf(file, options.format?.toLowerCase());
  for (const option of FORMATS.flatMap((other) => other.options)) {
    if (options[option] === undefined || format.options.includes(option)) continue;
    throw new InputError(`${flagOf(option)} does not apply to a ${format.name} map`);
  }
  const { load } = await format.module();
  return inFile(file, () => load(file, options));
}

/** Whether the map may have a header, and so a question of its own. */
export function mayHaveHeader(file: string, { format }: Pick<ReadOptions, 'format'>): boolean {
  return ['text', 'movingai'].includes(formatOf(file, format?.toLowerCase()).name);
}

function formatOf(file: string, name: string | undefined): Format {
  const having = (extension: string): Format | undefined =>
    FORMATS.find(({ extensions }) => extensions.includes(extension));
  if (name === undefined) return having(extname(file).toLowerCase()) ?? FORMATS[0];
  const format = FORMATS.find((format) => format.name === name) ?? having(`.${name}`);
  if (format === undefined) throw new InputError(`--format must be one of ${FORMAT_NAMES}, got "${name}"`);
  return format;
}
