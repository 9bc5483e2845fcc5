import type { GeoTIFFImage } from 'geotiff';
import { checkSize, InputError } from '../../../base/checks.js';
import type { RasterWindow } from '../../../geo/types.js';
import { partsOf } from '../../../geo/window.js';
import type { ByteReader } from '../types.js';
import { decoderOf, samplesPerPixel } from './decode.js';
import { type KeptBlocks, keep } from './kept-blocks.js';
import type { Samples } from './samples.js';

/**
 * Takes `count` cells of one row, the first of which is cell `index` of the window. Their values are
 * `samples[first]` and every `stride` after it. A sparse file leaves blocks out: their samples are null.
 */
export type RunVisitor = (
  index: number,
  count: number,
  samples: Samples | null,
  first: number,
  stride: number,
) => void;

/** Visits every cell of a window, decoding one strip or tile at a time. */
export type VisitWindow = (window: RasterWindow, visit: RunVisitor) => void;

export async function bandOf(file: ByteReader, image: GeoTIFFImage, band: number): Promise<VisitWindow> {
  const raster = { width: image.getWidth(), height: image.getHeight() };
  const [blockWidth, blockHeight] = [image.getTileWidth(), image.getTileHeight()];
  if (!(blockWidth * blockHeight >= 1)) throw new Error(`its blocks are ${blockWidth} x ${blockHeight}`);
  checkSize(blockWidth, blockHeight);
  const decode = await decoderOf(image, file.inflate);
  const stored = await blocksOf(file, image);
  const stride = samplesPerPixel(image);
  const interleaved = image.planarConfiguration === 1;
  const across = Math.ceil(raster.width / blockWidth);
  const firstBlock = interleaved ? 0 : band * across * Math.ceil(raster.height / blockHeight);
  const kept: KeptBlocks = new Map();
  return (window, visit) => {
    for (const part of partsOf(window, blockWidth, blockHeight)) {
      const [column, row] = [Math.floor(part.x / blockWidth), Math.floor(part.y / blockHeight)];
      const [left, top] = [column * blockWidth, row * blockHeight];
      const block = firstBlock + row * across + column;
      const rows = Math.min(blockHeight, raster.height - top);
      let samples = kept.get(block) ?? null;
      const bytes = samples === null ? stored(block) : null;
      if (bytes !== null) {
        samples = decode(bytes, rows);
        const usedUp = part.height === rows && part.width === Math.min(blockWidth, raster.width - left);
        if (!usedUp) keep(kept, block, samples);
      }
      for (let y = part.y; y < part.y + part.height; y++) {
        const first = ((y - top) * blockWidth + part.x - left) * stride + (interleaved ? band : 0);
        visit((y - window.y) * window.width + part.x - window.x, part.width, samples, first, stride);
      }
    }
  };
}

/** A function that gives a block's stored bytes, or null for one that is left out. */
async function blocksOf(
  file: ByteReader,
  image: GeoTIFFImage,
): Promise<(block: number) => Uint8Array | null> {
  const offsets = await image.fileDirectory.loadValue(image.isTiled ? 'TileOffsets' : 'StripOffsets');
  const lengths = await image.fileDirectory.loadValue(image.isTiled ? 'TileByteCounts' : 'StripByteCounts');
  return (block) => {
    const [offset, length] = [Number(offsets?.[block]), Number(lengths?.[block])];
    if (Number.isNaN(offset + length)) throw new Error(`block ${block} is not listed`);
    if (offset + length > file.size) {
      throw new InputError(
        `the file is cut short: it has ${file.size} bytes, and needs ${offset + length} or more`,
      );
    }
    return length === 0 ? null : file.read(offset, length);
  };
}
