import { InputError, show } from '../../base/checks.js';
import { attributeOf, type Feature } from '../../formats/geojson/features.js';
import { rasterise } from '../../geo/rasterise.js';
import type { Frame } from '../../geo/types.js';
import type { Crossing } from '../crossings.js';
import { offTheRaster, vectorLayerOf } from '../vector-layer.js';
import type { FeatureLayer } from './layer.js';

/** The cells and the toll of each feature, which with no `field` is Infinity. Throws if none is on the raster. */
export function crossingsOf(frame: Frame, layer: FeatureLayer): Crossing[] {
  const { field } = layer;
  const { features, crs, inPixels } = vectorLayerOf(frame, layer.features, layer);
  const crossings = features.map((feature) => ({
    toll: field === undefined ? Infinity : tollOf(feature, field, features),
    region: rasterise(frame, inPixels(feature), 'sealed'),
  }));
  if (crossings.every(({ region }) => region.runs.length === 0)) throw offTheRaster(frame, features[0], crs);
  return crossings;
}

function tollOf(feature: Feature, field: string, all: Feature[]): number {
  const value = attributeOf(feature, field, all);
  // Tables often hold their numbers as text.
  const toll = typeof value === 'string' && value.trim() !== '' ? Number(value) : value;
  if (typeof toll === 'number' && toll >= 0) return toll;
  throw new InputError(`${feature.name} needs a toll of 0 or more in ${show(field)}, got ${show(value)}`);
}
