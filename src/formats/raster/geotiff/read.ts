import type { GeoTIFFImage } from 'geotiff';
import { checkWhole, InputError } from '../../../base/checks.js';
import { checkOptions } from '../../../base/options.js';
import { chooseCrs, parseCrs } from '../../../geo/crs/parse.js';
import { checkTransform } from '../../../geo/frame.js';
import type { Cells, Frame, Raster, RasterReader, RasterWindow } from '../../../geo/types.js';
import { readWhole } from '../../../geo/window.js';
import { isOutOfMemory } from '../../memory.js';
import { type Overrides, parseAuxXml } from '../aux-xml.js';
import { readerOf } from '../bytes.js';
import {
  chooseBand,
  decodingReader,
  type Encoding,
  fillFitsFloat32,
  parseNumber,
  RASTER_OPTIONS,
} from '../nodata.js';
import type { ByteReader, Bytes, RasterOptions } from '../types.js';
import { bandOf, type RunVisitor, type VisitWindow } from './blocks.js';
import { readGeoKeys, verticalUnitOf } from './geo-keys.js';
import { openImages } from './open.js';
import { bitsOf, holdsFloats } from './samples.js';
import { readTransform } from './transform.js';

/** The options of `readGeoTiff`: those of any raster, and the files that may lie beside a TIFF. */
export interface GeoTiffOptions extends RasterOptions {
  /** The text of the `.tfw`, which places a TIFF that has no georeferencing of its own. */
  worldFile?: string | undefined;
  /** The `.tif.msk`. */
  mask?: Bytes | undefined;
}

const GEO_TIFF_OPTIONS = [...RASTER_OPTIONS, 'worldFile', 'mask'];

/** `NewSubfileType` of a mask at full resolution. */
const MASK = 4;
/** The `ExtraSamples` values for alpha. */
const ALPHA = [1, 2];

/**
 * One band of a GeoTIFF, as GDAL reads it. Cells that are nodata, NaN, masked or transparent are solid.
 * A raster past the cell limit is refused from its header.
 *
 * @example
 * const raster = await readGeoTiff(await readFile('resistance.tif'));
 */
export async function readGeoTiff(data: Bytes, options: GeoTiffOptions = {}): Promise<Raster> {
  checkOptions('readGeoTiff', options, GEO_TIFF_OPTIONS);
  return readWhole(await openGeoTiff(data, options));
}

/**
 * The same band, of any size, from its header alone. Reading a window decodes only the strips or tiles that hold it.
 *
 * @example
 * const elevation = await openGeoTiff(await readFile('continent.tif'));
 * elevation.read({ x: 5000, y: 200, width: 64, height: 64 }).values;
 */
export async function openGeoTiff(data: Bytes, options: GeoTiffOptions = {}): Promise<RasterReader> {
  checkOptions('openGeoTiff', options, GEO_TIFF_OPTIONS);
  return open(readerOf(data), options).catch(blameTheFile);
}

function blameTheFile(error: unknown): never {
  if (error instanceof InputError || isOutOfMemory(error)) throw error;
  const cause = error instanceof Error ? error.message : error;
  throw new InputError(`the TIFF file is damaged or cut short (${cause})`, { cause: error });
}

async function open(file: ByteReader, options: GeoTiffOptions): Promise<RasterReader> {
  const [image, ...others] = await openImages(file);
  const width = checkWhole('width', image.getWidth(), 1);
  const height = checkWhole('height', image.getHeight(), 1);
  const alpha = alphaBandOf(image);
  const bands = image.getSamplesPerPixel();
  const band = chooseBand(bands === 2 && alpha === 1 && !options.band ? 1 : bands, options.band);
  const aux = parseAuxXml(options.auxXml, band);
  const transform = checkTransform(
    aux.transform ?? readTransform(image, options.worldFile, aux.controlPoints),
  );
  const crs = chooseCrs(options, () => (aux.crs ? parseCrs(aux.crs, 'the .aux.xml') : readGeoKeys(image)));
  const encoding = await encodingOf(image, band, aux);

  const frame = { width, height, transform, crs };
  const visitBand = await bandOf(file, image, 0, band);
  const masks: VisitWindow[] = [];
  const inner = others.find((other) => other.fileDirectory.getValue('NewSubfileType') === MASK);
  if (inner !== undefined) masks.push(await maskOf(frame, file, inner, 1 + others.indexOf(inner), band));
  if (alpha !== undefined && alpha !== band) masks.push(await maskOf(frame, file, image, 0, alpha));
  if (options.mask !== undefined) {
    const maskFile = readerOf(options.mask);
    masks.push(await maskOf(frame, maskFile, (await openImages(maskFile))[0], 0, band));
  }

  const narrow = bitsOf(image) <= (holdsFloats(image) ? 32 : 16);
  const exact = narrow && encoding.scale === 1 && encoding.offset === 0 && fillFitsFloat32(options);
  const sparse = encoding.nodata === undefined ? 0 : Number.NaN;
  const readStored = (window: RasterWindow): Cells['values'] => {
    const values = new (exact ? Float32Array : Float64Array)(window.width * window.height);
    try {
      visitBand(window, copierTo(values, sparse));
      for (const visitMask of masks) visitMask(window, maskerOf(values));
    } catch (error) {
      blameTheFile(error);
    }
    return values;
  };
  const masked = (inner ?? alpha ?? options.mask) !== undefined;
  return decodingReader(frame, readStored, { ...encoding, masked }, options);
}

/** A block that the file leaves out holds `sparse`. */
function copierTo(values: Cells['values'], sparse: number): RunVisitor {
  return (index, count, samples, first, stride) => {
    if (samples === null) values.fill(sparse, index, index + count);
    else if (stride === 1) values.set(samples.subarray(first, first + count), index);
    else for (let step = 0; step < count; step++) values[index + step] = samples[first + step * stride];
  };
}

/** Makes NaN of the cells where a mask is 0. */
function maskerOf(values: Cells['values']): RunVisitor {
  return (index, count, samples, first, stride) => {
    for (let step = 0; step < count; step++) {
      if (!samples?.[first + step * stride]) values[index + step] = Number.NaN;
    }
  };
}

/** GDAL takes the last of two or four bands as a mask, if it is marked as alpha. */
function alphaBandOf(image: GeoTIFFImage): number | undefined {
  const [bands, extra] = [image.getSamplesPerPixel(), image.fileDirectory.getValue('ExtraSamples') ?? []];
  return (bands === 2 || bands === 4) && ALPHA.includes(extra[extra.length - 1]) ? bands - 1 : undefined;
}

async function encodingOf(image: GeoTIFFImage, band: number, aux: Overrides): Promise<Encoding> {
  const metadata = await image.getGDALMetadata(band);
  const number = (text: unknown): number | undefined => parseNumber(String(text).replace(/\0/g, '').trim());
  return {
    nodata: aux.nodata ?? number(image.fileDirectory.getValue('GDAL_NODATA')),
    rounded: holdsFloats(image),
    scale: aux.scale ?? number(metadata?.SCALE) ?? 1,
    offset: aux.offset ?? number(metadata?.OFFSET) ?? 0,
    unit: aux.unit ?? (String(metadata?.UNITTYPE ?? '').trim() || verticalUnitOf(image)),
  };
}

/** A mask has one band for all, or one for each. */
function maskOf(
  frame: Frame,
  file: ByteReader,
  mask: GeoTIFFImage,
  rank: number,
  band: number,
): Promise<VisitWindow> {
  if (mask.getWidth() !== frame.width || mask.getHeight() !== frame.height) {
    throw new InputError(
      `the mask is ${mask.getWidth()} x ${mask.getHeight()}, which is not the raster's size`,
    );
  }
  return bandOf(file, mask, rank, band % mask.getSamplesPerPixel());
}
