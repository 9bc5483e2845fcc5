// Blocks in the zlib format of RFC 1950. fflate inflates them, but does not look at their checksum.
import { unzlibSync } from 'fflate';
import { adler32 } from '../../adler32.js';
import type { Inflate } from '../types.js';

/** A writer may pad an image's only strip to a height that the image does not have. */
const MOST_PADDING = 2 ** 24;

/** A function that inflates blocks to at most `size` bytes, and throws on a damaged one. */
export function inflaterOf(size: number, inflate?: Inflate): (stored: Uint8Array) => Uint8Array {
  if (inflate !== undefined) {
    return (stored) => {
      const { buffer, byteOffset, length } = inflate(stored, size, size + MOST_PADDING);
      const bytes = new Uint8Array(buffer, byteOffset, Math.min(length, size));
      // The samples must start on a whole word, and hold on to little other memory. Node's small buffers share theirs.
      return byteOffset === 0 && buffer.byteLength < 2 * size ? bytes : bytes.slice();
    };
  }
  let out: Uint8Array | undefined;
  return (stored) => {
    out ??= new Uint8Array(size + 1);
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
