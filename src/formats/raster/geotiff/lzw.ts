const CLEAR = 256;
const END = 257;
const CODES = 4096;

/**
 * Decodes TIFF's LZW (section 13 of the TIFF 6.0 specification) to at most `size` bytes. It is the most
 * common compression, and the geotiff package's decoder takes longer than our search.
 *
 * Each table entry is a string that has already been written, so it is kept as a span of the output.
 */
export function decodeLzw(input: Uint8Array, size: number): Uint8Array {
  const output = new Uint8Array(size);
  // Entry `code` runs from `starts[code]` through `starts[code + 1]`: a string and the next one's first byte.
  const starts = new Uint32Array(CODES + 1);
  let written = 0;
  let next = END;
  let bits = 0;
  let held = 0;
  for (let read = 0; written < size; ) {
    const width = next < 511 ? 9 : next < 1023 ? 10 : next < 2047 ? 11 : 12;
    for (; held < width && read < input.length; held += 8) bits = (bits << 8) | input[read++];
    if (held < width) break;
    held -= width;
    const code = (bits >>> held) & ((1 << width) - 1);
    if (code === END) break;
    if (code === CLEAR) {
      next = END;
      continue;
    }
    if (code > next) throw new Error('an LZW code is out of range');
    if (next < CODES) starts[++next] = written;
    if (code < CLEAR) output[written++] = code;
    else {
      const last = starts[code + 1];
      for (let from = starts[code]; from <= last && written < size; ) output[written++] = output[from++];
    }
  }
  return output.subarray(0, written);
}
