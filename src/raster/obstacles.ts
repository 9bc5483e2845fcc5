import { InputError, show } from '../base/checks.js';
import { checkOptions } from '../base/options.js';
import { attributeOf, type Feature, type FeatureOptions } from '../formats/geojson/features.js';
import { rasterise } from '../geo/rasterise.js';
import type { Frame } from '../geo/types.js';
import type { Grid } from '../grid/grid.js';
import { forEachCell } from '../grid/region.js';
import { forEachToll } from './crossings.js';
import { groundOf } from './ground.js';
import { offTheRaster, vectorLayerOf } from './vector-layer.js';

const SOLID = { toll: Infinity };

/** The options of `addObstacles`. */
export interface ObstacleOptions extends FeatureOptions {
  /** The attribute that holds each feature's toll. Without it, they are solid. */
  tollField?: string | undefined;
}

/**
 * Makes the features of parsed GeoJSON solid, or gives each a toll that is paid once a crossing, with no gap that a
 * route could slip through. Where they overlap, the greatest toll holds, and it adds to any that the grid has. Add
 * barriers first, since a toll is charged only where a way can come in. Throws if no feature is on the raster.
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
  const crossings = regions.map((region, index) => ({ region, toll: tolls[index] }));
  for (const { region } of crossings.filter(({ toll }) => toll === Infinity)) {
    forEachCell(region, (x, y) => grid.set({ x, y }, SOLID));
  }
  const payable = crossings.filter(({ toll }) => toll > 0 && toll < Infinity);
  forEachToll(groundOf(grid), payable, (cell, toll) => grid.set(cell, { toll: grid.get(cell).toll + toll }));
}

function tollOf(feature: Feature, field: string, all: Feature[]): number {
  const value = attributeOf(feature, field, all);
  // Tables often hold their numbers as text.
  const toll = typeof value === 'string' && value.trim() !== '' ? Number(value) : value;
  if (typeof toll === 'number' && toll >= 0) return toll;
  throw new InputError(`${feature.name} needs a toll of 0 or more in ${show(field)}, got ${show(value)}`);
}
