import { heatOf } from '../draw/scene.js';
import type { Id } from '../formats/map-lines.js';
import { boardOf } from '../grid/grid.js';
import { forEachCell } from '../grid/region.js';
import type { Point } from '../grid/types.js';
import type { Field } from '../queries/kept-field.js';
import type { Answer } from './answer.js';
import { tell } from './console.js';
import type { LoadedMap } from './maps/loaded-map.js';
import type { NamedPlace } from './places.js';
import { sceneOf } from './scene.js';

/** A field, and which of its sources is the cheapest for each cell. */
export interface Catchments {
  costAt(point: Point): number;
  /** A number from 1 into `ids`, or Infinity where no source reaches. */
  sourceAt(point: Point): number;
  ids: readonly Id[];
}

/** A cell that two sources share is the first's. */
export function catchmentsOf(
  { grid }: LoadedMap,
  field: Pick<Field, 'at' | 'source'>,
  sources: readonly NamedPlace[],
): Catchments {
  const board = boardOf(grid);
  // Only the pages that hold a source are ever touched.
  const owners = new Uint32Array(grid.width * grid.height);
  sources.forEach(({ place, name }, index) => {
    if (place === 'outside') return;
    let rival = 0;
    let ownsAny = false;
    forEachCell(place, (x, y) => {
      if (!board.isOpen(board.shape.cell(x, y))) return;
      owners[y * grid.width + x] ||= index + 1;
      if (owners[y * grid.width + x] === index + 1) ownsAny = true;
      else rival = owners[y * grid.width + x];
    });
    if (!ownsAny && rival > 0)
      tell(`${name} shares its cell with ${sources[rival - 1].name}, which gets all its area`);
  });
  const sourceAt = (point: Point): number => {
    const source = field.source(point);
    // `outside` has no cells of its own, and is the only source when it is one.
    return source === null ? Infinity : owners[source.y * grid.width + source.x] || 1;
  };
  return { costAt: (point) => field.at(point), sourceAt, ids: sources.map(({ id }) => id) };
}

/** What `--allocation` writes. */
export function allocate(
  map: LoadedMap,
  { sourceAt, ids }: Catchments,
  sources: readonly NamedPlace[],
): Answer {
  const heat = heatOf(map.grid, sourceAt, 'source');
  return {
    result: { kind: 'allocation', heat, ids },
    summary: [],
    scene: sceneOf(map, sources, { heat }),
  };
}
