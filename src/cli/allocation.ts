import { heatOf } from '../draw/scene.js';
import type { Grid } from '../grid/grid.js';
import type { Point } from '../grid/types.js';
import type { Field } from '../queries/field.js';
import type { Answer } from './answer.js';
import type { NamedPlace } from './places.js';

/** For each cell, the number of its cheapest source, from 1. A cell that two sources share is the first's. */
export function allocate(grid: Grid, field: Field, sources: readonly NamedPlace[]): Answer {
  // Only the pages that hold a source are ever touched.
  const owners = new Uint32Array(grid.width * grid.height);
  sources.forEach(({ pins }, index) => {
    for (const { point } of pins) owners[point.y * grid.width + point.x] ||= index + 1;
  });
  const at = (point: Point): number => {
    const source = field.source(point);
    // `outside` has no cells of its own, and is the only source when it is one.
    return source === null ? Infinity : owners[source.y * grid.width + source.x] || 1;
  };
  const heat = heatOf(grid, at, 'source');
  return {
    result: { kind: 'allocation', heat },
    summary: [],
    scene: { grid, heat, pins: sources.flatMap(({ pins }) => pins) },
  };
}
