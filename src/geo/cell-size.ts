import { checkChoice, InputError } from '../base/checks.js';
import type { CellSize } from '../grid/types.js';
import { ellipsoidOf, metresPerUnitOf, projectorOf } from './crs/projection.js';
import { termsOf } from './crs/terms.js';
import { centreOf, cornersOf, describeExtent, extentOf, tidy } from './frame.js';
import { errorOf, type Survey, samplesOf, surveyOf } from './ground.js';
import type { Crs, Frame, Lengths } from './types.js';

const RADIANS = Math.PI / 180;

/** Projections whose scale depends on the latitude alone. */
const CYLINDRICAL = ['merc', 'eqc', 'cea', 'mill'];

/** How far from the ground map units may be, and still be kept. */
const MAP_TOLERANCE = 0.05;

/** How far from the ground a size for each row may be, and still be called ground. */
const ROW_TOLERANCE = 0.005;

type Size = { x: number; y: number };
type RowSizes = { x: Float64Array; y: Float64Array };

/**
 * The true size of the cells: in the system's own unit, or in metres for a raster in degrees. A speed is over the
 * ground, so where `onTheGround` the map's units are kept only if a size for each row would be no truer.
 */
export function cellSizeOf(frame: Frame, lengths?: Lengths, onTheGround = false): CellSize {
  if (lengths !== undefined) checkChoice('lengths', lengths, ['ground', 'map']);
  const { crs } = frame;
  if (crs?.kind === 'degrees') {
    if (lengths !== 'map') return metresByRow(frame, crs);
    throw new InputError([
      { option: 'lengths', value: 'map' },
      ' is for a projected raster; to count in degrees, give ',
      { option: 'crs', value: 'none' },
    ]);
  }
  const size = mapSizeOf(frame);
  if (lengths === 'map') return size;
  if (crs?.kind === 'projected') return projectedSizeOf(frame, crs, size, lengths, onTheGround);
  if (lengths === undefined) return size;
  throw new InputError([
    { option: 'lengths', value: 'ground' },
    " needs the raster's coordinate system: give it with ",
    { option: 'crs' },
  ]);
}

/** The metres in one unit of what `cellSizeOf` gives, whatever its `lengths`. Null if that is not known. */
export function metresPerLength({ crs }: Frame): number | null {
  if (crs?.kind === 'degrees') return 1;
  if (crs?.definition === undefined) return null;
  return metresPerUnitOf(crs);
}

/** Whether the columns cover 360 degrees, so that the first and the last are neighbours. */
export function spansTheGlobe(frame: Frame): boolean {
  const degrees = degreesPerColumn(frame);
  // Headers round the cell size, and each column adds to the error.
  return Math.abs(frame.width * degrees - 360) < Math.min(0.01, degrees / 4);
}

/** How many columns go round the globe. NaN unless every column is a meridian. */
export function columnsPerTurn(frame: Frame): number {
  return 360 / degreesPerColumn(frame);
}

/** NaN unless every column is a meridian. */
function degreesPerColumn(frame: Frame): number {
  const { crs, transform } = frame;
  if (crs === null || !isUpright(frame)) return Number.NaN;
  if (crs.kind === 'degrees') return Math.abs(transform[1]);
  const forward = isCylindrical(crs) ? projectorOf(crs)?.forward : undefined;
  if (forward === undefined) return Number.NaN;
  // The map's edge can lie between only one of the two pairs.
  const [west, middle, east] = [-1, 0, 1].map((longitude) => forward([longitude, 0])[0]);
  return Math.abs(transform[1]) / Math.min(Math.abs(middle - west), Math.abs(east - middle));
}

function isUpright({ transform }: Frame): boolean {
  return transform[2] === 0 && transform[4] === 0;
}

function isCylindrical({ definition = '' }: Crs): boolean {
  return CYLINDRICAL.includes(String(termsOf(definition).proj));
}

function mapSizeOf(frame: Frame): Size {
  if (frame.crs === null && looksLikeDegrees(frame)) {
    throw new InputError([
      `the raster ${describeExtent(frame)}, which could be degrees: give `,
      { option: 'crs', value: 'EPSG:4326' },
      ' if it is, or ',
      { option: 'crs', value: 'none' },
      ' for plain map units',
    ]);
  }
  const [, a, b, , c, d] = frame.transform;
  const [x, y] = [Math.hypot(a, c), Math.hypot(b, d)];
  if (Math.abs(a * b + c * d) > 1e-9 * x * y) {
    throw new InputError('the raster is sheared, so its cells are not rectangles: resample it with gdalwarp');
  }
  return { x, y };
}

function projectedSizeOf(
  frame: Frame,
  crs: Crs,
  size: Size,
  lengths: 'ground' | undefined,
  onTheGround: boolean,
): CellSize {
  const refusal = (fault: string): InputError =>
    new InputError([
      `${fault}: reproject the raster with gdalwarp -t_srs EPSG:4326, or keep map units with `,
      { option: 'lengths', value: 'map' },
    ]);
  const survey = surveyOf(frame, crs);
  if (survey === null) {
    // A system of which we know nothing is like none. EPSG's that we cannot compute are small national grids.
    if (lengths === undefined && (crs.definition === undefined || crs.epsg !== undefined)) return size;
    throw refusal(`we cannot measure lengths on the ground in ${crs.name}`);
  }
  const unit = metresPerUnitOf(crs);
  const offTheGlobe = (): InputError =>
    refusal(`the raster ${describeExtent(frame)}, which is off the globe`);
  if (isCylindrical(crs) && isUpright(frame)) {
    const rows = groundByRow(frame, survey, unit);
    if (rows.x.every(Number.isFinite) && rows.y.every((side) => side > 0)) return rows;
    throw offTheGlobe();
  }
  const samples = samplesOf(frame, crs)
    .map(([column, row]) => ({ row, ground: survey(column, row) }))
    .filter(({ ground }) => Number.isFinite(ground.skew));
  if (samples.length === 0) throw offTheGlobe();
  const worst = (sizeAt: (row: number) => Size): number =>
    Math.max(
      ...samples.map(({ row, ground }) => errorOf(ground, unit * sizeAt(row).x, unit * sizeAt(row).y)),
    );
  const error = worst(() => size);
  if (lengths === undefined && error <= (onTheGround ? ROW_TOLERANCE : MAP_TOLERANCE)) return size;
  const rows = groundByRow(frame, survey, unit);
  const rowError = worst((row) => ({ x: rows.x[row], y: rows.y[row] }));
  if (rowError <= ROW_TOLERANCE) return rows;
  if (lengths === undefined && error <= MAP_TOLERANCE) return rowError < error ? rows : size;
  const percent = Number((100 * error).toPrecision(error < 1 ? 2 : 3));
  throw refusal(`lengths in ${crs.name} are up to ${percent}% from those on the ground`);
}

/** Each row is measured at its middle. `unit` is in metres. */
function groundByRow({ width, height }: Frame, survey: Survey, unit: number): RowSizes {
  const sizes = { x: new Float64Array(height), y: new Float64Array(height) };
  for (let row = 0; row < height; row++) {
    const { x, y } = survey((width - 1) / 2, row);
    sizes.x[row] = x / unit;
    sizes.y[row] = y / unit;
  }
  return sizes;
}

function looksLikeDegrees(frame: Frame): boolean {
  const { west, east, south, north } = extentOf(frame);
  const size = Math.hypot(frame.transform[1], frame.transform[4]);
  // Whole cells counted from 0,0 are a drawing's, and no survey has cells of more than 5 degrees.
  if (size > 5 || (size >= 1 && cornersOf(frame).some(([x, y]) => x === 0 && y === 0))) return false;
  return west >= -180 - size && east <= 360 + size && south >= -90 - size && north <= 90 + size;
}

function metresByRow(frame: Frame, crs: Crs): CellSize {
  const [, across, , , , down] = frame.transform;
  if (!isUpright(frame)) {
    throw new InputError('the raster is in degrees and rotated: resample it with gdalwarp');
  }
  const { radius, eccentricitySquared } = ellipsoidOf(crs);
  const sizes = { x: new Float64Array(frame.height), y: new Float64Array(frame.height) };
  for (let y = 0; y < frame.height; y++) {
    const latitude = tidy(centreOf(frame, { x: 0, y })[1]);
    if (Math.abs(latitude) > 90) {
      throw new InputError([
        `the raster ${describeExtent(frame)}, but no latitude is beyond 90: give its true system with `,
        { option: 'crs' },
      ]);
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
