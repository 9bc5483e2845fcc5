import { InputError, show } from '../base/checks.js';
import { checkOptions } from '../base/options.js';
import { attributeOf, type Feature, type FeatureOptions } from '../formats/geojson/features.js';
import { rasterise } from '../geo/rasterise.js';
import type { Frame } from '../geo/types.js';
import type { Grid } from '../grid/grid.js';
import { forEachCell } from '../grid/region.js';
import { offTheRaster, vectorLayerOf } from './vector-layer.js';

/** The options of `addObstacles`. */
export interface ObstacleOptions extends FeatureOptions {
  /** The attribute that holds each feature's toll. Without it, they are solid. */
  tollField?: string;
}

/**
 * Makes the cells under the features of parsed GeoJSON solid, or gives them a toll, with no gap that a route could
 * slip through. Where tolls overlap, the greatest holds. Throws if no feature is on the raster.
 *
 * @example
 * addObstacles(raster, grid, JSON.parse(rivers), { tollField: 'bridge' });
 */
export function addObstacles(
  frame: Frame,
  grid: Grid,
  geoJson: unknown,
  options: ObstacleOptions = {},
): void {
  checkOptions('addObstacles', options, ['tollField', 'where', 'onSkip']);
  const { tollField } = options;
  const { features, crs, inPixels } = vectorLayerOf(frame, geoJson, options);
  const tolls = features.map((feature) =>
    tollField === undefined ? Infinity : tollOf(feature, tollField, features),
  );
  const regions = features.map((feature) => rasterise(frame, inPixels(feature), 'sealed'));
  if (regions.every(({ runs }) => runs.length === 0)) throw offTheRaster(frame, features[0], crs);
  regions.forEach((region, index) => {
    const cell = { toll: tolls[index] };
    forEachCell(region, (x, y) => {
      if (grid.get({ x, y }).toll < cell.toll) grid.set({ x, y }, cell);
    });
  });
}

function tollOf(feature: Feature, field: string, all: Feature[]): number {
  const value = attributeOf(feature, field, all);
  // Tables often hold their numbers as text.
  const toll = typeof value === 'string' && value.trim() !== '' ? Number(value) : value;
  if (typeof toll === 'number' && toll >= 0) return toll;
  throw new InputError(`${feature.name} needs a toll of 0 or more in ${show(field)}, got ${show(value)}`);
}
