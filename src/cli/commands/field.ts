import { type Command, Option } from 'commander';
import { InputError } from '../../base/checks.js';
import { formatNumber } from '../../draw/numbers.js';
import { type Heat, heatOf } from '../../draw/scene.js';
import { type FieldOptions, field } from '../../queries/field.js';
import { rowReaderOf } from '../../queries/rows.js';
import { allocate, type Catchments, catchmentsOf, noteSharedCells } from '../allocation.js';
import type { Answer, NoWay } from '../answer.js';
import { amount, shared } from '../arguments.js';
import { examples } from '../help.js';
import { type AnyMap, type Demand, isOpenOn, type LargeMap, type LoadedMap } from '../maps/loaded-map.js';
import { isPicture } from '../outputs/choose.js';
import { type AnyPlace, anyPlace, buried } from '../places.js';
import { withProgress } from '../progress.js';
import { addQuery } from '../query.js';
import { sceneOf } from '../scene.js';
import { coverageOf, populationOf } from '../tables/coverage.js';
import { checkTableOptions, type TableOptions, tableOptions } from '../tables/options.js';
import { samplesOf, sampleTable } from '../tables/sample.js';
import { unitOn } from '../unit.js';

interface Options extends FieldOptions, TableOptions {
  from: string[];
  allocation?: string;
  out?: string[];
}

export function addField(program: Command): void {
  addQuery<Options, AnyMap>(program, {
    name: 'field',
    description: 'the least cost from a place to every cell',
    options: [
      shared.from(),
      shared.maxCost(),
      new Option('--towards', 'measure from every cell to the place, not away from it'),
      shared.size(),
      new Option('--allocation <file>', 'write which source is the cheapest for each cell'),
      new Option(
        '--bands <costs>',
        'the limits of isochrones in a .geojson, and of --coverage, as in 600,1200',
      ).argParser((text) => text.split(',').map((cost) => amount(cost.trim()))),
      ...tableOptions(),
      shared.engine(),
    ],
    examples: examples(
      ['How many walls lie between each cell and the outside', 'field examples/vault.txt --from outside'],
      [
        'A movement range, as a heat map',
        'field examples/vault.txt --from S --friction 1 --max-cost 12 --out range.png',
      ],
      [
        'A cost surface, and the cheapest site for each cell',
        'field examples/valley.tif --from examples/valley-sites.geojson --out cost.tif --allocation sites.tif',
      ],
    ),
    rasterFiles: '.tif, .asc or .geojson',
    demand,
    solve,
  });
}

function demand(options: Options): Demand {
  const { maxCost = Infinity, size = 1, engine = 'auto', out = [], allocation } = options;
  const hasTrees = (allocation ?? options.sample ?? options.population) !== undefined;
  return {
    stores: hasTrees ? 2 : 1,
    hasTrees,
    searchesOnce: !hasTrees,
    bytesPerCell: hasTrees ? 10 : 0,
    wholeFor: size !== 1 ? '--size' : engine !== 'auto' ? '--engine' : undefined,
    prefersBlocks: ![...out, allocation ?? ''].some(isPicture),
    searchesAll: maxCost === Infinity,
    costFiles: out,
  };
}

async function solve(map: AnyMap, options: Options): Promise<Answer | NoWay> {
  const { bands = [], out = [] } = options;
  checkTableOptions(options);
  if (options.coverage === undefined && out.some((name) => /\.geojson$/i.test(name)) !== bands.length > 0) {
    throw new InputError('--bands and --out FILE.geojson go together, unless the bands are for --coverage');
  }
  const beyond = bands.find((cost) => cost > (options.maxCost ?? Infinity));
  if (beyond !== undefined) throw new InputError(`the band of ${beyond} lies beyond --max-cost`);
  const from = await anyPlace(map, '--from', options.from);
  const stuck = buried(map, from, 'the start');
  if (stuck !== null) return stuck;
  // A fault in these files should not cost anyone a long search.
  const samples = options.sample && (await samplesOf(map, options.sample));
  const population =
    options.population === undefined ? undefined : await populationOf(map, options.population, options);
  const { grid } = map;
  const { size } = options;
  const { heat, findSources } = await ('large' in map
    ? byBlocks(map, from, options)
    : onGrid(map, from, options));
  if (heat.cells === 0 && size !== undefined && size > 1)
    return { reason: `no way through: a unit of ${size} x ${size} does not fit at ${from.name}` };
  const all = grid.width * grid.height;
  const answer: Answer = {
    result: { kind: 'field', heat, bands },
    summary: [
      `${heat.cells} of ${all} cells reached, the dearest at cost ${formatNumber(heat.most)}${map.units.cost}`,
    ],
    scene: sceneOf(map, from.parts, { heat }),
  };
  if ((options.allocation ?? samples ?? population) === undefined) return answer;
  const catchments = await findSources();
  const coverage = population && coverageOf(population, catchments, bands, map.units.cost);
  return {
    ...answer,
    summary: [...answer.summary, ...(coverage?.summary ?? [])],
    allocation: options.allocation === undefined ? undefined : allocate(map, catchments, from.parts),
    table: samples && sampleTable(map, samples, catchments),
    coverage: coverage?.rows,
  };
}

/** A field, and a way to go on to its catchments. */
interface Found {
  heat: Heat;
  findSources(): Catchments | Promise<Catchments>;
}

async function onGrid(map: LoadedMap, from: AnyPlace, options: Options): Promise<Found> {
  const { grid } = map;
  const { maxCost, towards, size, engine } = options;
  const unit = unitOn(map, size);
  const costs = unit.centred(
    await withProgress((onProgress) =>
      field(unit.grid, unit.cornersOf(from.place), { maxCost, towards, size, engine, onProgress }),
    ),
  );
  return {
    heat: heatOf(grid, (point) => costs.at(point), 'cost', rowReaderOf(costs, grid.width)),
    findSources: () => catchmentsOf(map, costs, from.parts),
  };
}

async function byBlocks(map: LargeMap, { parts }: AnyPlace, options: Options): Promise<Found> {
  const { large } = map;
  const way = options.towards ? 'backwards' : 'forwards';
  const places = parts.map(({ place }) => place);
  const heat = await withProgress((report) => large.field(places, way, options.maxCost ?? Infinity, report));
  const findSources = async (): Promise<Catchments> => {
    noteSharedCells(parts, isOpenOn(map));
    const sources = await withProgress((report) => large.allocation(places, way, report));
    return { costAt: heat.at, sourceAt: sources.at, sources, ids: parts.map(({ id }) => id) };
  };
  return { heat, findSources };
}
