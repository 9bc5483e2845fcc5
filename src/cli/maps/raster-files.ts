import { randomUUID } from 'node:crypto';
import { extname, isAbsolute, sep } from 'node:path';
import { constants, inflateSync } from 'node:zlib';
import { InputError } from '../../base/checks.js';
import { openAsciiGrid } from '../../formats/raster/ascii/read.js';
import { readerOf } from '../../formats/raster/bytes.js';
import { isTiff } from '../../formats/raster/geotiff/open.js';
import { openGeoTiff } from '../../formats/raster/geotiff/read.js';
import { UNPLACED } from '../../formats/raster/geotiff/transform.js';
import type { SharedFile } from '../../formats/raster/store.js';
import type { Inflate, RasterOptions } from '../../formats/raster/types.js';
import { isAligned } from '../../geo/alignment.js';
import type { Frame, RasterReader } from '../../geo/types.js';
import type { Mosaic, Tile } from '../../raster/layers/layer.js';
import { inFile, isFile, readBytes, readText, stemOf } from '../files.js';
import { openFile } from '../open-file.js';
import { type Report, withProgress } from '../progress.js';
import { checkNotForeign, conversionOf, RASTER_EXTENSIONS } from './foreign.js';

export function isRasterFile(name: string): boolean {
  return RASTER_EXTENSIONS.includes(extname(name).toLowerCase());
}

const inflate: Inflate = (stored, size, most) =>
  inflateSync(stored, { chunkSize: size + constants.Z_MIN_CHUNK, maxOutputLength: most });

/** The bytes of all the rasters that are open, and how many have been read. */
const progress = { size: 0, done: 0, report: undefined as Report | undefined };

/** Runs `work` with a bar for the rasters that it reads. */
export function whileReading<T>(work: () => T | Promise<T>): Promise<T> {
  return withProgress(async (report) => {
    progress.report = report;
    try {
      return await work();
    } finally {
      progress.report = undefined;
    }
  });
}

/** The raster that `text` names, or those that it matches as a pattern, each opened by `open`. */
export async function openMosaic(
  text: string,
  open: (file: string) => Promise<RasterReader>,
): Promise<Mosaic> {
  if (isFile(text) || !/[*?[{]/.test(text)) return { tiles: [await open(text)] };
  const { glob } = await import('tinyglobby');
  const matches = await glob(text.replaceAll(sep, '/'), {
    absolute: isAbsolute(text),
    expandDirectories: false,
  });
  // A pattern such as dem/* also matches the files that lie beside the rasters.
  const files = matches.filter(isRasterFile).sort();
  if (matches.length > 0 && files.length === 0) checkNotForeign(matches[0]);
  if (files.length === 0) throw new InputError('no GeoTIFF or ASCII grid matches this pattern');
  const tiles: Tile[] = [];
  for (const name of files) tiles.push({ ...(await inFile(name, () => open(name))), name });
  return { tiles };
}

/**
 * Opens a raster that is laid on the map. `crs` overrides the map's system, so it serves only a layer that has none of
 * its own, or has the map's very grid, or when it takes the map off the earth.
 */
export async function openLayer(file: string, map: Frame, options: RasterOptions): Promise<RasterReader> {
  const overridden = await openRaster(file, options);
  const isOnGrid = isAligned({ ...map, crs: null }, overridden);
  if (options.crs === undefined || map.crs?.kind === 'plane' || isOnGrid || !isFile(file)) return overridden;
  const own = await openRaster(file, { ...options, crs: undefined });
  return own.crs === null ? overridden : own;
}

/** Opens a GeoTIFF or an ASCII grid, with the files beside it that GDAL would read too. */
export async function openRaster(file: string, given: RasterOptions): Promise<RasterReader> {
  const source: SharedFile =
    file !== '-' && isFile(file)
      ? openFile(file)
      : { ...readerOf(await readBytes(file)), identity: randomUUID() };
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
  progress.size += source.size;
  const watched: SharedFile = {
    ...source,
    inflate,
    read: (offset, length) => {
      progress.done += length;
      progress.report?.(Math.min(1, progress.done / progress.size), 'reading');
      return source.read(offset, length);
    },
  };
  if (!isTiff(source) && !/\.tiff?$/i.test(file)) {
    checkNotForeign(file);
    return openAsciiGrid(watched, options);
  }
  const mask = beside(file, '.msk');
  const raster = await openGeoTiff(watched, {
    ...options,
    worldFile: await textOf(beside(stem, '.tfw', '.tifw', '.tiffw', '.wld')),
    mask: mask === undefined ? undefined : { ...openFile(mask), inflate },
  });
  // MapInfo and Erdas keep a TIFF's place in files of their own.
  const placement = beside(stem, '.tab', '.aux') ?? beside(file, '.aux');
  if (raster.transform !== UNPLACED || placement === undefined) return raster;
  throw new InputError(`it is placed by ${placement}, which we do not read: ${conversionOf(file)}`);
}
