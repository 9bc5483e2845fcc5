import { existsSync, readFileSync } from 'node:fs';
import { writeFile } from 'node:fs/promises';
import { route } from 'breachway';
import {
  type Raster,
  rasterGrid,
  readAsciiGrid,
  readGeoTiff,
  readPlaces,
  writeAsciiGrid,
  writeGeoJson,
  writeGeoTiff,
  writePrj,
} from 'breachway/raster';
import { table } from '../support/report.js';
import { scratch } from '../support/scratch.js';
import { here, PYTHON, readDoubles, run } from './tools.js';

/** A file that GDAL wrote. */
export interface Variant {
  path: string;
  name: string;
  band: number;
  transform: number[];
}

export const gdal = <T>(...words: unknown[]): T =>
  JSON.parse(run(PYTHON as string, here('gdal_cases.py'), ...words));
const beside = (path: string): Buffer | undefined => (existsSync(path) ? readFileSync(path) : undefined);

/** Every kind of GeoTIFF that GDAL writes must give GDAL's values and GDAL's georeferencing. */
export async function formats(): Promise<void> {
  const cases = gdal<Variant[]>('make', scratch(''));
  const wrong: string[] = [];
  for (const { path, name, band, transform } of cases) {
    const options = { band, auxXml: beside(`${path}.aux.xml`)?.toString(), mask: beside(`${path}.msk`) };
    const raster = await readGeoTiff(readFileSync(path), options);
    const same =
      readDoubles(`${path}.raw`).every((value, index) => value === raster.values[index]) &&
      transform.every((value, index) => value === raster.transform[index]);
    if (!same) wrong.push(name);
  }
  table('GeoTIFF variants written by GDAL', [
    { files: cases.length, 'read as GDAL reads them': cases.length - wrong.length },
  ]);
  if (wrong.length > 0) throw new Error(`misread: ${wrong.join('\n')}`);
}

/** A system, and a longitude and latitude in its area. Those without a code are stored key by key. */
const SYSTEMS: [string, number, number][] = [
  ['EPSG:4326', 8, 47],
  ['EPSG:4258', 8, 47],
  ['EPSG:32617', -80, 30],
  ['EPSG:32755', 147, -35],
  ['EPSG:3857', 8, 47],
  ['EPSG:26917', -80, 30],
  ['EPSG:5070', -100, 40],
  ['EPSG:2263', -73.5, 40.8],
  ['EPSG:3035', 8, 47],
  ['EPSG:2154', 3, 46],
  ['EPSG:27700', -2, 53],
  ['EPSG:2056', 8, 47],
  ['EPSG:28992', 5, 52],
  ['EPSG:2193', 173, -42],
  ['EPSG:7855', 147, -35],
  ['EPSG:3413', -40, 72],
  ['ESRI:54009', 20, 10],
  ['+proj=aea +lat_0=23 +lon_0=-96 +lat_1=29.5 +lat_2=45.5 +datum=WGS84', -100, 40],
  ['+proj=lcc +lat_0=40 +lon_0=-74 +lat_1=41 +lat_2=43 +x_0=30000 +datum=NAD83 +units=us-ft', -73, 42],
  ['+proj=lcc +lat_0=40 +lat_1=40 +lon_0=-74 +k_0=0.999 +datum=WGS84', -73, 42],
  ['+proj=tmerc +lon_0=19 +k=0.9993 +x_0=500000 +ellps=GRS80', 20, 52],
  ['+proj=laea +lat_0=5 +lon_0=20 +datum=WGS84', 25, 0],
  ['+proj=stere +lat_0=-90 +lat_ts=-65 +lon_0=20 +datum=WGS84', 25, -70],
  ['+proj=merc +lat_ts=20 +lon_0=5 +datum=WGS84', 25, 30],
  ['+proj=sinu +R=6371007.181', 25, 30],
];

/** A longitude and latitude must fall in GDAL's cell, and GDAL must put our outputs at that spot. */
export async function systems(): Promise<void> {
  const rows: Record<string, string>[] = [];
  for (const [system, ...spot] of SYSTEMS) {
    gdal('place', scratch('in'), system, ...spot);
    const prj = readFileSync(scratch('in.prj'), 'utf8');
    rows.push({
      system,
      GeoTIFF: await roundTrip(await readGeoTiff(readFileSync(scratch('in.tif'))), spot),
      ASCII: await roundTrip(readAsciiGrid(readFileSync(scratch('in.asc')), { prj }), spot),
    });
  }
  table('Metres from GDAL, by input format: the worst of the GeoTIFF, ASCII and GeoJSON outputs', rows);
}

async function roundTrip(raster: Raster, [longitude, latitude]: number[]): Promise<string> {
  const [place] = readPlaces(raster, { type: 'Point', coordinates: [longitude, latitude] });
  if (place.cells[0].x + place.cells[0].y > 0)
    throw new Error(`${raster.crs?.name}: the place is in another cell`);
  const grid = rasterGrid(raster, { lengths: raster.crs?.kind === 'projected' ? 'map' : undefined });
  const way = route(grid, place.cells, place.cells) ?? [];
  const outputs = {
    'out.tif': writeGeoTiff(raster, raster.values),
    'out.asc': writeAsciiGrid(raster, raster.values),
    'out.geojson': writeGeoJson(raster, grid, way),
    'degrees.geojson': writeGeoJson(raster, grid, way, place.crs),
  };
  await writeFile(scratch('out.prj'), writePrj(raster) ?? '');
  for (const [name, content] of Object.entries(outputs)) await writeFile(scratch(name), content);
  const gaps = gdal<number[][]>('centres', ...Object.keys(outputs).map(scratch)).map(
    ([x, y]) => 111_320 * Math.hypot((x - longitude) * Math.cos((latitude * Math.PI) / 180), y - latitude),
  );
  if (Math.max(...gaps) > 5) throw new Error(`${raster.crs?.name}: the outputs are ${gaps} m out`);
  return Math.max(...gaps).toFixed(1);
}
