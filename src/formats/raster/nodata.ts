import { checkCost, InputError, show } from '../../base/checks.js';
import type { Cells, Frame, RasterReader, RasterWindow } from '../../geo/types.js';
import { checkWindow } from '../../geo/window.js';
import type { RasterOptions } from './types.js';

/** The names in `RasterOptions`. */
export const RASTER_OPTIONS: readonly string[] = ['band', 'crs', 'nodata', 'fill', 'prj', 'auxXml'];

/** How a band's stored values become costs. */
export interface Encoding {
  nodata?: number;
  /** Whether the values are floats, which may have been rounded otherwise than the nodata value. */
  rounded: boolean;
  scale?: number;
  offset?: number;
  /** Whether a mask or an alpha band says which cells are missing. */
  masked?: boolean;
  unit?: string;
}

/** What outputs hold where there is no value. No cost is negative, so none is mistaken for it. */
export const OUTPUT_NODATA = -9999;

/** GDAL's ARE_REAL_EQUAL: four units in the last place of a 32-bit float, whatever the float's own size. */
const FLOAT_TOLERANCE = 2 ** -21;

const DECIMAL = /^[+-]?(\d+[.,]?\d*|[.,]\d+)(e[+-]?\d+)?$/i;
const INFINITE = /^[+-]?(inf|infinity|1\.#inf0*)$/i;
const MISSING = /^([+-]?(nan(\(\w*\))?|1\.#(qnan|snan|ind)0*)|na|null|none|nodata|\*)$/i;

/** A number as C, R, Python or a European locale prints it: NaN for a word that means none. */
export function parseNumber(word: string): number | undefined {
  if (DECIMAL.test(word)) return Number(word.replace(',', '.'));
  if (INFINITE.test(word)) return word[0] === '-' ? -Infinity : Infinity;
  return MISSING.test(word) ? Number.NaN : undefined;
}

/** A band whose stored values come from `readStored`, in new memory each time. */
export function decodingReader(
  frame: Frame,
  readStored: (window: RasterWindow) => Cells['values'],
  encoding: Encoding,
  options: RasterOptions,
): RasterReader {
  const decode = decoderOf(encoding, options);
  const { width, height } = frame;
  const { masked, nodata, unit } = encoding;
  // Warping a file with some other undeclared nodata leaves both that and a margin of 0.
  const declared = masked || nodata !== undefined || options.nodata === 0 || options.nodata === 'none';
  const corners = [0, height - 1].flatMap((y) => [0, width - 1].map((x) => ({ x, y })));
  return {
    ...frame,
    ...(unit && { unit }),
    read: (window) => decode(readStored(checkWindow(frame, window))),
    findBlankCorners: () =>
      declared ? [] : corners.filter((corner) => readStored({ ...corner, width: 1, height: 1 })[0] === 0),
  };
}

/** A function that replaces nodata and NaN by the fill, and scales the rest, in place. */
function decoderOf(
  { nodata, rounded, scale = 1, offset = 0 }: Encoding,
  options: RasterOptions,
): (values: Cells['values']) => Cells {
  const fill = checkCost('fill', options.fill ?? Infinity);
  const given = options.nodata === 'none' ? undefined : options.nodata;
  if (given !== undefined && typeof given !== 'number') {
    throw new InputError(`nodata must be a number or "none", got ${show(given)}`);
  }
  const [low, high] = spanOf(nodata, rounded);
  const [givenLow, givenHigh] = spanOf(given, rounded);
  const scaled = scale !== 1 || offset !== 0;
  const highest = Math.max(high, givenHigh);
  return (values) => {
    let missing: Uint8Array | undefined;
    for (let index = 0; index < values.length; index++) {
      const value = values[index];
      if (value > highest && !scaled) continue;
      if (
        (value >= low && value <= high) ||
        (value >= givenLow && value <= givenHigh) ||
        Number.isNaN(value)
      ) {
        values[index] = fill;
        if (options.fill !== undefined) continue;
        missing ??= new Uint8Array(values.length);
        missing[index] = 1;
      } else if (scaled) values[index] = value * scale + offset;
    }
    return { values, ...(missing && { missing }) };
  };
}

/** The stored values that count as `nodata`. */
function spanOf(nodata: number | undefined, rounded: boolean): [number, number] {
  if (nodata === undefined) return [Infinity, -Infinity];
  // The largest float is a common choice, and is often printed to just six digits.
  const tolerance = Math.abs(nodata) > 1e38 ? 1e-5 : rounded ? FLOAT_TOLERANCE : 0;
  const ends = [nodata * (1 - tolerance), nodata * (1 + tolerance)];
  return [Math.min(...ends), Math.max(...ends)];
}

/** Whether 32-bit floats would hold the fill exactly. */
export function fillFitsFloat32({ fill = Infinity }: RasterOptions): boolean {
  return Math.fround(fill) === fill;
}

/** The band to read, from 0. */
export function chooseBand(count: number, band: number | undefined): number {
  if (band === undefined && count > 1) {
    throw new InputError([`the raster has ${count} bands: choose one, from 1, with `, { option: 'band' }]);
  }
  if (band === undefined || (Number.isInteger(band) && band >= 1 && band <= count)) return (band ?? 1) - 1;
  throw new InputError(`there is no band ${show(band)}: the raster has ${count}, counted from 1`);
}
