import { extname } from 'node:path';
import { InputError } from '../../base/checks.js';
import { quoted } from '../../formats/quoted.js';
import { stemOf } from '../files.js';

export const RASTER_EXTENSIONS: readonly string[] = ['.tif', '.tiff', '.geotiff', '.asc', '.ascii'];

/** Raster formats that GDAL reads and we do not. */
const FOREIGN = new Set(
  'vrt img nc nc4 hdf h5 he5 grd gri grb grb2 grib grib2 jp2 ecw sid bil bip bsq flt hgt dem dt0 dt1 dt2 adf rst sdat gpkg kea mrf xyz'
    .split(' ')
    .map((extension) => `.${extension}`),
);

/** The advice for a raster that GDAL must convert first. */
export function conversionOf(file: string): string {
  const converted = `${stemOf(file)}${/\.tiff?$/i.test(file) ? '-placed' : ''}.tif`;
  return `convert it with gdal_translate ${quoted(file)} ${quoted(converted)}`;
}

/** Throws if the extension is that of a raster format that we do not read. */
export function checkNotForeign(file: string): void {
  if (!FOREIGN.has(extname(file).toLowerCase())) return;
  throw new InputError(`of rasters we read GeoTIFF and ASCII grids: ${conversionOf(file)}`);
}
