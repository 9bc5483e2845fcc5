import { Gunzip, Unzlib } from 'fflate';
import { collect } from '../collect.js';
import { decodeZstd } from '../zstd.js';

export const COMPRESSIONS: readonly string[] = ['zlib', 'gzip', 'zstd'];

/** Unpacks `packed`, or returns null as soon as it outgrows `most` bytes. Throws if it is damaged. */
export function decompress(packed: Uint8Array, compression: string, most: number): Uint8Array | null {
  if (compression === 'zstd') return decodeZstd(packed, most);
  return collect(most, (take) => feed(compression === 'gzip' ? new Gunzip(take) : new Unzlib(take), packed));
}

/** fflate inflates all it is given before it hands any over, and a byte can grow to 1032. */
function feed(stream: Gunzip | Unzlib, packed: Uint8Array): void {
  const slice = Math.max(1024, packed.length >> 8);
  for (let start = 0; start < packed.length; start += slice) {
    stream.push(packed.subarray(start, start + slice), start + slice >= packed.length);
  }
}
