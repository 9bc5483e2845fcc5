import proj4 from 'proj4';
import { InputError } from '../../grid/checks.js';
import type { CellSize } from '../../grid/types.js';
import { ellipsoidOf } from './crs/projection.js';
import { centreOf, cornersOf, describeExtent, extentOf, tidy } from './frame.js';
import type { Crs, Frame } from './types.js';

const RADIANS = Math.PI / 180;

/** The true size of the cells: in map units, or in metres row by row for a raster in degrees. */
export function cellSizeOf(frame: Frame): CellSize {
  if (frame.crs?.kind === 'degrees') return metresByRow(frame, frame.crs);
  if (frame.crs === null && looksLikeDegrees(frame)) {
    throw new InputError(
      `the raster ${describeExtent(frame)}, which could be degrees: ` +
        'give `crs: "EPSG:4326"` if it is, or `crs: "none"` for plain map units',
    );
  }
  const [, a, b, , c, d] = frame.transform;
  const [x, y] = [Math.hypot(a, c), Math.hypot(b, d)];
  if (Math.abs(a * b + c * d) > 1e-9 * x * y) {
    throw new InputError('the raster is sheared, so its cells are not rectangles: resample it with gdalwarp');
  }
  return { x, y };
}

function looksLikeDegrees(frame: Frame): boolean {
  const { west, east, south, north } = extentOf(frame);
  const size = Math.hypot(frame.transform[1], frame.transform[4]);
  // Whole cells counted from 0,0 are a drawing's, and no survey has cells of more than 5 degrees.
  if (size > 5 || (size >= 1 && cornersOf(frame).some(([x, y]) => x === 0 && y === 0))) return false;
  return west >= -180 - size && east <= 360 + size && south >= -90 - size && north <= 90 + size;
}

function metresByRow(frame: Frame, crs: Crs): CellSize {
  const [, across, skewX, , skewY, down] = frame.transform;
  if (skewX !== 0 || skewY !== 0) {
    throw new InputError('the raster is in degrees and rotated: resample it with gdalwarp');
  }
  const { radius, eccentricitySquared } = ellipsoidOf(crs);
  const sizes = { x: new Float64Array(frame.height), y: new Float64Array(frame.height) };
  for (let y = 0; y < frame.height; y++) {
    const latitude = tidy(centreOf(frame, { x: 0, y })[1]);
    if (Math.abs(latitude) > 90) {
      throw new InputError(
        `the raster ${describeExtent(frame)}, but no latitude is beyond 90: give its true system with \`crs\``,
      );
    }
    // The ellipsoid's radii of curvature, along the prime vertical and along the meridian.
    const squash = 1 - eccentricitySquared * Math.sin(latitude * RADIANS) ** 2;
    const primeVertical = radius / Math.sqrt(squash);
    const meridian = (primeVertical * (1 - eccentricitySquared)) / squash;
    sizes.x[y] = primeVertical * Math.cos(latitude * RADIANS) * Math.abs(across) * RADIANS;
    sizes.y[y] = meridian * Math.abs(down) * RADIANS;
  }
  return sizes;
}

/** The metres in one unit of what `cellSizeOf` gives, or null if that is unknown. */
export function metresPerLength({ crs }: Frame): number | null {
  if (crs?.kind === 'degrees') return 1;
  if (crs?.definition === undefined) return null;
  return new proj4.Proj(crs.definition).to_meter ?? 1;
}
