// TIFF's predictors, undone in place on rows of `perRow` samples, of which a pixel has `stride`. The geotiff package
// has them only behind a promise, and a window is read at once.

/** Horizontal differencing: section 14 of the TIFF 6.0 specification. */
export function undoDifferences(bytes: Uint8Array, bits: number, perRow: number, stride: number): void {
  const { buffer, byteOffset, length } = bytes;
  if (bits === 8) accumulate(bytes, perRow, stride);
  else if (bits === 16) accumulate(new Uint16Array(buffer, byteOffset, length / 2), perRow, stride);
  else if (bits === 32) accumulate(new Uint32Array(buffer, byteOffset, length / 4), perRow, stride);
  else if (bits === 64) accumulate64(new BigUint64Array(buffer, byteOffset, length / 8), perRow, stride);
  else throw new Error(`a predictor does not go with ${bits} bits`);
}

/** Adobe's TIFF Technical Note 3: a row has the highest byte of every sample, then the next, all as differences. */
export function undoFloatingPoint(bytes: Uint8Array, bits: number, perRow: number, stride: number): void {
  if (bits % 8 !== 0) throw new Error(`a predictor does not go with ${bits} bits`);
  const size = bits / 8;
  accumulate(bytes, size * perRow, stride);
  for (let row = 0; row < bytes.length; row += size * perRow) {
    const planes = bytes.slice(row, row + size * perRow);
    for (let byte = 0; byte < size; byte++) {
      const plane = (size - 1 - byte) * perRow;
      for (let sample = 0; sample < perRow; sample++)
        bytes[row + size * sample + byte] = planes[plane + sample];
    }
  }
}

function accumulate(words: Uint8Array | Uint16Array | Uint32Array, perRow: number, stride: number): void {
  for (let row = 0; row < words.length; row += perRow) {
    for (let index = row + stride; index < row + perRow; index++) words[index] += words[index - stride];
  }
}

function accumulate64(words: BigUint64Array, perRow: number, stride: number): void {
  for (let row = 0; row < words.length; row += perRow) {
    for (let index = row + stride; index < row + perRow; index++) words[index] += words[index - stride];
  }
}
