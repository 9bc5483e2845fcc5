import type { Network } from '../../connect/network.js';
import { boardOf, type Grid } from '../../grid/grid.js';
import type { Point } from '../../grid/types.js';
import { describeRoute, type Route } from '../../queries/describe-route.js';
import { isWgs84 } from '../raster/crs/systems.js';
import { wktOf } from '../raster/crs/write-wkt.js';
import { centreOf } from '../raster/frame.js';
import type { Crs, Frame } from '../raster/types.js';
import { cutAtAntimeridian } from './antimeridian.js';
import { bridge } from './systems.js';

/** A path and the columns of its row in an attribute table. */
interface Line {
  path: Point[];
  properties: Record<string, number | boolean>;
}

/**
 * GeoJSON lines through the centres of the cells, each with its `cost`, `toll`, `travel` and `length`:
 * one for a route, or one for each path of a network, whose costs add up to the network's.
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
): string {
  const convert = bridge(frame, crs, 'places');
  const lines = 'paths' in result ? linesOfNetwork(grid, result) : [result].flat().map(lineOfRoute);
  const features = lines.map(({ path, properties }) => {
    // A line needs two positions, even one that goes nowhere.
    const cells = path.length === 1 ? [path[0], path[0]] : path;
    const coordinates = cells.map((cell) => convert(centreOf(frame, cell)));
    const parts = isWgs84(crs) ? cutAtAntimeridian(coordinates) : [coordinates];
    const geometry =
      parts.length === 1
        ? { type: 'LineString', coordinates: parts[0] }
        : { type: 'MultiLineString', coordinates: parts };
    return { type: 'Feature', properties, geometry };
  });
  return `${JSON.stringify({ type: 'FeatureCollection', crs: crsMember(crs), features })}\n`;
}

function lineOfRoute({ path, cost, toll, travel, length, partial }: Route): Line {
  return { path, properties: { cost, toll, travel, length, ...(partial && { partial }) } };
}

/** A toll goes to the first path that crosses it. */
function linesOfNetwork(grid: Grid, network: Network): Line[] {
  const board = boardOf(grid);
  const cellsOf = (points: Point[]): number[] => points.map((point) => board.shape.cellAt(point));
  const unpaid = new Set(cellsOf(network.opened));
  const whole = { network_cost: network.cost, lower_bound: network.lowerBound, optimal: network.optimal };
  return network.paths.map((path) => {
    const cells = cellsOf(path);
    const { travel, length } = describeRoute(board, cells, false);
    const toll = cells.reduce((sum, cell) => sum + (unpaid.delete(cell) ? board.toll(cell) : 0), 0);
    return { path, properties: { cost: toll + travel, toll, travel, length, ...whole } };
  });
}

/** Readers take a file with no `crs` member for WGS 84, so every other has one. GDAL accepts WKT for a name. */
function crsMember(crs: Crs | null): object | undefined {
  if (isWgs84(crs)) return undefined;
  const name = crs?.epsg ? `urn:ogc:def:crs:EPSG::${crs.epsg}` : crs && wktOf(crs);
  return { type: 'name', properties: { name: name ?? wktOf({ name: '', kind: 'plane' }) } };
}
