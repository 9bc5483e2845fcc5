import type { GeoTIFFImage } from 'geotiff';
import { checkSize, InputError } from '../../../base/checks.js';
import { checkOptions } from '../../../base/options.js';
import { chooseCrs, parseCrs } from '../../../geo/crs/parse.js';
import { checkTransform } from '../../../geo/frame.js';
import type { Raster } from '../../../geo/types.js';
import { isOutOfMemory } from '../../memory.js';
import { type Overrides, parseAuxXml } from '../aux-xml.js';
import { readerOf } from '../bytes.js';
import {
  chooseBand,
  decodeValues,
  type Encoding,
  fillFitsFloat32,
  parseNumber,
  RASTER_OPTIONS,
} from '../nodata.js';
import type { ByteReader, Bytes, RasterOptions } from '../types.js';
import { visitBand } from './blocks.js';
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
  checkOptions('readGeoTiff', options, [...RASTER_OPTIONS, 'worldFile', 'mask']);
  const file = readerOf(data);
  try {
    return await read(file, options);
  } catch (error) {
    if (error instanceof InputError || isOutOfMemory(error)) throw error;
    const cause = error instanceof Error ? error.message : error;
    throw new InputError(`the TIFF file is damaged or cut short (${cause})`, { cause: error });
  }
}

async function read(file: ByteReader, options: GeoTiffOptions): Promise<Raster> {
  const [image, ...others] = await openImages(file);
  const [width, height] = [image.getWidth(), image.getHeight()];
  checkSize(width, height);
  const alpha = alphaBandOf(image);
  const bands = image.getSamplesPerPixel();
  const band = chooseBand(bands === 2 && alpha === 1 && !options.band ? 1 : bands, options.band);
  const aux = parseAuxXml(options.auxXml, band);
  const transform = checkTransform(
    aux.transform ?? readTransform(image, options.worldFile, aux.controlPoints),
  );
  const crs = chooseCrs(options, () => (aux.crs ? parseCrs(aux.crs, 'the .aux.xml') : readGeoKeys(image)));
  const encoding = await encodingOf(image, band, aux);

  const narrow = bitsOf(image) <= (holdsFloats(image) ? 32 : 16);
  const exact = narrow && encoding.scale === 1 && encoding.offset === 0 && fillFitsFloat32(options);
  const values = new (exact ? Float32Array : Float64Array)(width * height);
  const sparse = encoding.nodata === undefined ? 0 : Number.NaN;
  await visitBand(file, image, band, (index, count, samples, first, stride) => {
    if (samples === null) values.fill(sparse, index, index + count);
    else if (stride === 1) values.set(samples.subarray(first, first + count), index);
    else for (let step = 0; step < count; step++) values[index + step] = samples[first + step * stride];
  });

  const raster = { width, height, transform, crs, values };
  const mask = others.find((other) => other.fileDirectory.getValue('NewSubfileType') === MASK);
  if (mask !== undefined) await applyMask(raster, file, mask, band);
  if (alpha !== undefined && alpha !== band) await applyMask(raster, file, image, alpha);
  if (options.mask !== undefined) {
    const maskFile = readerOf(options.mask);
    await applyMask(raster, maskFile, (await openImages(maskFile))[0], band);
  }
  const masked = (mask ?? alpha ?? options.mask) !== undefined;
  return { ...raster, ...decodeValues(raster, { ...encoding, masked }, options) };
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

/** Makes NaN of the cells where the mask is 0. A mask has one band for all, or one for each. */
async function applyMask(raster: Raster, file: ByteReader, mask: GeoTIFFImage, band: number): Promise<void> {
  if (mask.getWidth() !== raster.width || mask.getHeight() !== raster.height) {
    throw new InputError(
      `the mask is ${mask.getWidth()} x ${mask.getHeight()}, which is not the raster's size`,
    );
  }
  await visitBand(file, mask, band % mask.getSamplesPerPixel(), (index, count, samples, first, stride) => {
    for (let step = 0; step < count; step++) {
      if (!samples?.[first + step * stride]) raster.values[index + step] = Number.NaN;
    }
  });
}
