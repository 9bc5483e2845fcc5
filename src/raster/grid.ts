import { InputError } from '../base/checks.js';
import { checkOptions } from '../base/options.js';
import { cellSizeOf, metresPerLength, spansTheGlobe } from '../geo/cell-size.js';
import { converter } from '../geo/crs/convert.js';
import { centreOf, cornersOf, tidy, toPixel } from '../geo/frame.js';
import type { Crs, Frame, Lengths, Raster } from '../geo/types.js';
import { Grid } from '../grid/grid.js';
import type { MoveOptions } from '../grid/types.js';
import { type HeightUnit, reliefOf } from './relief.js';

/** The options of `rasterGrid`. `moves` defaults to 8, `corners` to `'cut'`, and `wrap` to `'x'` round the globe. */
export interface RasterGridOptions extends Omit<MoveOptions, 'cellSize' | 'stagger' | 'elevation'> {
  /** Tolls on the same grid. Its nodata is no toll, unless it was read with a `fill`. */
  toll?: Raster;
  /** Heights on the same grid. Without them, a `slope` takes the raster itself for heights, at a friction of 1. */
  elevation?: Raster;
  /** Needed where the map's unit is not the metre. */
  heightUnit?: HeightUnit;
  /** By default, cylindrical systems are measured on the ground, and others on the map while that is within 5%. */
  lengths?: Lengths;
}

const RASTER_GRID_OPTIONS = [
  'toll',
  'elevation',
  'slope',
  'heightUnit',
  'lengths',
  'moves',
  'corners',
  'diagonal',
  'charge',
  'wrap',
  'links',
];

/** In cells: how far apart two rasters' corners may be, from rounding in their headers. */
const ALIGNED = 1e-3;

/**
 * A grid whose friction is the raster: a cost per map unit, or per metre for a raster in degrees.
 * With a `slope` or an `elevation`, lengths are in metres and a named slope gives seconds.
 *
 * @example
 * const raster = await readGeoTiff(bytes);
 * route(rasterGrid(raster), cellAt(raster, [500015, 4100015]), cellAt(raster, [503000, 4102000]));
 */
export function rasterGrid(raster: Raster, options: RasterGridOptions = {}): Grid {
  checkOptions('rasterGrid', options, RASTER_GRID_OPTIONS);
  const { toll, elevation, heightUnit, lengths, moves = 8, corners = 'cut', ...rules } = options;
  if (moves === 6)
    throw new InputError([
      "a raster's cells are not hexagons, so it cannot take ",
      { option: 'moves', value: 6 },
    ]);
  const { width, height } = raster;
  const cellSize = cellSizeOf(raster, lengths);
  const wrap = rules.wrap ?? (spansTheGlobe(raster) ? 'x' : 'none');
  const heights = elevation ?? (rules.slope === undefined ? undefined : raster);
  const friction = heights === raster ? 1 : raster.values;
  if (heights !== raster) checkValues(raster, 'friction');
  if (toll !== undefined) checkTolls(toll, raster);
  if (elevation !== undefined) checkAligned(elevation, raster, 'heights');
  if (heights === undefined && heightUnit !== undefined)
    throw new InputError([
      { option: 'heightUnit' },
      ' needs a ',
      { option: 'slope' },
      ' or an ',
      { option: 'elevation' },
    ]);
  const layers = heights
    ? reliefOf(heights, friction, cellSize, metresPerLength(raster), heightUnit)
    : { friction, cellSize };
  return new Grid({ width, height, toll: toll && tollsOf(toll), ...layers, moves, corners, ...rules, wrap });
}

/** Rasterised rivers and parcels have nodata for a background. */
function tollsOf({ values, missing }: Raster): Raster['values'] {
  return missing === undefined
    ? values
    : values.map((toll, cell) => (missing[cell] && toll === Infinity ? 0 : toll));
}

/** Throws unless `toll` holds costs, on the grid of `frame`. */
export function checkTolls(toll: Raster, frame: Frame): void {
  checkAligned(toll, frame, 'tolls');
  checkValues(toll, 'toll');
}

/** Throws, calling its values `what`, unless `layer` is on the grid of `frame`. */
export function checkAligned(layer: Frame, frame: Frame, what: string): void {
  const difference = differenceOf(layer, frame);
  if (difference !== null)
    throw new InputError(`the ${what} are on another grid than the map: ${difference}`);
}

function checkValues(raster: Raster, layer: string): void {
  const { values, width } = raster;
  let index = 0;
  while (index < values.length && values[index] >= 0) index++;
  if (index === values.length) return;
  const cell = { x: index % width, y: Math.floor(index / width) };
  const value = values instanceof Float32Array ? shortestFloat32(values[index]) : values[index];
  throw new InputError([
    `${layer} at cell ${cell.x},${cell.y} (map position ${centreOf(raster, cell).map(tidy)}) ` +
      `must be 0 or more, got ${value}; if that means no data, read it with `,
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

function differenceOf(toll: Frame, map: Frame): string | null {
  const versus = (what: string, describe: (frame: Frame) => unknown): string =>
    `their ${what} is ${describe(toll)} and the map's is ${describe(map)}`;
  if (toll.crs !== null && map.crs !== null && !sameSystem(toll.crs, map.crs, map)) {
    return versus('coordinate system', ({ crs }) => crs?.name);
  }
  if (toll.width !== map.width || toll.height !== map.height) {
    return versus('size', ({ width, height }) => `${width} x ${height}`);
  }
  const found = cornersOf(toll).map((corner) => toPixel(map, corner));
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
