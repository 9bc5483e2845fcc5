import { show } from '../base/checks.js';
import { checkOptions } from '../base/options.js';
import { type Feature, type FeatureOptions, idsOf } from '../formats/geojson/features.js';
import type { Id } from '../formats/map-lines.js';
import { rasterise } from '../geo/rasterise.js';
import type { Crs, Frame } from '../geo/types.js';
import { pointsIn } from '../grid/region.js';
import type { Point, Region } from '../grid/types.js';
import { offTheRaster, vectorLayerOf } from './vector-layer.js';

/** One feature of a GeoJSON file, or one point of a MultiPoint, on a raster. */
export interface GeoPlace {
  /** Its number in the file, from 1, and any `name` or id: `feature 2 ("Mill Pond")`. */
  name: string;
  id: Id;
  /** Its cells, as a query takes them. Never empty. */
  region: Region;
  /** The same as a list, which is made anew each time. */
  readonly cells: Point[];
  /** The system that its coordinates were in, if that is known. */
  crs: Crs | null;
}

/** The options of `readPlaces`. */
export interface PlacesOptions extends FeatureOptions {
  /** The attribute that gives each its `id`. By default that is its name if all have one of their own, or else its number. */
  id?: string | undefined;
  /** Makes one place of all the features, such as roads that are there already. Any may then be off the raster. */
  asOne?: boolean | undefined;
}

/**
 * The features of parsed GeoJSON as places on a raster, reprojected where the systems differ.
 * Throws for a feature that is wholly off the raster.
 *
 * @example
 * const sites = readPlaces(raster, JSON.parse(text));
 * connect(grid, sites.map((site) => site.region));
 */
export function readPlaces(frame: Frame, geoJson: unknown, options: PlacesOptions = {}): GeoPlace[] {
  checkOptions('readPlaces', options, ['id', 'asOne', 'where', 'onSkip']);
  const { features, crs, inPixels } = vectorLayerOf(frame, geoJson, options);
  const placeOf = (name: string, id: Id, parts: Feature[]): GeoPlace => {
    const region = rasterise(frame, parts.flatMap(inPixels));
    if (region.runs.length === 0) throw offTheRaster(frame, parts[0], crs);
    return {
      name,
      id,
      region,
      get cells(): Point[] {
        return pointsIn(region);
      },
      crs,
    };
  };
  if (options.asOne) return [placeOf('the features', 1, features)];
  const ids = idsOf(features, options.id);
  return features.flatMap((whole, index) => {
    const unnamed = options.id !== undefined && whole.label === undefined;
    const parts = pointsOf(unnamed ? { ...whole, name: `${whole.name} (${show(ids[index])})` } : whole);
    return parts.map((feature, rank) =>
      placeOf(feature.name, parts.length > 1 ? `${ids[index]}#${rank + 1}` : ids[index], [feature]),
    );
  });
}

/** Each point apart, if the feature is several points. As one place, they would be joined for free. */
function pointsOf(feature: Feature): Feature[] {
  const { figures, name } = feature;
  if (figures.length === 1 || figures.some(({ lines }) => lines[0].length > 1)) return [feature];
  return figures.map((figure, rank) => ({
    ...feature,
    name: `point ${rank + 1} of ${name}`,
    figures: [figure],
  }));
}
