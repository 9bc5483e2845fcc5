// Blocks in the zlib format of RFC 1950. fflate inflates them, but does not look at their checksum.
import { unzlibSync } from 'fflate';

/** A writer may pad an image's only strip to a height that the image does not have. */
const MOST_PADDING = 2 ** 24;

const ADLER_MODULUS = 65521;
/** Over this many bytes, Adler's two sums stay below 2^30 and so need no remainder taken. */
const ADLER_RUN = 2048;

/** A function that inflates blocks to at most `size` bytes, and throws on a damaged one. */
export function inflaterOf(size: number): (stored: Uint8Array) => Uint8Array {
  const out = new Uint8Array(size + 1);
  return (stored) => {
    let bytes = unzlibSync(stored, { out });
    // What outgrows even the padding is cut off there, and then fails the checksum.
    if (bytes.length > size) bytes = unzlibSync(stored, { out: new Uint8Array(size + MOST_PADDING) });
    if (!hasChecksum(stored, adler32(bytes))) throw new Error('a block fails its checksum');
    return bytes.slice(0, size);
  };
}

/** The checksum ends the stream, but a block's stored length may count spare bytes after it. */
function hasChecksum(stored: Uint8Array, checksum: number): boolean {
  const view = new DataView(stored.buffer, stored.byteOffset, stored.length);
  for (let at = stored.length - 4; at >= 0; at--) {
    if (view.getUint32(at) === checksum) return true;
  }
  return false;
}

function adler32(bytes: Uint8Array): number {
  let sum = 1;
  let sumOfSums = 0;
  for (let start = 0; start < bytes.length; start += ADLER_RUN) {
    const end = Math.min(start + ADLER_RUN, bytes.length);
    for (let index = start; index < end; index++) {
      sum += bytes[index];
      sumOfSums += sum;
    }
    sum %= ADLER_MODULUS;
    sumOfSums %= ADLER_MODULUS;
  }
  return sumOfSums * 2 ** 16 + sum;
}
