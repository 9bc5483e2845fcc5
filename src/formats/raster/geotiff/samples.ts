import type { GeoTIFFImage } from 'geotiff';
import { InputError } from '../../../base/checks.js';

/** The samples of a decoded block. */
export type Samples =
  Uint8Array | Int8Array | Uint16Array | Int16Array | Uint32Array | Int32Array | Float32Array | Float64Array;

/** Reads a block's samples from its bytes, which are little-endian and hold `perRow` samples to a row. */
export type SampleReader = (bytes: Uint8Array, perRow: number) => Samples;

const [UNSIGNED, SIGNED, FLOAT] = [1, 2, 3];

export type View<T> = {
  new (buffer: ArrayBufferLike, offset: number, length: number): T;
  BYTES_PER_ELEMENT: number;
};

const viewAs =
  <T>(Type: View<T>) =>
  (bytes: Uint8Array): T =>
    new Type(bytes.buffer, bytes.byteOffset, bytes.length / Type.BYTES_PER_ELEMENT);

const READERS: Record<number, Record<number, SampleReader>> = {
  [UNSIGNED]: {
    8: (bytes) => bytes,
    16: viewAs(Uint16Array),
    32: viewAs(Uint32Array),
    64: (bytes) => Float64Array.from(viewAs(BigUint64Array)(bytes), Number),
  },
  [SIGNED]: {
    8: viewAs(Int8Array),
    16: viewAs(Int16Array),
    32: viewAs(Int32Array),
    64: (bytes) => Float64Array.from(viewAs(BigInt64Array)(bytes), Number),
  },
  [FLOAT]: { 32: viewAs(Float32Array), 64: viewAs(Float64Array) },
};

/** One band of samples whose pixels have `stride` each. */
export function everyNth(samples: Samples, first: number, stride: number): Samples {
  if (stride === 1) return samples;
  const band = samples.slice(0, samples.length / stride);
  for (let index = 0; index < band.length; index++) band[index] = samples[first + index * stride];
  return band;
}

export function holdsFloats(image: GeoTIFFImage): boolean {
  return image.getSampleFormat() === FLOAT;
}

export function bitsOf(image: GeoTIFFImage): number {
  return image.getBitsPerSample() || 1;
}

/** Throws for a type of sample that cannot be a cost. */
export function sampleReaderOf(image: GeoTIFFImage): SampleReader {
  const [format, bits] = [image.getSampleFormat(), bitsOf(image)];
  const reader = READERS[format]?.[bits];
  if (reader !== undefined) return reader;
  if (format === UNSIGNED && bits < 16) return (bytes, perRow) => unpack(bytes, perRow, bits);
  if (format === FLOAT && bits === 16) {
    const readHalf = image.getReaderForSample(0);
    return (bytes) => {
      const view = new DataView(bytes.buffer, bytes.byteOffset);
      return Float32Array.from({ length: bytes.length / 2 }, (_, index) =>
        readHalf.call(view, 2 * index, true),
      );
    };
  }
  const type = ['unsigned integers', 'integers', 'floats'][format - 1] ?? 'complex or untyped values';
  throw new InputError(`${bits}-bit ${type} are not supported: convert them with gdal_translate -ot Float64`);
}

/** Samples that do not fill whole bytes are packed from the top bit, and each row starts on a byte. */
function unpack(bytes: Uint8Array, perRow: number, bits: number): Samples {
  const rowBytes = Math.ceil((perRow * bits) / 8);
  const samples = new Uint16Array((bytes.length / rowBytes) * perRow);
  for (let row = 0, index = 0; row < bytes.length; row += rowBytes) {
    for (let bit = 0; bit < perRow * bits; bit += bits) {
      const at = row + (bit >>> 3);
      const window = (bytes[at] << 16) | (bytes[at + 1] << 8) | bytes[at + 2];
      samples[index++] = (window >> (24 - bits - (bit & 7))) & ((1 << bits) - 1);
    }
  }
  return samples;
}
