import { Decompress } from 'fzstd';
import { collect } from './collect.js';

/** Unpacks one Zstandard frame, or returns null as soon as it outgrows `most` bytes. Throws if it is damaged. */
export function decodeZstd(packed: Uint8Array, most: number): Uint8Array | null {
  const frame = boundedFrame(packed, most);
  return frame && collect(most, (take) => new Decompress(take).push(frame, true));
}

/**
 * fzstd allocates whatever window a frame's header asks for, up to 2 GB, and moves all of it after each
 * block. This returns the frame with a window that fits `most` bytes, or null if the header says that
 * there are more. The layout is that of RFC 8878, section 3.1.1.
 */
function boundedFrame(packed: Uint8Array, most: number): Uint8Array | null {
  const read = (start: number, count: number): number =>
    packed.subarray(start, start + count).reduceRight((value, byte) => value * 256 + byte, 0);
  if (read(0, 4) !== 0xfd2fb528) throw new Error('invalid zstd data');
  const flags = packed[4];
  const hasWindow = (flags & 32) === 0;
  const sizeStart = (hasWindow ? 6 : 5) + [0, 1, 2, 4][flags & 3];
  const sizeBytes = [hasWindow ? 0 : 1, 2, 4, 8][flags >> 6];
  if (read(sizeStart, sizeBytes) + (sizeBytes === 2 ? 256 : 0) > most) return null;

  let end = sizeStart + sizeBytes;
  for (let last = false; !last && end < packed.length; ) {
    const header = read(end, 3);
    const isRun = (header & 6) === 2;
    end += 3 + (isRun ? 1 : header >> 3);
    last = (header & 1) === 1;
  }
  // A second frame would bring a header of its own. Tiled and libtiff write one.
  if (end + (flags & 4) !== packed.length) throw new Error('it is not one whole frame');

  const frame = Uint8Array.from(packed);
  if (hasWindow) frame[5] = Math.min(frame[5], (Math.max(17, Math.ceil(Math.log2(most))) - 10) << 3);
  return frame;
}
