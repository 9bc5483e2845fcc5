import { type GeoTIFFImage, getDecoder } from 'geotiff';
import { InputError } from '../../../grid/checks.js';
import { decodeLzw } from './lzw.js';
import { bitsOf, holdsFloats, type Samples, sampleReaderOf } from './samples.js';

const [NONE, LZW, LERC] = [1, 5, 34887];
/** DEFLATE under both its numbers, PackBits and Zstandard are the others. */
const SUPPORTED = [NONE, LZW, LERC, 8, 32946, 32773, 50000];
/** Those that a predictor applies to. */
const PREDICTED = [LZW, 8, 32946, 50000];
const NAMES: Record<number, string> = {
  2: 'CCITT',
  3: 'CCITT',
  4: 'CCITT',
  6: 'JPEG',
  7: 'JPEG',
  34712: 'JPEG 2000',
  34925: 'LZMA',
  50001: 'WebP',
  50002: 'JPEG XL',
};
const [NO_PREDICTOR, DIFFERENCES, FLOATING_POINT] = [1, 2, 3];
const CONVERT = 'convert the file with gdal_translate -co COMPRESS=DEFLATE';

/** Decodes the first `rows` rows of a strip or tile. */
export type Decode = (stored: Uint8Array, rows: number) => Promise<Samples>;

/** How many samples each pixel of a block has. */
export function samplesPerPixel(image: GeoTIFFImage): number {
  return image.planarConfiguration === 1 ? image.getSamplesPerPixel() : 1;
}

/**
 * The package decompresses and undoes predictors. It is asked for the two steps apart, because a
 * big-endian block must be swapped between them.
 */
export async function decoderOf(image: GeoTIFFImage): Promise<Decode> {
  const tags = image.fileDirectory;
  const compression = tags.getValue('Compression') ?? NONE;
  if (!SUPPORTED.includes(compression)) {
    throw new InputError(
      `${NAMES[compression] ?? `type ${compression}`} compression is not supported: ${CONVERT}`,
    );
  }
  const readSamples = sampleReaderOf(image);
  const [bits, stride] = [bitsOf(image), samplesPerPixel(image)];
  const perRow = image.getTileWidth() * stride;
  const predictor = (PREDICTED.includes(compression) && (await tags.loadValue('Predictor'))) || NO_PREDICTOR;
  const parameters = {
    tileWidth: image.getTileWidth(),
    tileHeight: image.getTileHeight(),
    planarConfiguration: image.planarConfiguration,
    bitsPerSample: new Array(stride).fill(bits),
    predictor,
    LercParameters: tags.getValue('LercParameters'),
  };
  const [packed, predicted] = [await getDecoder(compression, parameters), await getDecoder(NONE, parameters)];
  // The floating point predictor has a byte order of its own.
  const swapped = !image.littleEndian && bits > 8 && bits % 8 === 0 && predictor !== FLOATING_POINT;

  return async (stored, rows) => {
    const size = Math.ceil((perRow * bits) / 8) * rows;
    const whole =
      compression === LZW ? decodeLzw(stored, size) : new Uint8Array(await packed.decodeBlock(own(stored)));
    if (whole.length < size) throw new Error(`a block holds ${whole.length} bytes of ${size}`);
    const bytes = whole.subarray(0, size);
    if (swapped) swapBytes(bytes, bits / 8);
    if (predictor === DIFFERENCES && bits === 64) accumulate64(bytes, perRow, stride);
    else await predicted.decode(bytes.buffer);
    const samples = readSamples(bytes, perRow);
    if (compression === LERC && holdsFloats(image) && Array.prototype.includes.call(samples, 0)) {
      throw new InputError(`with LERC compression we cannot tell 0 from NaN: ${CONVERT}`);
    }
    return samples;
  };
}

/** The bytes as a buffer that holds nothing else. */
export function own(bytes: Uint8Array): ArrayBuffer {
  return (bytes.length === bytes.buffer.byteLength ? bytes : new Uint8Array(bytes)).buffer as ArrayBuffer;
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

/** Undoes horizontal differencing for 64-bit samples, which the package lacks. */
function accumulate64(bytes: Uint8Array, perRow: number, stride: number): void {
  const words = new BigUint64Array(bytes.buffer, 0, bytes.length / 8);
  for (let row = 0; row < words.length; row += perRow) {
    for (let index = row + stride; index < row + perRow; index++) words[index] += words[index - stride];
  }
}
