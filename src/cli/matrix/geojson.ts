import { writeLines } from '../../formats/geojson/write.js';
import type { MapLine } from '../../formats/map-lines.js';
import type { Crs, Frame } from '../../formats/raster/types.js';
import { boardOf, type Grid } from '../../grid/grid.js';
import type { Output, Result } from '../answer.js';
import { writeWhole } from '../files.js';
import { type Report, withProgress } from '../progress.js';
import type { CostTable } from './table.js';

/** The routes of a matrix as GeoJSON. `system` gives their coordinates. */
export function routesOutput(frame: Frame, grid: Grid, system: () => Crs | null): Output {
  const write = (lines: MapLine[]): string => writeLines(frame, boardOf(grid), lines, system());
  return {
    extensions: ['.geojson'],
    kinds: ['matrix'],
    write: (file, { result }) => {
      const { table } = result as Extract<Result, { kind: 'matrix' }>;
      return withProgress((report) => writeWhole(file, bySource(table, write, report)));
    },
  };
}

/** All the routes may outgrow any string, so each source's are written alone, and cut out of their collection. */
function* bySource(table: CostTable, write: (lines: MapLine[]) => string, report: Report): Generator<string> {
  const empty = write([]);
  const start = empty.lastIndexOf('[]') + 1;
  const ending = empty.slice(start);
  yield empty.slice(0, start);
  let separator = '';
  for (let row = 0; row < table.from.length; row++) {
    report(row / table.from.length, 'writing');
    const lines = table.linesFrom(row);
    if (lines.length === 0) continue;
    yield separator + write(lines).slice(start, -ending.length);
    separator = ',';
  }
  yield ending;
}
