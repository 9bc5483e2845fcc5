import type { GeoTIFFImage } from 'geotiff';
import { InputError, MAX_CELLS } from '../../../base/checks.js';
import type { ByteReader } from '../types.js';
import { decoderOf, samplesPerPixel } from './decode.js';
import type { Samples } from './samples.js';

/**
 * Takes `count` cells of one row, the first of which is cell `index` of the raster. Their values are
 * `samples[first]` and every `stride` after it. A sparse file leaves blocks out: their samples are null.
 */
export type RunVisitor = (
  index: number,
  count: number,
  samples: Samples | null,
  first: number,
  stride: number,
) => void;

/** Visits every cell of one band, decoding one strip or tile at a time. */
export async function visitBand(
  file: ByteReader,
  image: GeoTIFFImage,
  band: number,
  visit: RunVisitor,
): Promise<void> {
  const [width, height] = [image.getWidth(), image.getHeight()];
  const [blockWidth, blockHeight] = [image.getTileWidth(), image.getTileHeight()];
  if (!(blockWidth * blockHeight >= 1 && blockWidth * blockHeight <= MAX_CELLS)) {
    throw new Error(`its blocks are ${blockWidth} x ${blockHeight}`);
  }
  const decode = await decoderOf(image);
  const stored = await blocksOf(file, image);
  const stride = samplesPerPixel(image);
  const interleaved = image.planarConfiguration === 1;
  let block = interleaved ? 0 : band * Math.ceil(width / blockWidth) * Math.ceil(height / blockHeight);
  for (let top = 0; top < height; top += blockHeight) {
    const rows = Math.min(blockHeight, height - top);
    for (let left = 0; left < width; left += blockWidth) {
      const bytes = stored(block++);
      const samples = bytes && (await decode(bytes, rows));
      const count = Math.min(blockWidth, width - left);
      for (let row = 0; row < rows; row++) {
        const first = row * blockWidth * stride + (interleaved ? band : 0);
        visit((top + row) * width + left, count, samples, first, stride);
      }
    }
  }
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
