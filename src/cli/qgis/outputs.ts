// The layers that an option can write.
import type { Command, Option } from 'commander';
import { nameOf, type OutputKind, type Parameter } from './parameter.js';

type Layer = readonly [kind: OutputKind, title: string, colourBy?: string];

/** What `--out` writes for each command. The first is its main result. */
const RESULTS: Record<string, readonly Layer[]> = {
  route: [['lines-out', 'Route']],
  alternatives: [['lines-out', 'Alternative routes', 'rank']],
  'trade-offs': [['lines-out', 'Trade-offs', 'toll']],
  field: [
    ['raster-out', 'Least cost'],
    ['areas-out', 'Isochrones', 'cost'],
  ],
  corridor: [['raster-out', 'Corridor']],
  connect: [['lines-out', 'Network']],
  matrix: [
    ['table-out', 'Costs between places'],
    ['lines-out', 'Routes between places'],
  ],
  seal: [['areas-out', 'Wall']],
  surface: [['raster-out', 'Friction']],
};

/** What the other options write. */
const EXTRAS: Record<string, readonly Layer[]> = {
  allocation: [
    ['raster-out', 'Cheapest source', 'id'],
    ['areas-out', 'Catchments', 'id'],
  ],
  density: [['raster-out', 'Routes through each cell']],
  table: [['table-out', 'Costs at the samples']],
  coverage: [['table-out', 'People in each band']],
};

const EXTENSIONS = {
  'raster-out': '.tif',
  'lines-out': '.geojson',
  'areas-out': '.geojson',
  'table-out': '.csv',
};

/** Undefined for an option that is not known to write. */
export function outputsOf(option: Option, command: Command): Parameter[] | undefined {
  const isOut = option.name() === 'out';
  const layers: readonly Layer[] | undefined = isOut ? RESULTS[command.name()] : EXTRAS[option.name()];
  return layers?.map(([kind, title, colourBy], index) => ({
    name: nameOf(option) + (index === 0 ? '' : `_${kind.replace('-out', '').toUpperCase()}`),
    flag: `--${option.name()}`,
    kind,
    // The command's messages name the option and the extension.
    label: `${title}${isOut || index === 0 ? '' : ', instead of that raster'} (--${option.name()} ${EXTENSIONS[kind]})`,
    help: isOut ? undefined : option.description,
    advanced: false,
    title,
    colourBy,
    isMain: isOut && index === 0,
  }));
}
