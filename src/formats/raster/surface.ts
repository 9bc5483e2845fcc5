import { InputError } from '../../grid/checks.js';
import { OUTPUT_NODATA } from './nodata.js';
import type { Frame, Surface } from './types.js';

/** A function that writes row `y` of `surface` to `row`, with the outputs' nodata where there is no value. */
export function rowsOf({ width, height }: Frame, surface: Surface): (y: number, row: Float64Array) => void {
  if ('length' in surface && surface.length !== width * height) {
    throw new InputError(
      `a ${width} x ${height} raster needs ${width * height} values, got ${surface.length}`,
    );
  }
  return (y, row) => {
    for (let x = 0; x < width; x++) {
      const value = 'length' in surface ? surface[y * width + x] : surface.at({ x, y });
      row[x] = Number.isFinite(value) ? value : OUTPUT_NODATA;
    }
  };
}
