import { InputError } from '../../base/checks.js';
import type { Frame } from '../../geo/types.js';
import { type RowReader, rowReaderOf } from '../../queries/rows.js';
import { OUTPUT_NODATA } from './nodata.js';
import type { Surface } from './types.js';

/** A function that writes row `y` of `surface` to `row`, with the outputs' nodata where there is no value. */
export function rowsOf({ width, height }: Frame, surface: Surface): RowReader {
  if ('length' in surface && surface.length !== width * height) {
    throw new InputError(
      `a ${width} x ${height} raster needs ${width * height} values, got ${surface.length}`,
    );
  }
  if (!('length' in surface)) {
    // A field gives whole rows unchecked. These throw for one of a grid that has floors or does not cover the raster.
    surface.at({ x: 0, y: 0 });
    surface.at({ x: width - 1, y: height - 1 });
  }
  const read: RowReader =
    'length' in surface
      ? (y, row) => {
          for (let x = 0; x < width; x++) row[x] = surface[y * width + x];
        }
      : rowReaderOf(surface, width);
  return (y, row) => {
    read(y, row);
    for (let x = 0; x < width; x++) if (!Number.isFinite(row[x])) row[x] = OUTPUT_NODATA;
  };
}

/** Replaces each source's number, from 1, by its id. With no ids, the values stay. */
export function applyIds(values: Float64Array, ids: readonly number[] | null): void {
  if (ids === null) return;
  for (let index = 0; index < values.length; index++) {
    const source = values[index];
    values[index] = source >= 1 && source <= ids.length ? ids[source - 1] : Infinity;
  }
}
