import { InputError } from '../../../base/checks.js';
import { checkOptions } from '../../../base/options.js';
import { chooseCrs } from '../../../geo/crs/parse.js';
import { checkTransform } from '../../../geo/frame.js';
import type { Raster, RasterReader, RasterWindow } from '../../../geo/types.js';
import { cropped, readWhole } from '../../../geo/window.js';
import { parseAuxXml } from '../aux-xml.js';
import { readerOf } from '../bytes.js';
import { chooseBand, decodingReader, RASTER_OPTIONS } from '../nodata.js';
import type { Bytes, RasterOptions } from '../types.js';
import { type Header, readHeader } from './header.js';
import { Words } from './words.js';

/**
 * An ESRI ASCII grid, at full precision. Cells that are nodata or NaN are solid.
 * A raster past the cell limit is refused from its header.
 *
 * @example
 * const raster = readAsciiGrid(await readFile('resistance.asc'), { crs: 'EPSG:32617' });
 */
export function readAsciiGrid(data: Bytes | string, options: RasterOptions = {}): Raster {
  checkOptions('readAsciiGrid', options, RASTER_OPTIONS);
  return readWhole(openAsciiGrid(data, options));
}

/** Text has no index, so the first window that is read parses it all. */
export function openAsciiGrid(data: Bytes | string, options: RasterOptions): RasterReader {
  const words = new Words(readerOf(typeof data === 'string' ? new TextEncoder().encode(data) : data));
  const header = readHeader(words);
  const { width, height } = header;
  const aux = parseAuxXml(options.auxXml, chooseBand(1, options.band));
  const crs = chooseCrs({ ...options, prj: options.prj?.trim() || aux.crs });
  const frame = { width, height, transform: checkTransform(header.transform), crs };
  const nodata = header.nodata ?? aux.nodata;
  const encoding = {
    nodata,
    rounded: !Number.isSafeInteger(nodata),
    scale: aux.scale,
    offset: aux.offset,
    unit: aux.unit,
  };
  let stored: Float64Array | undefined;
  const readStored = (window: RasterWindow): Float64Array => {
    stored ??= readValues(words, header);
    return cropped(stored, frame, window);
  };
  return decodingReader(frame, readStored, encoding, options);
}

function readValues(words: Words, { width, height }: Header): Float64Array {
  const values = new Float64Array(width * height);
  let count = 0;
  let lines = 0;
  let ragged: string | undefined;
  for (let more = words.word !== ''; more; lines++) {
    const [line, first] = [words.line, count];
    for (; more && words.line === line; more = words.advance()) {
      const value = words.number();
      if (value === undefined) throw words.error(`expected a number, got ${words.shown}`);
      values[count++] = value;
    }
    if (count - first !== width)
      ragged ??= `line ${line} has ${count - first} values where ncols is ${width}`;
  }
  if (count !== values.length) {
    const cause = ragged ?? `there are ${lines} rows where nrows is ${height}`;
    throw new InputError(`${cause}: a ${width} x ${height} grid needs ${values.length} values, got ${count}`);
  }
  // Rows may be wrapped or run together. But with a line to each row, or to each column, a miscount is a slip.
  if (ragged !== undefined && lines > 1 && (lines === height || (lines === width && height > 1))) {
    throw new InputError(ragged);
  }
  return values;
}
