import { InputError } from '../base/checks.js';
import { checkOptions } from '../base/options.js';
import { checkAligned } from '../geo/alignment.js';
import { cellSizeOf, spansTheGlobe } from '../geo/cell-size.js';
import type { Frame, Lengths, Raster } from '../geo/types.js';
import { Grid } from '../grid/grid.js';
import type { CellSize, Layer, MoveOptions } from '../grid/types.js';
import { type Layers, scalesOf, surfaceOf } from './surface.js';
import type { HeightUnit, TimeUnit } from './units.js';
import { checkCosts, suspectHeight } from './values.js';

/** The options of `rasterGrid`. `moves` defaults to 8, `corners` to `'cut'`, and `wrap` to `'x'` round the globe. */
export interface RasterGridOptions extends Omit<MoveOptions, 'cellSize' | 'stagger' | 'elevation'> {
  /** Tolls on the same grid, which add up. Their nodata is no toll, unless they were read with a `fill`. */
  toll?: Raster | readonly Raster[] | undefined;
  /**
   * Heights on the same grid. They multiply the friction by the slope's factor over that of level ground.
   * Without them, a `slope` takes the raster itself for heights, at a friction of 1.
   */
  elevation?: Raster | undefined;
  /** Overrides the unit that the heights declare. Needed where they declare none and the map's is not the metre. */
  heightUnit?: HeightUnit | undefined;
  /** Of costs that are times, tolls included. Default `'s'`. */
  timeUnit?: TimeUnit | undefined;
  /** By default, cylindrical systems are measured on the ground, and others on the map while that is within 5%. */
  lengths?: Lengths | undefined;
}

const RASTER_GRID_OPTIONS = [
  'toll',
  'elevation',
  'slope',
  'heightUnit',
  'timeUnit',
  'lengths',
  'moves',
  'corners',
  'diagonal',
  'charge',
  'wrap',
  'links',
];

/**
 * A grid whose friction is the raster: a cost per map unit, or per metre for a raster in degrees.
 * With a table of speeds, or a `slope` alone, lengths are in metres and costs are times.
 *
 * @example
 * const raster = await readGeoTiff(bytes);
 * route(rasterGrid(raster), cellAt(raster, [500015, 4100015]), cellAt(raster, [503000, 4102000]));
 */
export function rasterGrid(raster: Raster, options: RasterGridOptions = {}): Grid {
  checkOptions('rasterGrid', options, RASTER_GRID_OPTIONS);
  const {
    toll = [],
    elevation,
    heightUnit,
    timeUnit,
    lengths,
    moves = 8,
    corners = 'cut',
    ...rules
  } = options;
  if (moves === 6)
    throw new InputError([
      "a raster's cells are not hexagons, so it cannot take ",
      { option: 'moves', value: 6 },
    ]);
  const { width, height } = raster;
  const mapSize = cellSizeOf(raster, lengths);
  const tolls = [toll].flat();
  const layers = layersOf(raster, options);
  const scales = scalesOf(layers, { slope: rules.slope, heightUnit, timeUnit });
  if (layers.friction !== undefined) checkCosts(layers.friction, 'friction');
  for (const each of tolls) checkTolls(each, raster);
  if (elevation !== undefined) checkAligned(elevation, raster, 'heights');
  const suspect = layers.heights && suspectHeight(layers.heights, scales.metresPerHeight);
  if (suspect) throw new InputError(suspect.wording);
  const cellSize = scaledSize(mapSize, scales.length);
  const wrap = rules.wrap ?? (spansTheGlobe(raster) ? 'x' : 'none');
  return new Grid({
    width,
    height,
    ...surfaceOf(layers, tolls, scales),
    cellSize,
    moves,
    corners,
    ...rules,
    wrap,
  });
}

/** Whether the map is the friction or the heights. */
export function layersOf(raster: Raster, { elevation, slope }: RasterGridOptions): Layers<Raster> {
  if (elevation !== undefined || slope === undefined) return { friction: raster, heights: elevation };
  if (raster.unit !== 's/m') return { heights: raster };
  throw new InputError([
    'with speeds, ',
    { option: 'slope' },
    ' needs its heights in ',
    { option: 'elevation' },
  ]);
}

/** Throws unless `toll` holds costs, on the grid of `frame`. */
export function checkTolls(toll: Raster, frame: Frame): void {
  checkAligned(toll, frame, 'tolls');
  checkCosts(toll, 'toll');
}

function scaledSize(size: CellSize, factor: number): CellSize {
  const scaled = (sides: Layer): Layer =>
    typeof sides === 'number' ? sides * factor : Array.from(sides, (side) => side * factor);
  return typeof size === 'number' ? size * factor : { x: scaled(size.x), y: scaled(size.y) };
}
