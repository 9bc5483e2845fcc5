// Values that cannot be what a layer holds. Nearly always they are nodata that the file does not declare. They are
// looked for in each file as it is read, since resampling would blend them into values that look real.
import { InputError } from '../../base/checks.js';
import { centreOf, tidy } from '../../geo/frame.js';
import type { Cells, Frame, RasterReader, RasterWindow } from '../../geo/types.js';
import { hasBlankMargin } from './margin.js';

/** The largest 32-bit float is a usual mark of nodata, and nothing else comes near it. */
const HUGE = 1e38;

/** In metres: below any trench, and above the highest mountain of Mars. */
const [LOWEST, HIGHEST] = [-12_000, 25_000];

/** Marks of nodata that are not beyond those, or not in feet. */
const VOIDS = [-9999, -32767, -32768];

/** The reader, which now throws for a value that is no cost or count. */
export function checkedCosts(reader: RasterReader, layer: 'friction' | 'toll' | 'population'): RasterReader {
  const checkCorners = once(() => {
    if (layer === 'friction' && reader.findBlankCorners().length > 0)
      throw margin('a corner has a friction of 0, so ways would be free there');
  });
  const read = (window: RasterWindow): Cells => {
    const cells = reader.read(window);
    const { values } = cells;
    const index = firstNoCost(values, HUGE);
    if (index < values.length) {
      const fault = values[index] > 0 ? 'is too large to be meant' : 'must be 0 or more';
      throw strayAt(reader, window, values, index, layer, fault);
    }
    checkCorners();
    return cells;
  };
  return { ...reader, read };
}

/** The index of the first value that is below 0, or finite and `huge` or more, or else the length. */
function firstNoCost(values: Cells['values'], huge: number): number {
  const { length } = values;
  for (let index = 0; index < length; index++) {
    const value = values[index];
    if (!(value >= 0 && value < huge) && value !== Infinity) return index;
  }
  return length;
}

/** The reader, which now throws for a value that is no height. */
export function checkedHeights(reader: RasterReader, metresPerHeight: number): RasterReader {
  const surelySound = Math.max(VOIDS[0], LOWEST / metresPerHeight);
  const highest = HIGHEST / metresPerHeight;
  const checkMargin = once(() => {
    if (hasBlankMargin(reader, metresPerHeight))
      throw margin('a corner has heights of 0 that end in a cliff');
  });
  const read = (window: RasterWindow): Cells => {
    const cells = reader.read(window);
    const { values } = cells;
    if (values.includes(0)) checkMargin();
    const next = (from: number): number => firstOutside(values, from, surelySound, highest);
    for (let index = next(0); index < values.length; index = next(index + 1)) {
      if (!canBeHeight(values[index], metresPerHeight))
        throw strayAt(reader, window, values, index, 'the height', 'cannot be meant');
    }
    return cells;
  };
  return { ...reader, read };
}

/** The index of the first finite value from `from` on that is not above `low` and up to `high`, or else the length. */
function firstOutside(values: Cells['values'], from: number, low: number, high: number): number {
  for (let index = from; index < values.length; index++) {
    const value = values[index];
    if ((value <= low || value > high) && Number.isFinite(value)) return index;
  }
  return values.length;
}

export function canBeHeight(value: number, metresPerHeight: number): boolean {
  // In centimetres, the marks are heights like any other.
  if (metresPerHeight > 0.3 && VOIDS.includes(value)) return false;
  return value >= LOWEST / metresPerHeight && value <= HIGHEST / metresPerHeight;
}

/** A check that is made until it has passed. */
function once(check: () => void): () => void {
  let passed = false;
  return () => {
    if (!passed) check();
    passed = true;
  };
}

function margin(sign: string): InputError {
  return new InputError([
    `no nodata is declared, and ${sign}: if that is a blank margin, as gdalwarp leaves, give `,
    { option: 'nodata', value: 0 },
    '; if the zeros are meant, give ',
    { option: 'nodata', value: 'none' },
    '; to keep another value as nodata too, declare it with gdal_edit.py -a_nodata',
  ]);
}

function strayAt(
  frame: Frame,
  window: RasterWindow,
  values: Cells['values'],
  index: number,
  what: string,
  fault: string,
): InputError {
  const cell = { x: window.x + (index % window.width), y: window.y + Math.floor(index / window.width) };
  const value = values instanceof Float32Array ? shortestFloat32(values[index]) : values[index];
  return new InputError([
    `${what} at cell ${cell.x},${cell.y} (map position ${centreOf(frame, cell).map(tidy)}) ` +
      `${fault}, got ${value}; if that means no data, read it with `,
    { option: 'nodata', value },
  ]);
}

/** The number with the fewest digits that rounds to the same 32-bit float. */
function shortestFloat32(value: number): number {
  for (let digits = 1; digits < 9; digits++) {
    const short = Number(value.toPrecision(digits));
    if (Math.fround(short) === value) return short;
  }
  return value;
}
