import { InputError } from '../base/checks.js';
import { converter } from './crs/convert.js';
import { cornersOf, tidy, toPixel } from './frame.js';
import type { Crs, Frame } from './types.js';

/** In cells: how far apart two rasters' corners may be, from rounding in their headers. */
const ALIGNED = 1e-3;

/** Throws, calling its values `what`, unless `layer` is on the grid of `frame`. */
export function checkAligned(layer: Frame, frame: Frame, what: string): void {
  const difference = differenceOf(layer, frame);
  if (difference !== null)
    throw new InputError(`the ${what} are on another grid than the map: ${difference}`);
}

function differenceOf(layer: Frame, map: Frame): string | null {
  const versus = (what: string, describe: (frame: Frame) => unknown): string =>
    `their ${what} is ${describe(layer)} and the map's is ${describe(map)}`;
  if (layer.crs !== null && map.crs !== null && !sameSystem(layer.crs, map.crs, map)) {
    return versus('coordinate system', ({ crs }) => crs?.name);
  }
  if (layer.width !== map.width || layer.height !== map.height) {
    return versus('size', ({ width, height }) => `${width} x ${height}`);
  }
  const found = cornersOf(layer).map((corner) => toPixel(map, corner));
  const wanted = cornersOf(map).map((corner) => toPixel(map, corner));
  const gaps = found.map(([x, y], corner) => [x - wanted[corner][0], y - wanted[corner][1]]);
  if (gaps.every((gap) => Math.hypot(...gap) <= ALIGNED)) return null;
  if (gaps.every(([x, y]) => Math.hypot(x - gaps[0][0], y - gaps[0][1]) <= ALIGNED)) {
    return versus('origin', ({ transform: t }) => [t[0], t[3]].map(tidy));
  }
  return versus('cell size', ({ transform: t }) =>
    t[2] === 0 && t[4] === 0 ? `${tidy(t[1])} x ${tidy(t[5])}` : `(${[t[1], t[2], t[4], t[5]].map(tidy)})`,
  );
}

/** One system has many spellings, so two are compared by where they put the raster. */
function sameSystem(first: Crs, second: Crs, frame: Frame): boolean {
  if (first.kind === 'plane' || second.kind === 'plane') return true;
  const convert = converter(first, second);
  if (convert === null) return first.name === second.name;
  return cornersOf(frame).every((corner) => {
    const [[x, y], [column, row]] = [toPixel(frame, convert(corner)), toPixel(frame, corner)];
    // A whole turn of longitude is no move.
    const turn = second.kind === 'degrees' ? 360 / Math.abs(frame.transform[1]) : Infinity;
    const across = Math.abs(x - column) % turn;
    return Math.hypot(Math.min(across, turn - across), y - row) < 0.5;
  });
}
