/// <reference path="./lerc.d.ts" />
import { type GeoTIFFImage, getDecoder } from 'geotiff';
import { InputError } from '../../../base/checks.js';
import { decodeZstd } from '../../zstd/decode.js';
import { own } from '../bytes.js';
import type { Inflate } from '../types.js';
import { inflaterOf } from './deflate.js';
import { decodeLzw } from './lzw.js';
import { holdsFloats } from './samples.js';

/** The bytes of a strip or tile. If it is damaged, this throws or gives too few. */
export type Decompress = (stored: Uint8Array) => Uint8Array;

export const NONE = 1;
const [LZW, DEFLATE, OLD_DEFLATE, PACKBITS, LERC, ZSTANDARD] = [5, 8, 32946, 32773, 34887, 50000];

/** What may be applied after LERC, by the second of its parameters. */
const AFTER_LERC = [NONE, DEFLATE, ZSTANDARD];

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

/** Whether a predictor applies under this compression. */
export function isPredicted(compression: number): boolean {
  return [LZW, DEFLATE, OLD_DEFLATE, ZSTANDARD].includes(compression);
}

/** For blocks of at most `size` bytes. */
export async function decompressorOf(
  compression: number,
  image: GeoTIFFImage,
  size: number,
  inflate?: Inflate,
): Promise<Decompress> {
  if (compression === NONE) return (stored) => new Uint8Array(own(stored));
  if (compression === LZW) return (stored) => decodeLzw(stored, size);
  if (compression === ZSTANDARD) return (stored) => zstandard(stored, size);
  if (compression === LERC) return lerc(image, size, inflate);
  if (compression === DEFLATE || compression === OLD_DEFLATE) return inflaterOf(size, inflate);
  if (compression === PACKBITS) {
    const decoder = await getDecoder(compression, {} as Parameters<typeof getDecoder>[1]);
    return (stored) => new Uint8Array(decoder.decodeBlock(own(stored)) as ArrayBuffer);
  }
  throw new InputError(
    `${NAMES[compression] ?? `type ${compression}`} compression is not supported: ` +
      'convert the file with gdal_translate -co COMPRESS=DEFLATE',
  );
}

function zstandard(stored: Uint8Array, size: number): Uint8Array {
  const bytes = decodeZstd(stored, size);
  if (bytes === null) throw new Error(`a block holds more than ${size} bytes`);
  return bytes;
}

/** The geotiff package drops LERC's mask, which is how libtiff stores NaN. */
async function lerc(image: GeoTIFFImage, size: number, inflate?: Inflate): Promise<Decompress> {
  const { decode } = (await import('lerc')).default;
  const after = AFTER_LERC[image.fileDirectory.getValue('LercParameters')?.[1] ?? 0];
  // libtiff allows a block this much room in LERC's form.
  const unwrap = await decompressorOf(after, image, Math.ceil(100 + (4 * size) / 3), inflate);
  return (stored) => {
    const { pixels, mask, dimCount } = decode(own(unwrap(stored)), {
      returnPixelInterleavedDims: true,
    });
    const [samples] = pixels;
    if (mask && holdsFloats(image)) {
      mask.forEach((valid, pixel) => {
        if (!valid) samples.fill(Number.NaN, pixel * dimCount, (pixel + 1) * dimCount);
      });
    }
    return new Uint8Array(samples.buffer);
  };
}
