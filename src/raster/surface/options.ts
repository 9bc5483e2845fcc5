import { InputError, type Setting, type Wording } from '../../base/checks.js';
import { checkOptions } from '../../base/options.js';
import type { Lengths } from '../../geo/types.js';
import type { MoveOptions } from '../../grid/types.js';
import type { FeatureLayer, OnNote, RasterLayer } from '../layers/layer.js';
import type { ClassTable } from '../recode.js';
import type { HeightUnit, TimeUnit } from '../units.js';

type OneOrMore<T> = T | readonly T[];

/** The rules of a grid that a raster leaves open. */
export type RasterRules = Pick<
  MoveOptions,
  'moves' | 'corners' | 'diagonal' | 'charge' | 'wrap' | 'slope' | 'maxGrade' | 'links'
>;

/**
 * The options of `rasterGrid` and `costSurface`. `moves` defaults to 8, `corners` to `'cut'`, and `wrap` to `'x'` round
 * the globe. A raster may be on any grid. The layers apply in the order in which they stand here.
 */
export interface RasterGridOptions extends RasterRules {
  /** The friction of the map's nodata, which by default is solid. */
  fill?: number | undefined;
  /**
   * What replaces the map's value: features by their `field`, or a raster where it has a value. Where several meet, the
   * least friction holds. A line opens a barrier only where it really crosses it.
   */
  overlay?: OneOrMore<FeatureLayer | RasterLayer> | undefined;
  /** The friction of each value of the map and the overlays. */
  classes?: ClassTable | undefined;
  /** Features that are solid. */
  barrier?: OneOrMore<FeatureLayer> | undefined;
  /** Widens every barrier by this length. */
  buffer?: number | undefined;
  /**
   * Tolls, which add up: rasters for each cell entered, and features for each crossing. A raster's nodata is no toll,
   * unless it was read with a `fill`.
   */
  toll?: OneOrMore<FeatureLayer | RasterLayer> | undefined;
  /**
   * Heights, which multiply the friction by the slope's factor over that of level ground. Where they have no value, the
   * map is solid. Without them, a `slope` takes the map itself for heights, at a friction of 1.
   */
  elevation?: RasterLayer | undefined;
  /** Overrides the unit that the heights declare. Needed where they declare none and their system's is not the metre. */
  heightUnit?: HeightUnit | undefined;
  /** Of costs that are times, tolls included. Default `'s'`. */
  timeUnit?: TimeUnit | undefined;
  /** By default, cylindrical systems are measured on the ground, and others on the map while that is near enough. */
  lengths?: Lengths | undefined;
  /** Told, a line at a time, what was resampled, left out or not covered. */
  onNote?: OnNote | undefined;
}

const NAMES: readonly (keyof RasterGridOptions)[] = [
  'fill',
  'overlay',
  'classes',
  'barrier',
  'buffer',
  'toll',
  'elevation',
  'slope',
  'maxGrade',
  'heightUnit',
  'timeUnit',
  'lengths',
  'moves',
  'corners',
  'diagonal',
  'charge',
  'wrap',
  'links',
  'onNote',
];

export function listOf<T>(given: OneOrMore<T> | undefined): T[] {
  return given === undefined ? [] : ([given].flat() as T[]);
}

export function hasFeatures(layer: FeatureLayer | RasterLayer): layer is FeatureLayer {
  return typeof layer === 'object' && layer !== null && 'features' in layer && !('type' in layer);
}

/** Whether the map is the heights, and not the friction. */
export function mapIsHeights({ slope, elevation }: RasterGridOptions): boolean {
  return slope !== undefined && elevation === undefined;
}

/** Throws for options that have no meaning together. `owner` is the function that was given them. */
export function checkSurfaceOptions(owner: string, options: RasterGridOptions): void {
  checkOptions(owner, options, NAMES);
  const refuse = (when: boolean, wording: Wording): void => {
    if (when) throw new InputError(wording);
  };
  const [slope, elevation]: Setting[] = [{ option: 'slope' }, { option: 'elevation' }];
  refuse(options.moves === 6, [
    "a raster's cells are not hexagons, so it cannot take ",
    { option: 'moves', value: 6 },
  ]);
  for (const option of ['heightUnit', 'maxGrade'] as const) {
    const lacksHeights = options.slope === undefined && options.elevation === undefined;
    refuse(options[option] !== undefined && lacksHeights, [
      { option },
      ' needs a ',
      slope,
      ' or an ',
      elevation,
    ]);
  }
  const barriers = listOf(options.barrier);
  refuse(options.buffer !== undefined && barriers.length === 0, [
    { option: 'buffer' },
    ' needs a ',
    { option: 'barrier' },
  ]);
  refuse(!barriers.every(hasFeatures), ['each ', { option: 'barrier' }, ' must be { features: geoJson }']);
  if (!mapIsHeights(options)) return;
  refuse(options.fill !== undefined, [
    { option: 'fill' },
    ' does not apply to heights, whose nodata is solid',
  ]);
  for (const option of ['classes', 'overlay'] as const)
    refuse(listOf<unknown>(options[option]).length > 0, [
      'with ',
      { option },
      ', ',
      slope,
      ' needs its heights in ',
      elevation,
    ]);
}
