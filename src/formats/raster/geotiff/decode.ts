import type { GeoTIFFImage } from 'geotiff';
import type { Inflate } from '../types.js';
import { decompressorOf, isPredicted, NONE } from './decompress.js';
import { undoDifferences, undoFloatingPoint } from './predictor.js';
import { bitsOf, type Samples, sampleReaderOf } from './samples.js';

const [NO_PREDICTOR, DIFFERENCES, FLOATING_POINT] = [1, 2, 3];

/** Decodes the first `rows` rows of a strip or tile. */
export type Decode = (stored: Uint8Array, rows: number) => Samples;

/** How many samples each pixel of a block has. */
export function samplesPerPixel(image: GeoTIFFImage): number {
  return image.planarConfiguration === 1 ? image.getSamplesPerPixel() : 1;
}

/** Decompression and the predictor are two steps, because a big-endian block must be swapped between them. */
export async function decoderOf(image: GeoTIFFImage, inflate?: Inflate): Promise<Decode> {
  const tags = image.fileDirectory;
  const compression = tags.getValue('Compression') ?? NONE;
  const readSamples = sampleReaderOf(image);
  const [bits, stride] = [bitsOf(image), samplesPerPixel(image)];
  const perRow = image.getTileWidth() * stride;
  const predictor = (isPredicted(compression) && (await tags.loadValue('Predictor'))) || NO_PREDICTOR;
  const rowBytes = Math.ceil((perRow * bits) / 8);
  const decompress = await decompressorOf(compression, image, rowBytes * image.getTileHeight(), inflate);
  // The floating point predictor has a byte order of its own.
  const swapped = !image.littleEndian && bits > 8 && bits % 8 === 0 && predictor !== FLOATING_POINT;

  return (stored, rows) => {
    const size = rowBytes * rows;
    const whole = decompress(stored);
    if (whole.length < size) throw new Error(`a block holds ${whole.length} bytes of ${size}`);
    const bytes = whole.subarray(0, size);
    if (swapped) swapBytes(bytes, bits / 8);
    if (predictor === DIFFERENCES) undoDifferences(bytes, bits, perRow, stride);
    if (predictor === FLOATING_POINT) undoFloatingPoint(bytes, bits, perRow, stride);
    return readSamples(bytes, perRow);
  };
}

function swapBytes(bytes: Uint8Array, width: number): void {
  for (let start = 0; start < bytes.length; start += width) {
    for (let low = start, high = start + width - 1; low < high; low++, high--) {
      const byte = bytes[low];
      bytes[low] = bytes[high];
      bytes[high] = byte;
    }
  }
}
