import { readAsciiGrid } from '../../formats/raster/ascii/read.js';
import { readerOf } from '../../formats/raster/bytes.js';
import { isTiff } from '../../formats/raster/geotiff/open.js';
import { readGeoTiff } from '../../formats/raster/geotiff/read.js';
import type { ByteReader, Raster, RasterOptions } from '../../formats/raster/types.js';
import { isFile, openFile, readBytes, readText, stemOf } from '../files.js';
import { withProgress } from '../progress.js';

/** Reads a GeoTIFF or an ASCII grid, with the files beside it that GDAL would read too. */
export async function readRaster(file: string, given: RasterOptions): Promise<Raster> {
  const source = file !== '-' && isFile(file) ? openFile(file) : readerOf(await readBytes(file));
  const stem = stemOf(file);
  const beside = (base: string, ...extensions: string[]): string | undefined =>
    extensions
      .flatMap((extension) => [base + extension, base + extension.toUpperCase()])
      .find((name) => file !== '-' && isFile(name));
  const textOf = async (name: string | undefined): Promise<string | undefined> => name && readText(name);
  const options = { ...given, prj: await textOf(beside(stem, '.prj')) };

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
    if (!isTiff(source) && !/\.tiff?$/i.test(file)) return readAsciiGrid(watched, options);
    const mask = beside(file, '.msk');
    return readGeoTiff(watched, {
      ...options,
      worldFile: await textOf(beside(stem, '.tfw', '.tifw', '.tiffw', '.wld')),
      auxXml: await textOf(beside(file, '.aux.xml')),
      mask: mask === undefined ? undefined : openFile(mask),
    });
  });
}
