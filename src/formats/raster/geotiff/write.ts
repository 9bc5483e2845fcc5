import { globals } from 'geotiff';
import { OUTPUT_NODATA } from '../nodata.js';
import { rowsOf } from '../surface.js';
import type { Frame, Surface } from '../types.js';
import { encodeDirectory, type Tag } from './directory.js';
import { writeGeoKeys } from './geo-keys.js';

const STRIP_BYTES = 2 ** 18;

/**
 * An uncompressed GeoTIFF of 64-bit floats with the georeferencing of `frame`, and -9999 for nodata.
 * It comes in pieces, so that no second copy of the values is held.
 *
 * @example
 * await writeFile('cost.tif', writeGeoTiff(raster, field(grid, start)));
 */
export function* writeGeoTiff(frame: Frame, surface: Surface): Generator<Uint8Array> {
  const { width, height } = frame;
  const readRow = rowsOf(frame, surface);
  const rowsPerStrip = Math.min(height, Math.ceil(STRIP_BYTES / (8 * width)));
  const { length: start } = encodeDirectory(tagsOf(frame, rowsPerStrip, 0));
  yield encodeDirectory(tagsOf(frame, rowsPerStrip, start));
  for (let top = 0; top < height; top += rowsPerStrip) {
    const rows = Math.min(rowsPerStrip, height - top);
    const strip = new Float64Array(rows * width);
    for (let row = 0; row < rows; row++) readRow(top + row, strip.subarray(row * width));
    yield new Uint8Array(strip.buffer);
  }
}

/** The cell limit keeps the file under 4 GB, so BigTIFF is never needed. */
function tagsOf(frame: Frame, rowsPerStrip: number, start: number): Tag[] {
  const { width, height } = frame;
  const tops = Uint32Array.from(
    { length: Math.ceil(height / rowsPerStrip) },
    (_, strip) => strip * rowsPerStrip,
  );
  const keys = writeGeoKeys(frame.crs);
  const named: Record<string, Tag[1] | undefined> = {
    ImageWidth: Uint32Array.of(width),
    ImageLength: Uint32Array.of(height),
    BitsPerSample: Uint16Array.of(64),
    SampleFormat: Uint16Array.of(3),
    SamplesPerPixel: Uint16Array.of(1),
    Compression: Uint16Array.of(1),
    PhotometricInterpretation: Uint16Array.of(1),
    PlanarConfiguration: Uint16Array.of(1),
    RowsPerStrip: Uint32Array.of(rowsPerStrip),
    StripOffsets: tops.map((top) => start + 8 * width * top),
    StripByteCounts: tops.map((top) => 8 * width * Math.min(rowsPerStrip, height - top)),
    GDAL_NODATA: String(OUTPUT_NODATA),
    GeoKeyDirectory: Uint16Array.from(keys?.directory ?? []),
    GeoDoubleParams: Float64Array.from(keys?.doubles ?? []),
    GeoAsciiParams: keys?.text,
    ...placementOf(frame),
  };
  return Object.entries(named).flatMap(([name, values]): Tag[] =>
    values?.length ? [[globals.resolveTag(name), values]] : [],
  );
}

function placementOf({ transform: [x, a, b, y, c, d] }: Frame): Record<string, Float64Array> {
  if (b === 0 && c === 0 && a > 0 && d < 0) {
    return { ModelPixelScale: Float64Array.of(a, -d, 0), ModelTiepoint: Float64Array.of(0, 0, 0, x, y, 0) };
  }
  return { ModelTransformation: Float64Array.of(a, b, 0, x, c, d, 0, y, 0, 0, 0, 0, 0, 0, 0, 1) };
}
