import { checkOptions } from '../../base/options.js';
import type { Network } from '../../connect/network.js';
import { cutAtAntimeridian } from '../../geo/antimeridian.js';
import { bridge } from '../../geo/bridge.js';
import { isWgs84 } from '../../geo/crs/systems.js';
import { wktOf } from '../../geo/crs/write-wkt.js';
import { flatBoardOf } from '../../geo/flat-board.js';
import { centreOf } from '../../geo/frame.js';
import type { Crs, Frame } from '../../geo/types.js';
import type { Grid } from '../../grid/grid.js';
import type { View } from '../../grid/view.js';
import type { Route } from '../../queries/describe-route.js';
import { type LineOptions, type MapLine, mapLinesOf } from '../map-lines.js';
import { partsOf } from './parts.js';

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
  options: LineOptions = {},
): string {
  checkOptions('writeGeoJson', options, ['straighten', 'from', 'to']);
  const view = flatBoardOf(grid, 'writeGeoJson');
  return [...writeLines(frame, view, [mapLinesOf(view, result, options)], crs)].join('');
}

/** A line has several parts where it jumps by a link, crosses an edge that wraps or, in WGS 84, the 180th meridian. */
export function writeLines(
  frame: Frame,
  view: View,
  batches: Iterable<MapLine[]>,
  crs: Crs | null,
): Generator<string> {
  const convert = bridge(frame, crs, 'places');
  const featureOf = ({ path, properties }: MapLine): Feature => {
    const parts = partsOf(view, path)
      .map((part) => part.map((cell) => convert(centreOf(frame, cell))))
      .flatMap((part) => (isWgs84(crs) ? cutAtAntimeridian(part) : [part]));
    const geometry =
      parts.length === 1
        ? { type: 'LineString', coordinates: parts[0] }
        : { type: 'MultiLineString', coordinates: parts };
    return { properties, geometry };
  };
  return writeFeatures(batches, featureOf, crs);
}

interface Feature {
  properties: object;
  geometry: object;
}

/** A FeatureCollection in a piece for each batch, since all of it may outgrow any string. */
function* writeFeatures(
  batches: Iterable<readonly MapLine[]>,
  featureOf: (line: MapLine) => Feature,
  crs: Crs | null,
): Generator<string> {
  yield collectionStart(crs);
  let separator = '';
  for (const batch of batches) {
    if (batch.length === 0) continue;
    yield separator + batch.map((line) => JSON.stringify({ type: 'Feature', ...featureOf(line) })).join(',');
    separator = ',';
  }
  yield COLLECTION_END;
}

/** The text of a FeatureCollection before its first feature. */
export function collectionStart(crs: Crs | null): string {
  return `${JSON.stringify({ type: 'FeatureCollection', crs: crsMember(crs) }).slice(0, -1)},"features":[`;
}

export const COLLECTION_END = ']}\n';

/** Readers take a file with no `crs` member for WGS 84, so every other has one. GDAL accepts WKT for a name. */
function crsMember(crs: Crs | null): object | undefined {
  if (isWgs84(crs)) return undefined;
  const name = crs?.epsg ? `urn:ogc:def:crs:EPSG::${crs.epsg}` : crs && wktOf(crs);
  return { type: 'name', properties: { name: name ?? wktOf({ name: '', kind: 'plane' }) } };
}
