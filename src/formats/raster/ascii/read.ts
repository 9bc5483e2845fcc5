import { checkSize, InputError } from '../../../base/checks.js';
import { checkOptions } from '../../../base/options.js';
import { chooseCrs } from '../../../geo/crs/parse.js';
import { checkTransform } from '../../../geo/frame.js';
import type { Raster, RasterReader, RasterWindow } from '../../../geo/types.js';
import { cropped, readWhole } from '../../../geo/window.js';
import { parseAuxXml } from '../aux-xml.js';
import { readerOf } from '../bytes.js';
import { chooseBand, decodingReader, RASTER_OPTIONS } from '../nodata.js';
import { readRowsInPlace } from '../rows-in-place.js';
import { declareBlocks, type Store, storeFor } from '../store.js';
import type { ByteReader, Bytes, RasterOptions } from '../types.js';
import { type Header, readHeader } from './header.js';
import { Words } from './words.js';

const BATCH_VALUES = 2 ** 15;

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
  const file = readerOf(typeof data === 'string' ? new TextEncoder().encode(data) : data);
  const header = readHeader(new Words(file));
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
  // A value takes two bytes or more, so a header that claims too many does not ask for their room.
  const cells = Math.min(width * height, Math.ceil(file.size / 2));
  const tableIn = declareBlocks(file, 'values', 1, 8 * cells);
  let held: Float64Array | undefined;
  const readStored = (window: RasterWindow): Float64Array => {
    const store = storeFor(file);
    if (store === undefined) {
      held ??= parseWhole(file, header);
      return cropped(held, frame, window);
    }
    held = undefined;
    const address = store.entryOf(tableIn(store), 0, () => parseInto(store, file, cells));
    return windowAt(store, address, width, window);
  };
  return decodingReader(frame, readStored, encoding, options);
}

function parseWhole(file: ByteReader, { width, height }: Header): Float64Array {
  checkSize(width, height);
  const values = new Float64Array(width * height);
  parseValues(file, (batch, first) => values.set(batch, first));
  return values;
}

/** Returns the address of the values. */
function parseInto(store: Store, file: ByteReader, cells: number): number {
  const address = store.allocate(8 * cells);
  parseValues(file, (batch, first) =>
    store.write(address + 8 * first, new Uint8Array(batch.buffer, 0, batch.byteLength)),
  );
  return address;
}

function windowAt(store: Store, address: number, perRow: number, window: RasterWindow): Float64Array {
  const { width, height } = window;
  const values = new Float64Array(width * height);
  const read: Store['read'] = (position, into) => store.read(position, into);
  readRowsInPlace(read, address, { bits: 64, perRow }, window, (bytes, top, rows, length, skipped) => {
    for (let row = 0; row < rows; row++)
      values.set(new Float64Array(bytes.buffer, 8 * (row * length + skipped), width), (top + row) * width);
  });
  return values;
}

/** Gives `take` the values in batches, each with the index of its first. It gets no more than the header allows. */
function parseValues(file: ByteReader, take: (batch: Float64Array, first: number) => void): void {
  const words = new Words(file);
  const { width, height } = readHeader(words);
  const cells = width * height;
  const batch = new Float64Array(Math.min(cells, BATCH_VALUES));
  let filled = 0;
  let count = 0;
  let lines = 0;
  let ragged: string | undefined;
  for (let more = words.word !== ''; more; lines++) {
    const [line, first] = [words.line, count];
    for (; more && words.line === line; more = words.advance()) {
      const value = words.number();
      if (value === undefined) throw words.error(`expected a number, got ${words.shown}`);
      if (++count > cells) continue;
      batch[filled++] = value;
      if (filled < batch.length && count < cells) continue;
      take(batch.subarray(0, filled), count - filled);
      filled = 0;
    }
    if (count - first !== width)
      ragged ??= `line ${line} has ${count - first} values where ncols is ${width}`;
  }
  if (count !== cells) {
    const cause = ragged ?? `there are ${lines} rows where nrows is ${height}`;
    throw new InputError(`${cause}: a ${width} x ${height} grid needs ${cells} values, got ${count}`);
  }
  // Rows may be wrapped or run together. But with a line to each row, or to each column, a miscount is a slip.
  if (ragged !== undefined && lines > 1 && (lines === height || (lines === width && height > 1))) {
    throw new InputError(ragged);
  }
}
