// node test/raster/mutate.js READER ROUNDS: damages files at random, from a fixed seed, and reads each.
// It ends at the first error that is not an InputError, and otherwise prints its counts as JSON.
import { readFileSync } from 'node:fs';
import { readAsciiGrid, readGeoTiff, readPlaces, writePrj } from 'breachway/raster';
import { anyOf, below, damageBytes, damageText, runRounds } from '../support/damage.js';

const TIFFS = (
  'packbits zstd-tiled-bigtiff big-endian-strips big-endian-predictor-2 big-endian-predictor-3 seven-bits ' +
  'lerc lerc-deflate lerc-zstd sparse-nan mask-inside bands-apart user-defined scaled'
)
  .split(' ')
  .map((name) => readFileSync(new URL(`../fixtures/raster/${name}.tif`, import.meta.url)));
const GRID =
  'ncols 3\nnrows 2\nxllcorner 400000\nyllcorner 344000\ncellsize 500\nNODATA_value -9\n1 2.5 -9\n0 4 5\n';
const FRAME = readAsciiGrid(GRID, { crs: 'EPSG:27700' });
const PRJ = writePrj(FRAME).replace(/,AUTHORITY\[[^\]]*\]/g, '');
const PLACES = `{"type":"FeatureCollection","crs":{"type":"name","properties":{"name":"EPSG:27700"}},"features":[
  {"type":"Feature","properties":{"name":"Mill"},"geometry":{"type":"GeometryCollection","geometries":[
    {"type":"Point","coordinates":[400100,344100]},
    {"type":"LineString","coordinates":[[400100,344100],[401200,344900]]},
    {"type":"Polygon","coordinates":[[[400000,344000],[401500,344000],[400000,345000],[400000,344000]]]}]}}]}`;
const SPOT = { type: 'Point', coordinates: [-2, 53] };

function damagedPlaces() {
  for (;;) {
    try {
      return JSON.parse(damageText(PLACES));
    } catch {}
  }
}

const READERS = {
  geotiff: async () => writePrj(await readGeoTiff(damageBytes(anyOf(TIFFS)), { band: 1 })),
  ascii: () => readAsciiGrid(below(2) === 0 ? damageBytes(GRID) : damageText(GRID)),
  prj: () => readPlaces(readAsciiGrid(GRID, { prj: damageText(PRJ) }), SPOT),
  geojson: () => readPlaces(FRAME, damagedPlaces()),
};

await runRounds(READERS);
