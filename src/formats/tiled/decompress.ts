import CRC32 from 'crc-32';
import { Gunzip, Unzlib } from 'fflate';
import { adler32 } from '../adler32.js';
import { decodeZstd } from '../zstd/decode.js';

export const COMPRESSIONS: readonly string[] = ['zlib', 'gzip', 'zstd'];

/**
 * Unpacks `packed`, or returns null as soon as it outgrows `most` bytes. Throws if it is damaged.
 *
 * Given a buffer, fflate does not tell of an overflow, so it is run as a stream.
 */
export function decompress(packed: Uint8Array, compression: string, most: number): Uint8Array | null {
  if (compression === 'zstd') return decodeZstd(packed, most);
  const bytes = new Uint8Array(most);
  let length = 0;
  const take = (piece: Uint8Array): void => {
    length += piece.length;
    // It throws a RangeError on an overflow, which is the only way to stop a stream midway.
    bytes.set(piece, length - piece.length);
  };
  try {
    feed(compression === 'gzip' ? new Gunzip(take) : new Unzlib(take), packed);
  } catch (error) {
    if (length > most) return null;
    throw error;
  }
  const unpacked = bytes.subarray(0, length);
  if (!passesChecksum(packed, compression, unpacked)) throw new Error('it fails its checksum');
  return unpacked;
}

/** fflate does not look at it. It ends a zlib stream, and in gzip only the length follows it. */
function passesChecksum(packed: Uint8Array, compression: string, unpacked: Uint8Array): boolean {
  const view = new DataView(packed.buffer, packed.byteOffset, packed.length);
  if (compression === 'gzip') return view.getInt32(packed.length - 8, true) === CRC32.buf(unpacked);
  return view.getUint32(packed.length - 4) === adler32(unpacked);
}

/** fflate inflates all it is given before it hands any over, and a byte can grow to 1032. */
function feed(stream: Gunzip | Unzlib, packed: Uint8Array): void {
  const slice = Math.max(1024, packed.length >> 8);
  for (let start = 0; start < packed.length; start += slice) {
    stream.push(packed.subarray(start, start + slice), start + slice >= packed.length);
  }
}
