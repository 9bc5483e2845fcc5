import { type Command, InvalidArgumentError, Option } from 'commander';
import { collect, shared } from '../arguments.js';
import { examples } from '../help.js';
import type { AnyMap } from '../maps/loaded-map.js';
import type { Part } from '../matrix/part.js';
import type { Options } from '../matrix/solve.js';
import { addQuery } from '../query.js';

export function addMatrix(program: Command): void {
  addQuery<Options, AnyMap>(program, {
    name: 'matrix',
    description: 'the least cost between each pair of places',
    options: [
      new Option(
        '--at <place>',
        'the places to start from, each feature or marked cell by itself; may be repeated',
      )
        .argParser(collect)
        .makeOptionMandatory(),
      new Option('--to <place>', 'the places to end at (default: those of --at); may be repeated').argParser(
        collect,
      ),
      new Option('--neighbours', 'only the pairs whose catchments touch').conflicts('to'),
      shared.maxCost(),
      new Option('--density <file>', 'write how many routes use each cell'),
      shared.straighten(),
      new Option(
        '--part <k/n>',
        'only the kth of n shares of the sources; the tables of the parts, joined in order, are the whole',
      ).argParser(part),
    ],
    examples: examples(
      ['The walls between each two markers, as CSV', "matrix examples/vault.txt --at S --at E --at '$'"],
      [
        'The routes between sites, and how many use each cell',
        'matrix examples/valley.tif --at examples/valley-sites.geojson --out routes.geojson --density use.tif',
      ],
    ),
    files: '.csv, .svg, .png, .json',
    rasterFiles: '.geojson',
    demand: ({ neighbours = false, density }) => ({
      stores: density === undefined ? 1 + Number(neighbours) : 3,
      hasTrees: neighbours,
      bytesPerCell: (neighbours ? 10 : 0) + (density === undefined ? 0 : 5),
      wholeFor: undefined,
      // On a whole grid, each thread takes whole rows.
      prefersBlocks: false,
      searchesAll: neighbours,
      costFiles: [],
    }),
    // The build puts this module in command.js, and the worker beside that.
    solve: async (map, options) =>
      (await import('../matrix/solve.js')).solve(map, options, new URL('matrix-worker.js', import.meta.url)),
  });
}

function part(text: string): Part {
  const [, number, count] = (/^(\d{1,9})\/(\d{1,9})$/.exec(text) ?? []).map(Number);
  if (number >= 1 && number <= count) return { number, count };
  throw new InvalidArgumentError('It must be like 3/10, and parts are counted from 1.');
}
