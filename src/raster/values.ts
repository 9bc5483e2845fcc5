// Values that cannot be what a layer holds. Nearly always they are nodata that the file does not declare.
import { InputError, type Wording } from '../base/checks.js';
import { centreOf, tidy } from '../geo/frame.js';
import type { Raster } from '../geo/types.js';
import type { Point } from '../grid/types.js';

/** The largest 32-bit float is a usual mark of nodata, and nothing else comes near it. */
const HUGE = 1e38;

/** In metres: below any trench, and above the highest mountain of Mars. */
const [LOWEST, HIGHEST] = [-12_000, 25_000];

/** Marks of nodata that are not beyond those, or not in feet. */
const VOIDS = [-9999, -32767, -32768];

/** A blank margin ends in a cliff: one that is this high in metres, and this many times the next step. */
const [CLIFF_HEIGHT, CLIFF_RATIO] = [20, 10];

/** A value that should be nodata, and the message that says so. */
export interface Suspect {
  value: number;
  wording: Wording;
}

export function checkCosts(raster: Raster, layer: 'friction' | 'toll'): void {
  const { values, blankCorners } = raster;
  let index = 0;
  while (index < values.length && values[index] >= 0 && (values[index] < HUGE || values[index] === Infinity))
    index++;
  if (index < values.length) {
    const fault = values[index] > 0 ? 'is too large to be meant' : 'must be 0 or more';
    throw new InputError(strayAt(raster, index, layer, fault).wording);
  }
  if (layer === 'friction' && blankCorners !== undefined) {
    throw new InputError(margin(raster, 'a corner has a friction of 0, so ways would be free there').wording);
  }
}

/** Null if all the values can be heights. */
export function suspectHeight(heights: Raster, metresPerHeight: number): Suspect | null {
  const { values, blankCorners = [] } = heights;
  const [lowest, highest] = [LOWEST / metresPerHeight, HIGHEST / metresPerHeight];
  // In centimetres, the marks are heights like any other.
  const voids = metresPerHeight > 0.3 ? VOIDS : [];
  for (let index = 0; index < values.length; index++) {
    const value = values[index];
    if ((value > VOIDS[0] && value >= lowest && value <= highest) || !Number.isFinite(value)) continue;
    if (value < lowest || value > highest || voids.includes(value)) {
      return strayAt(heights, index, 'the height', 'cannot be meant');
    }
  }
  const blank = blankCorners.some((corner) => endsInCliff(heights, corner, CLIFF_HEIGHT / metresPerHeight));
  return blank ? margin(heights, 'a corner has heights of 0 that end in a cliff') : null;
}

/** Whether the first height that is not 0, from a corner towards the middle, is a jump. A coast is none. */
function endsInCliff({ values, width, height }: Raster, corner: Point, least: number): boolean {
  const steps = Math.max(width, height) - 1;
  const along = (from: number, size: number, step: number): number =>
    Math.abs(from - Math.round((step * (size - 1)) / steps));
  const heightAt = (step: number): number =>
    values[along(corner.y, height, step) * width + along(corner.x, width, step)];
  let step = 1;
  while (step < steps && heightAt(step) === 0) step++;
  if (step >= steps) return false;
  const jump = Math.abs(heightAt(step));
  return jump >= least && jump > CLIFF_RATIO * Math.abs(heightAt(step + 1) - heightAt(step));
}

function margin({ missing }: Raster, sign: string): Suspect {
  const wording = [
    `no nodata is declared, and ${sign}: if that is a blank margin, as gdalwarp leaves, give `,
    { option: 'nodata', value: 0 },
    '; if the zeros are meant, give ',
    { option: 'nodata', value: 'none' },
    missing === undefined
      ? ''
      : '; to keep another value as nodata too, declare it with gdal_edit.py -a_nodata',
  ];
  return { value: 0, wording };
}

function strayAt(raster: Raster, index: number, what: string, fault: string): Suspect {
  const { values, width } = raster;
  const cell = { x: index % width, y: Math.floor(index / width) };
  const value = values instanceof Float32Array ? shortestFloat32(values[index]) : values[index];
  const wording = [
    `${what} at cell ${cell.x},${cell.y} (map position ${centreOf(raster, cell).map(tidy)}) ` +
      `${fault}, got ${value}; if that means no data, read it with `,
    { option: 'nodata', value },
  ];
  return { value, wording };
}

/** The number with the fewest digits that rounds to the same 32-bit float. */
function shortestFloat32(value: number): number {
  for (let digits = 1; digits < 9; digits++) {
    const short = Number(value.toPrecision(digits));
    if (Math.fround(short) === value) return short;
  }
  return value;
}
