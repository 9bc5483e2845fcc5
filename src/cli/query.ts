import { resolve } from 'node:path';
import type { Command, Option } from 'commander';
import { InputError } from '../base/checks.js';
import type { Answer, NoWay, Result } from './answer.js';
import { collect, pixels, shared } from './arguments.js';
import { EXIT, fail, print, printable, printLines, screen } from './console.js';
import { checkWritable } from './files.js';
import { MAP_HELP } from './help.js';
import { addMapOptions, loadMap, mayHaveHeader } from './maps/load.js';
import type { AnyMap, Demand, LoadedMap, ReadOptions } from './maps/loaded-map.js';
import { outputFor } from './outputs/choose.js';
import { jsonOf } from './outputs/json.js';
import { TABLES, tableOutput } from './outputs/table.js';
import { type Asker, checkPlacesGiven, withQuestion } from './question.js';

/** A command that asks one question of one map. */
export interface Query<Options, Map extends AnyMap = LoadedMap> {
  name: Result['kind'];
  description: string;
  options: Option[];
  examples: string;
  /** The extensions that only a raster can write, for the help. */
  rasterFiles: string;
  /** The extensions that any map can write, if they are not the usual ones. */
  files?: string;
  /** An option that, when given, stands in for all the mandatory ones. */
  alternative?: keyof Options;
  /** A command that has this takes `--memory` and `--threads`, and may be given a large map. */
  demand?(options: Options): Demand;
  solve(map: Map, options: Options): Promise<Answer | NoWay>;
}

interface CommonOptions extends Omit<ReadOptions, 'places'> {
  from?: string[];
  to?: string[];
  at?: string[];
  existing?: string;
  inside?: string[];
  outside?: string[];
  json?: boolean;
  out?: string[];
  allocation?: string;
  density?: string;
  sample?: string[];
  table?: string;
  coverage?: string;
  pictureSize?: number;
}

/** Adds a query to the program, with what all queries share: reading the map and giving the answer. */
export function addQuery<Options, Map extends AnyMap = LoadedMap>(
  program: Command,
  query: Query<Options, Map>,
): Command {
  const command = program.command(query.name).description(query.description);
  // A map's header may give the places, so whether one is missing is known only once the map is read.
  const needs = query.options.filter(({ mandatory }) => mandatory);
  for (const option of query.options) command.addOption(option.makeOptionMandatory(false));
  if (needs.length > 0)
    command.option(
      '--skip-unreachable',
      'go on without places that are off the map, solid or cut off, and list them',
    );
  if (query.demand !== undefined) command.addOption(shared.threads()).addOption(shared.memory());
  return addMapOptions(command)
    .addOption(shared.json())
    .option(
      '--out <file>',
      `write ${query.files ?? '.svg, .png, .json'} or, for a raster, ${query.rasterFiles}; may be repeated`,
      collect,
    )
    .option('--picture-size <pixels>', 'the longer side of the map in a .svg or .png', pixels)
    .addHelpText('after', `${MAP_HELP}\n${query.examples}`)
    .allowExcessArguments()
    .action((file: string, options: Options & CommonOptions) => {
      checkOneMap(command.args);
      const isExcused = query.alternative !== undefined && options[query.alternative] !== undefined;
      return run({ ...query, needs: isExcused ? [] : needs }, file, options);
    });
}

/** A shell turns a pattern without quotes into a list of files. */
function checkOneMap(words: readonly string[]): void {
  if (words.length < 2) return;
  const hint = words.slice(1).some((word) => /\.(tiff?|asc)$/i.test(word))
    ? "; for a mosaic, put a pattern in quotes: 'dem/*.tif'"
    : '';
  throw new InputError(
    `too many arguments: one map is needed, got ${words.slice(0, 3).join(' and ')}${hint}`,
  );
}

async function run<Options, Map extends AnyMap>(
  query: Query<Options, Map> & Asker,
  file: string,
  options: Options & CommonOptions,
): Promise<void> {
  const { from = [], to = [], at = [], existing = [], sample = [], out = [], json, pictureSize } = options;
  // No command has both.
  const extra = options.density === undefined ? 'allocation' : 'density';
  const extraFile = options[extra];
  if (!mayHaveHeader(file, options)) checkPlacesGiven(query, options);
  const places = [from, to, at, existing, sample, options.inside ?? [], options.outside ?? []].flat();
  const demand = query.demand?.(options);
  const loaded = await loadMap(file, { ...options, places, demand, frictionOnly: query.name === 'surface' });
  const map = { ...loaded, skipsUnreachable: options.skipUnreachable } as Map;
  const asked = withQuestion(query, options, map.question);
  // A bad file name should not cost anyone a long search.
  const files = out.map((name) => ({ name, output: outputFor(name, map, query.name, pictureSize) }));
  if (extraFile !== undefined) {
    if (out.some((name) => resolve(name) === resolve(extraFile))) {
      throw new InputError(`${extraFile}: --out and --${extra} need a file each`);
    }
    files.push({ name: extraFile, output: outputFor(extraFile, map, extra, pictureSize) });
  }
  for (const option of TABLES) {
    const name = options[option];
    if (name === undefined) continue;
    if (files.some((other) => resolve(other.name) === resolve(name)))
      throw new InputError(`${name}: --${option} needs a file of its own`);
    files.push({ name, output: tableOutput(name, option) });
  }
  for (const { name, output } of files) {
    await checkWritable(name);
    await output.check?.(name);
  }

  const answer = await query.solve(map, asked);
  if ('large' in map) map.large.raster.tellOfVoids();
  if ('reason' in answer) {
    fail(answer.reason, EXIT.noWay);
    if (json) await printLines([['trade-offs', 'alternatives'].includes(query.name) ? '[]' : 'null']);
    return;
  }
  const written: string[] = [];
  for (const { name, output } of files) {
    const content = (name === extraFile && answer[extra]) || answer;
    await output.write(name, content);
    written.push(name, ...(output.beside?.(name, content) ?? []));
  }
  if (json) return print(jsonOf(map, answer.result));
  if (answer.text !== undefined && out.length === 0) return print(answer.text);
  const rest =
    files.length > 0 ? written.map((name) => printable(`wrote ${name}`)) : await drawing(map, answer);
  return printLines([...answer.summary.map(printable), ...rest]);
}

async function drawing({ grid }: AnyMap, answer: Answer): Promise<string[]> {
  const { drawText } = await import('../draw/terminal.js');
  const { width, height } = grid;
  const room = screen();
  // The scene of a large map takes long to make.
  const text = width <= room.columns && height <= room.rows ? drawText(answer.scene(), room) : null;
  if (text !== null) return ['', text];
  return process.stdout.isTTY ? [`${width} x ${height} is too large to draw here; try --out map.png`] : [];
}
