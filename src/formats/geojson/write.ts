import type { Network } from '../../connect/network.js';
import { boardOf, type Grid } from '../../grid/grid.js';
import { checkOptions } from '../../grid/options.js';
import type { Route } from '../../queries/describe-route.js';
import { mapLinesOf } from '../map-lines.js';
import { wktOf } from '../raster/crs/wkt.js';
import { centreOf } from '../raster/frame.js';
import type { Crs, Frame } from '../raster/types.js';
import { bridge } from './systems.js';

/** The options of `writeGeoJson`. */
export interface GeoJsonOptions {
  /** Draws straight lines, as `straighten` does, with their own costs and lengths. */
  straighten?: boolean;
}

/**
 * GeoJSON lines through the centres of the cells, each with its `cost`, `toll`, `travel` and `length`:
 * one for a route, or one for each stretch of a network, whose costs add up to the network's.
 * The coordinates are in `crs`, which the file names. That is the raster's system unless you pass a place's.
 *
 * @example
 * await writeFile('route.geojson', writeGeoJson(raster, grid, route(grid, start, end)));
 */
export function writeGeoJson(
  frame: Frame,
  grid: Grid,
  result: Route | readonly Route[] | Network,
  crs: Crs | null = frame.crs,
  options: GeoJsonOptions = {},
): string {
  checkOptions('writeGeoJson', options, ['straighten']);
  const convert = bridge(frame, crs, 'places');
  const lines = mapLinesOf(boardOf(grid), result, options.straighten ?? false);
  const features = lines.map(({ path, properties }) => {
    // A line needs two positions, even one that goes nowhere.
    const cells = path.length === 1 ? [path[0], path[0]] : path;
    const coordinates = cells.map((cell) => convert(centreOf(frame, cell)));
    return { type: 'Feature', properties, geometry: { type: 'LineString', coordinates } };
  });
  return `${JSON.stringify({ type: 'FeatureCollection', crs: crsMember(crs), features })}\n`;
}

/** Readers take a file with no `crs` member for WGS 84, so every other has one. GDAL accepts WKT for a name. */
function crsMember(crs: Crs | null): object | undefined {
  if (crs?.epsg === 4326) return undefined;
  const name = crs?.epsg ? `urn:ogc:def:crs:EPSG::${crs.epsg}` : crs && wktOf(crs);
  return { type: 'name', properties: { name: name ?? wktOf({ name: '', kind: 'plane' }) } };
}
