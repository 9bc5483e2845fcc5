import { extname } from 'node:path';
import { InputError } from '../../base/checks.js';
import { readAsciiGrid } from '../../formats/raster/ascii/read.js';
import { readerOf } from '../../formats/raster/bytes.js';
import { isTiff } from '../../formats/raster/geotiff/open.js';
import { readGeoTiff } from '../../formats/raster/geotiff/read.js';
import { UNPLACED } from '../../formats/raster/geotiff/transform.js';
import type { ByteReader, RasterOptions } from '../../formats/raster/types.js';
import type { Raster } from '../../geo/types.js';
import { isFile, openFile, readBytes, readText, stemOf } from '../files.js';
import { withProgress } from '../progress.js';
import { checkNotForeign, conversionOf, RASTER_EXTENSIONS } from './foreign.js';

export function isRasterFile(name: string): boolean {
  return RASTER_EXTENSIONS.includes(extname(name).toLowerCase());
}

/** Reads a GeoTIFF or an ASCII grid, with the files beside it that GDAL would read too. */
export async function readRaster(file: string, given: RasterOptions): Promise<Raster> {
  const source = file !== '-' && isFile(file) ? openFile(file) : readerOf(await readBytes(file));
  const stem = stemOf(file);
  const beside = (base: string, ...extensions: string[]): string | undefined =>
    extensions
      .flatMap((extension) => [base + extension, base + extension.toUpperCase()])
      .find((name) => file !== '-' && isFile(name));
  const textOf = async (name: string | undefined): Promise<string | undefined> => name && readText(name);
  const options = {
    ...given,
    prj: await textOf(beside(stem, '.prj')),
    auxXml: await textOf(beside(file, '.aux.xml')),
  };

  return withProgress(async (report) => {
    let done = 0;
    const watched: ByteReader = {
      size: source.size,
      read: (offset, length) => {
        done += length;
        report(Math.min(1, done / source.size), 'reading');
        return source.read(offset, length);
      },
    };
    if (!isTiff(source) && !/\.tiff?$/i.test(file)) {
      checkNotForeign(file);
      return readAsciiGrid(watched, options);
    }
    const mask = beside(file, '.msk');
    const raster = await readGeoTiff(watched, {
      ...options,
      worldFile: await textOf(beside(stem, '.tfw', '.tifw', '.tiffw', '.wld')),
      mask: mask === undefined ? undefined : openFile(mask),
    });
    // MapInfo and Erdas keep a TIFF's place in files of their own.
    const placement = beside(stem, '.tab', '.aux') ?? beside(file, '.aux');
    if (raster.transform !== UNPLACED || placement === undefined) return raster;
    throw new InputError(`it is placed by ${placement}, which we do not read: ${conversionOf(file)}`);
  });
}
