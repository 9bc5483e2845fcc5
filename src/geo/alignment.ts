import type { Point } from '../grid/types.js';
import { converter } from './crs/convert.js';
import { cornersOf, toPixel } from './frame.js';
import type { Crs, Frame } from './types.js';

/** In cells: how far apart two rasters' corners may be, from rounding in their headers. */
const ALIGNED = 1e-3;

/** The column and row in `frame` of the first cell of `layer`, if their cells coincide. It may be off `frame`. */
export function offsetIn(frame: Frame, layer: Frame): Point | null {
  const found = cornersOf(layer).map((corner) => toPixel(frame, corner));
  const [x, y] = found[0].map(Math.round);
  const wanted = [y, y + layer.height].flatMap((row) => [x, x + layer.width].map((column) => [column, row]));
  const fits = found.every(
    ([column, row], corner) => Math.hypot(column - wanted[corner][0], row - wanted[corner][1]) <= ALIGNED,
  );
  return fits && (layer.crs === null || frame.crs === null || sameSystem(layer.crs, frame.crs, frame))
    ? { x, y }
    : null;
}

/** Whether two rasters have the same cells. */
export function isAligned(frame: Frame, layer: Frame): boolean {
  const offset = layer.width === frame.width && layer.height === frame.height ? offsetIn(frame, layer) : null;
  return offset?.x === 0 && offset.y === 0;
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
