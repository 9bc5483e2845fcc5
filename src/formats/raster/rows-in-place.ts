// Reads a rectangle of samples that lie row by row in a file or a store, and little more than its bytes.
import type { RasterWindow } from '../../geo/types.js';

/** Rows of samples as they lie somewhere. Each starts on a byte. */
export interface RowLayout {
  bits: number;
  /** How many samples a row has. */
  perRow: number;
}

/** Takes some whole or cut rows from row `top` of the rectangle, whose samples start at sample `skipped` of each. */
export type TakeRows = (
  bytes: Uint8Array,
  top: number,
  rows: number,
  perRow: number,
  skipped: number,
) => void;

/** Reading this many bytes between two rows is quicker than asking for the rows apart. */
const SMALL_GAP = 2048;

/** No more is read at once, unless one row of the rectangle is longer. */
const BATCH_BYTES = 2 ** 18;

let batch: Uint8Array | undefined;

/** `part` is counted in samples, from the row at `start`. The bytes that `take` gets are written over afterwards. */
export function readRowsInPlace(
  readInto: (position: number, into: Uint8Array) => void,
  start: number,
  layout: RowLayout,
  part: RasterWindow,
  take: TakeRows,
): void {
  const { bits } = layout;
  const rowBytes = Math.ceil((layout.perRow * bits) / 8);
  const isNearlyWhole = part.height > 1 && rowBytes - (part.width * bits) / 8 <= SMALL_GAP;
  // Of samples that do not fill whole bytes, every eighth starts on one.
  const first = isNearlyWhole ? 0 : part.x - (bits % 8 === 0 ? 0 : part.x % 8);
  const perRow = isNearlyWhole ? layout.perRow : part.x + part.width - first;
  const length = Math.ceil((perRow * bits) / 8);
  const rowsAtOnce = Math.max(1, Math.floor(BATCH_BYTES / length));
  batch ??= new Uint8Array(BATCH_BYTES);
  const room = length <= BATCH_BYTES ? batch : new Uint8Array(length);
  for (let top = 0; top < part.height; top += rowsAtOnce) {
    const rows = Math.min(rowsAtOnce, part.height - top);
    const position = start + (part.y + top) * rowBytes + (first * bits) / 8;
    const bytes = room.subarray(0, rows * length);
    if (length === rowBytes || rows === 1) readInto(position, bytes);
    else {
      for (let row = 0; row < rows; row++)
        readInto(position + row * rowBytes, room.subarray(row * length, (row + 1) * length));
    }
    take(bytes, top, rows, perRow, part.x - first);
  }
}
