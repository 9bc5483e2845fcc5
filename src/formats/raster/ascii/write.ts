import { InputError } from '../../../base/checks.js';
import { wktOf } from '../../../geo/crs/write-wkt.js';
import { extentOf } from '../../../geo/frame.js';
import type { Frame } from '../../../geo/types.js';
import { OUTPUT_NODATA } from '../nodata.js';
import { rowsOf } from '../surface.js';
import type { Surface } from '../types.js';

/**
 * An ESRI ASCII grid with the georeferencing of `frame`, a line at a time, and -9999 for nodata.
 * The format has no place for the coordinate system: save `writePrj` beside it.
 *
 * @example
 * await writeFile('cost.asc', writeAsciiGrid(raster, field(grid, start)));
 */
export function* writeAsciiGrid(frame: Frame, surface: Surface): Generator<string> {
  checkUpright(frame);
  const { width, height } = frame;
  const [, across, , , , down] = frame.transform;
  const { west, south } = extentOf(frame);
  const [dx, dy] = [Math.abs(across), Math.abs(down)];
  const sizes = Math.abs(dx - dy) <= 1e-12 * dx ? { cellsize: dx } : { dx, dy };
  const header = {
    ncols: width,
    nrows: height,
    xllcorner: west,
    yllcorner: south,
    ...sizes,
    NODATA_value: OUTPUT_NODATA,
  };
  const readRow = rowsOf(frame, surface);
  for (const [key, value] of Object.entries(header)) yield `${key} ${value}\n`;
  const row = new Float64Array(width);
  // The format runs from north to south and from west to east, whichever way the raster does.
  for (let line = 0; line < height; line++) {
    readRow(down < 0 ? line : height - 1 - line, row);
    yield `${Array.from(across < 0 ? row.reverse() : row, format).join(' ')}\n`;
  }
}

/** GDAL reads a grid with no point or exponent anywhere as 32-bit integers. */
function format(value: number): string {
  return value < 2 ** 31 ? String(value) : value.toExponential();
}

/** Throws if an ASCII grid cannot hold the frame. */
export function checkUpright({ transform }: Frame): void {
  if (transform[2] !== 0 || transform[4] !== 0) {
    throw new InputError('an ASCII grid cannot hold a rotated raster: write a GeoTIFF');
  }
}

/** The text of the `.prj` for an ASCII grid on `frame`, or null if its system is not known. */
export function writePrj({ crs }: Frame): string | null {
  if (crs === null) return null;
  // GDAL reads no WKT 2 from a .prj.
  const wkt2 = /^\w+CRS\s*\[/i.test(crs.prj ?? '');
  return (wkt2 ? wktOf({ ...crs, prj: undefined }) : null) ?? crs.prj ?? wktOf(crs);
}
