import { type Heat, heatOf } from '../draw/scene.js';
import type { Id } from '../formats/map-lines.js';
import { Cover } from '../geo/cover.js';
import { forEachRun } from '../grid/region.js';
import type { Point, Region } from '../grid/types.js';
import type { Field } from '../queries/kept-field.js';
import type { RowReader } from '../queries/rows.js';
import { type Ground, groundOf } from '../raster/ground.js';
import type { Answer } from './answer.js';
import { tell } from './console.js';
import type { AnyMap, LoadedMap } from './maps/loaded-map.js';
import type { NamedPlace } from './places.js';
import { sceneOf } from './scene.js';

/** A field, and which of its sources is the cheapest for each cell. */
export interface Catchments {
  costAt(point: Point): number;
  /** A number from 1 into `ids`, or Infinity where no source reaches. */
  sourceAt(point: Point): number;
  /** The same for all cells, if it has been worked out. */
  sources?: Heat;
  ids: readonly Id[];
}

/** A cell that two sources share is the first's. */
export function catchmentsOf(
  { grid }: LoadedMap,
  field: Pick<Field, 'at' | 'source'>,
  sources: readonly NamedPlace[],
): Catchments {
  const owners = ownersOf(sources);
  noteSharedCells(sources, groundOf(grid).isOpen, owners);
  const sourceAt = sourceNumbers(field, owners);
  return { costAt: (point) => field.at(point), sourceAt, ids: sources.map(({ id }) => id) };
}

/** The `sourceAt` of a field from the regions of `owners`. */
export function sourceNumbers(field: Pick<Field, 'source'>, owners: Cover): Catchments['sourceAt'] {
  // The next cell is likely to have the same source.
  let last = { x: -1, y: -1 };
  let owner = 0;
  return (point) => {
    const source = field.source(point);
    if (source === null) return Infinity;
    if (source.x !== last.x || source.y !== last.y) {
      last = source;
      // `outside` has no cells of its own, and is the only source when it is one.
      owner = Math.max(0, owners.firstAt(source.x, source.y));
    }
    return owner + 1;
  };
}

const cellsOf = ({ place }: NamedPlace): Region => (place === 'outside' ? { runs: new Int32Array() } : place);

const ownersOf = (sources: readonly NamedPlace[]): Cover => new Cover(sources.map(cellsOf));

/** Tells of each source whose open cells all belong to earlier ones. */
export function noteSharedCells(
  sources: readonly NamedPlace[],
  isOpen: Ground['isOpen'],
  owners = ownersOf(sources),
): void {
  /** The owner of the last open cell of a source, among those whose owner `counts`. Or -1. */
  const ownerAmong = (source: NamedPlace, counts: (owner: number) => boolean): number => {
    const stretches: number[][] = [];
    forEachRun(cellsOf(source), (y, from, to) =>
      owners.forEachIn(y, from, to, (left, right, owner) => {
        if (counts(owner)) stretches.push([y, left, right, owner]);
      }),
    );
    for (const [y, left, right, owner] of stretches.reverse()) {
      for (let x = left; x < right; x++) if (isOpen(x, y)) return owner;
    }
    return -1;
  };
  sources.forEach((source, index) => {
    const rival = ownerAmong(source, (owner) => owner !== index);
    if (rival >= 0 && ownerAmong(source, (owner) => owner === index) < 0)
      tell(`${source.name} shares its cell with ${sources[rival].name}, which gets all its area`);
  });
}

/** The source of every cell. Each is traced once, since whoever writes them reads them again. */
function sourcesOf(grid: AnyMap['grid'], sourceAt: Catchments['sourceAt']): Heat {
  const { width, height } = grid;
  // Cells that no source reaches stay 0, and so take no memory.
  const numbers = new Uint32Array(width * height);
  for (let y = 0; y < height; y++) {
    for (let x = 0; x < width; x++) {
      const source = sourceAt({ x, y });
      if (source < Infinity) numbers[y * width + x] = source;
    }
  }
  const readRow: RowReader = (y, row) => {
    for (let x = 0; x < width; x++) row[x] = numbers[y * width + x] || Infinity;
  };
  return heatOf(grid, ({ x, y }) => numbers[y * width + x] || Infinity, 'source', readRow);
}

/** What `--allocation` writes. */
export function allocate(map: AnyMap, catchments: Catchments, sources: readonly NamedPlace[]): Answer {
  const { sourceAt, ids } = catchments;
  const heat = catchments.sources ?? sourcesOf(map.grid, sourceAt);
  return {
    result: { kind: 'allocation', heat, ids },
    summary: [],
    scene: sceneOf(map, sources, { heat }),
  };
}
