import { show } from '../base/checks.js';
import { checkOptions } from '../base/options.js';
import { type Feature, type FeatureOptions, idOfSkipped, idsOf } from '../formats/geojson/features.js';
import type { Id } from '../formats/map-lines.js';
import { cellOfPixel } from '../geo/frame.js';
import { rasterise } from '../geo/rasterise.js';
import type { Crs, Frame, Position } from '../geo/types.js';
import { pointsIn, regionOf } from '../grid/region.js';
import type { Point, Region } from '../grid/types.js';
import { offTheRaster, type VectorLayer, vectorLayerOf } from './vector-layer.js';

/** One feature of a GeoJSON file, or one point of a MultiPoint, on a raster. */
export interface GeoPlace {
  /** Its number in the file, from 1, and any `name` or id: `feature 2 ("Mill Pond")`. */
  name: string;
  id: Id;
  /** Its cells, as a query takes them. Never empty. */
  region: Region;
  /** The same as a list, which is made anew each time. */
  readonly cells: Point[];
  /** Of a point, its column and row with their fractions. */
  pixel?: Position | undefined;
  /** Its feature's attributes. There are none with `asOne`. */
  attributes: Record<string, unknown>;
  /** The system that its coordinates were in, if that is known. */
  crs: Crs | null;
}

/** The options of `readPlaces`. */
export interface PlacesOptions extends FeatureOptions {
  /** The attribute that gives each its `id`. By default that is its name if all have one of their own, or else its number. */
  id?: string | undefined;
  /** Makes one place of all the features, such as roads that are there already. Any may then be off the raster. */
  asOne?: boolean | undefined;
  /** Told the name of each place that is wholly off the raster, which is left out. Without it, one is an error. */
  onOffMap?: ((name: string) => void) | undefined;
}

/**
 * The features of parsed GeoJSON as places on a raster, reprojected where the systems differ.
 * Throws for a feature that is wholly off the raster, unless there is an `onOffMap`.
 *
 * @example
 * const sites = readPlaces(raster, JSON.parse(text));
 * connect(grid, sites.map((site) => site.region));
 */
export function readPlaces(frame: Frame, geoJson: unknown, options: PlacesOptions = {}): GeoPlace[] {
  checkOptions('readPlaces', options, ['id', 'asOne', 'where', 'onSkip', 'onOffMap']);
  return placesByFeature(frame, vectorLayerOf(frame, geoJson, options), options).flat();
}

/** The same for a table that lines up with its file: a feature with no coordinates keeps its turn, with an empty region. */
export function readRows(frame: Frame, geoJson: unknown, options: Omit<PlacesOptions, 'asOne'>): GeoPlace[] {
  const layer = vectorLayerOf(frame, geoJson, options);
  const { features, skipped, crs } = layer;
  const areNumbered = typeof idsOf(features, undefined)[0] === 'number';
  const byNumber: GeoPlace[][] = [];
  placesByFeature(frame, layer, options).forEach((places, index) => {
    byNumber[features[index].number] = places;
  });
  for (const feature of skipped) {
    const { name, number, properties: attributes } = feature;
    const id = idOfSkipped(feature, options.id, features, areNumbered);
    byNumber[number] = [{ name, id, region: regionOf([]), cells: [], attributes, crs }];
  }
  return byNumber.flat();
}

function placesByFeature(
  frame: Frame,
  { features, crs, inPixels }: VectorLayer,
  options: PlacesOptions,
): GeoPlace[][] {
  const placesOf = (name: string, id: Id, parts: Feature[]): GeoPlace[] => {
    const figures = parts.flatMap(inPixels);
    const region = rasterise(frame, figures);
    if (region.runs.length === 0) {
      if (options.onOffMap === undefined) throw offTheRaster(frame, parts[0], crs);
      options.onOffMap(name);
      return [];
    }
    const isPoint = figures.length === 1 && figures[0].every(({ lines }) => lines[0]?.length === 1);
    const pixel = isPoint
      ? figures[0].map(({ lines }) => lines[0][0]).find((at) => cellOfPixel(frame, at))
      : undefined;
    const place = {
      ...(pixel && { pixel }),
      name,
      id,
      region,
      get cells(): Point[] {
        return pointsIn(region);
      },
      attributes: options.asOne ? {} : parts[0].properties,
      crs,
    };
    return [place];
  };
  if (options.asOne) return [placesOf('the features', 1, features)];
  const ids = idsOf(features, options.id);
  return features.map((whole, index) => {
    const unnamed = options.id !== undefined && whole.label === undefined;
    const parts = pointsOf(unnamed ? { ...whole, name: `${whole.name} (${show(ids[index])})` } : whole);
    return parts.flatMap((feature, rank) =>
      placesOf(feature.name, parts.length > 1 ? `${ids[index]}#${rank + 1}` : ids[index], [feature]),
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
