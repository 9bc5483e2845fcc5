/**
 * The pieces that `stream` hands to `take`, joined, or null as soon as they outgrow `most` bytes.
 *
 * Given a buffer, neither fflate nor fzstd tells of an overflow, so they are run as streams.
 */
export function collect(
  most: number,
  stream: (take: (piece: Uint8Array) => void) => void,
): Uint8Array | null {
  const bytes = new Uint8Array(most);
  let length = 0;
  try {
    stream((piece) => {
      length += piece.length;
      // It throws a RangeError on an overflow, which is the only way to stop a stream midway.
      bytes.set(piece, length - piece.length);
    });
  } catch (error) {
    if (length > most) return null;
    throw error;
  }
  return bytes.subarray(0, length);
}
