// How long a raster's cells are on the ellipsoid. Tissot's indicatrix gives the worst error in any direction.
import { type Convert, ellipsoidOf, projectorOf, type Spheroid } from './crs/projection.js';
import { centreOf } from './frame.js';
import type { Crs, Frame, Position } from './types.js';

/** A cell on the ground, in metres. */
export interface Footprint {
  x: number;
  y: number;
  /** The cosine of the angle between its sides. */
  skew: number;
}

/** The footprint of the cell in a column and row. */
export type Survey = (column: number, row: number) => Footprint;

const RADIANS = Math.PI / 180;

/** In map units: long against the rounding in a projection's inverse, and short against the earth. */
const BASELINE = 100;

/** How many places along each side of a raster are measured. */
const SAMPLES = 17;

/** Null if we cannot compute the projection. */
export function surveyOf(frame: Frame, crs: Crs): Survey | null {
  const inverse = projectorOf(crs)?.inverse;
  if (inverse === undefined) return null;
  const ellipsoid = ellipsoidOf(crs);
  const [, a, b, , c, d] = frame.transform;
  const sideAt = ([x, y]: Position, east: number, north: number): number[] => {
    const share = BASELINE / Math.hypot(east, north);
    const [from, to] = [-share / 2, share / 2].map((step) =>
      geocentric(inverse([x + step * east, y + step * north]), ellipsoid),
    );
    return to.map((value, axis) => (value - from[axis]) / share);
  };
  return (column, row) => {
    const centre = centreOf(frame, { x: column, y: row });
    const [across, down] = [sideAt(centre, a, c), sideAt(centre, b, d)];
    const [x, y] = [Math.hypot(...across), Math.hypot(...down)];
    return { x, y, skew: across.reduce((sum, value, axis) => sum + value * down[axis], 0) / (x * y) };
  };
}

function geocentric([longitude, latitude]: Position, { radius, eccentricitySquared }: Spheroid): number[] {
  const [sine, cosine] = [Math.sin(latitude * RADIANS), Math.cos(latitude * RADIANS)];
  const primeVertical = radius / Math.sqrt(1 - eccentricitySquared * sine ** 2);
  return [
    primeVertical * cosine * Math.cos(longitude * RADIANS),
    primeVertical * cosine * Math.sin(longitude * RADIANS),
    primeVertical * (1 - eccentricitySquared) * sine,
  ];
}

/** Columns and rows spread over the raster, less those that lie off the globe, as a world map's corners do. */
export function samplesOf(frame: Frame, crs: Crs): Position[] {
  const projector = projectorOf(crs);
  if (projector === null) return [];
  const there: Convert = (position) => projector.forward(projector.inverse(position));
  const spread = (cells: number): number[] => [
    ...new Set(
      Array.from({ length: SAMPLES }, (_, step) => Math.round((step * (cells - 1)) / (SAMPLES - 1))),
    ),
  ];
  const lattice = spread(frame.height).flatMap((row) => spread(frame.width).map((x): Position => [x, row]));
  return lattice.filter(([column, row]) => {
    const centre = centreOf(frame, { x: column, y: row });
    const [x, y] = there(centre);
    return Math.hypot(x - centre[0], y - centre[1]) < 10 * BASELINE;
  });
}

/** The most by which a length is wrong, as a share of the true one, if a cell is taken for a rectangle `x` by `y`. */
export function errorOf(ground: Footprint, x: number, y: number): number {
  const [h, k] = [ground.x / x, ground.y / y];
  const area = h * k * Math.sqrt(Math.max(0, 1 - ground.skew ** 2));
  const sum = Math.sqrt(h * h + k * k + 2 * area);
  const difference = Math.sqrt(Math.max(0, h * h + k * k - 2 * area));
  const semiAxes = [(sum + difference) / 2, (sum - difference) / 2];
  return Math.max(...semiAxes.map((stretch) => Math.abs(1 / stretch - 1)));
}
