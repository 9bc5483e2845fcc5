import type { GeoTIFFImage } from 'geotiff';
import type { Inflate } from '../types.js';
import { decompressorOf, isPredicted, NONE } from './decompress.js';
import { undoDifferences, undoFloatingPoint } from './predictor.js';
import { bitsOf, type Samples, sampleReaderOf, type View } from './samples.js';

const [NO_PREDICTOR, DIFFERENCES, FLOATING_POINT] = [1, 2, 3];

/** How an image's strips or tiles become samples. */
export interface Decoder {
  isCompressed: boolean;
  /** Of a stored sample, and of a block's row before it is compressed. */
  bits: number;
  rowBytes: number;
  /** The kind of array that the samples come in. */
  Samples: View<Samples>;
  /** Decodes the first `rows` rows of a block. */
  decode(stored: Uint8Array, rows: number): Samples;
  /** The samples of uncompressed rows, which may be cut to `perRow` samples. It may change the bytes. */
  samplesOf(bytes: Uint8Array, perRow: number): Samples;
}

/** How many samples each pixel of a block has. */
export function samplesPerPixel(image: GeoTIFFImage): number {
  return image.planarConfiguration === 1 ? image.getSamplesPerPixel() : 1;
}

/** Decompression and the predictor are two steps, because a big-endian block must be swapped between them. */
export async function decoderOf(image: GeoTIFFImage, inflate?: Inflate): Promise<Decoder> {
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

  const decode: Decoder['decode'] = (stored, rows) => {
    const size = rowBytes * rows;
    const whole = decompress(stored);
    if (whole.length < size) throw new Error(`a block holds ${whole.length} bytes of ${size}`);
    const bytes = whole.subarray(0, size);
    if (swapped) swapBytes(bytes, bits / 8);
    if (predictor === DIFFERENCES) undoDifferences(bytes, bits, perRow, stride);
    if (predictor === FLOATING_POINT) undoFloatingPoint(bytes, bits, perRow, stride);
    return readSamples(bytes, perRow);
  };
  const samplesOf: Decoder['samplesOf'] = (bytes, count) => {
    if (swapped) swapBytes(bytes, bits / 8);
    return readSamples(bytes, count);
  };
  const Samples = readSamples(new Uint8Array(0), 1).constructor as unknown as View<Samples>;
  return { isCompressed: compression !== NONE, bits, rowBytes, Samples, decode, samplesOf };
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
