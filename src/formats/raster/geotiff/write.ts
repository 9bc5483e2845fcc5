import { zlibSync } from 'fflate';
import { checkSize } from '../../../base/checks.js';
import type { Frame } from '../../../geo/types.js';
import type { RowReader } from '../../../queries/rows.js';
import { rowsOf } from '../surface.js';
import type { Surface } from '../types.js';
import { encodeDirectory, type Tag } from './directory.js';
import { DEFLATE, imageTagsOf, placeTagsOf, tagsFrom, UNCOMPRESSED } from './tags.js';

const STRIP_BYTES = 2 ** 18;

/** How many rows are looked at to tell whether a surface is worth compressing. */
const SAMPLED_ROWS = 16;

/** How the strips are stored. */
interface Layout {
  compression: number;
  rowsPerStrip: number;
  byteCounts: number[];
}

/**
 * A GeoTIFF of 64-bit floats with the georeferencing of `frame`, and -9999 for nodata. It is compressed with
 * DEFLATE where most cells repeat their neighbour, as in an allocation or a mostly empty surface.
 * It comes in pieces, so that no second copy of the values is held.
 *
 * @example
 * await writeFile('cost.tif', writeGeoTiff(raster, field(grid, start)));
 */
export function* writeGeoTiff(frame: Frame, surface: Surface): Generator<Uint8Array> {
  const { width, height } = frame;
  checkSize(width, height);
  const readRow = rowsOf(frame, surface);
  const rowsPerStrip = Math.min(height, Math.ceil(STRIP_BYTES / (8 * width)));
  const tops = Array.from({ length: Math.ceil(height / rowsPerStrip) }, (_, strip) => strip * rowsPerStrip);
  const rowsFrom = (top: number): number => Math.min(rowsPerStrip, height - top);
  const stripFrom = (top: number): Uint8Array => {
    const strip = new Float64Array(rowsFrom(top) * width);
    for (let row = 0; row < rowsFrom(top); row++) readRow(top + row, strip.subarray(row * width));
    return new Uint8Array(strip.buffer);
  };
  if (mostlyRepeats(frame, readRow)) {
    // The directory comes first and lists the strips' sizes, so these are held. They are small.
    const strips = tops.map((top) => zlibSync(stripFrom(top)));
    const byteCounts = strips.map((strip) => strip.length);
    yield directoryOf(frame, { compression: DEFLATE, rowsPerStrip, byteCounts });
    yield* strips;
  } else {
    const byteCounts = tops.map((top) => 8 * width * rowsFrom(top));
    yield directoryOf(frame, { compression: UNCOMPRESSED, rowsPerStrip, byteCounts });
    for (const top of tops) yield stripFrom(top);
  }
}

/** Costs that differ from cell to cell hardly shrink, and compressing them takes longer than finding them. */
function mostlyRepeats({ width, height }: Frame, readRow: RowReader): boolean {
  const rows = Math.min(height, SAMPLED_ROWS);
  const row = new Float64Array(width);
  let repeats = 0;
  for (let sample = 0; sample < rows; sample++) {
    readRow(Math.floor(((sample + 0.5) * height) / rows), row);
    for (let x = 1; x < width; x++) if (row[x] === row[x - 1]) repeats++;
  }
  return repeats >= (rows * width) / 2;
}

function directoryOf(frame: Frame, layout: Layout): Uint8Array {
  const { length: start } = encodeDirectory(tagsOf(frame, layout, 0));
  return encodeDirectory(tagsOf(frame, layout, start));
}

/** The cell limit keeps the file under 4 GB, so BigTIFF is never needed. */
function tagsOf(frame: Frame, { compression, rowsPerStrip, byteCounts }: Layout, start: number): Tag[] {
  const offsets = [start];
  for (const count of byteCounts.slice(0, -1)) offsets.push(offsets[offsets.length - 1] + count);
  return tagsFrom({
    ...imageTagsOf(frame, compression),
    ...placeTagsOf(frame),
    RowsPerStrip: Uint32Array.of(rowsPerStrip),
    StripOffsets: Uint32Array.from(offsets),
    StripByteCounts: Uint32Array.from(byteCounts),
  });
}
