// node test/raster/mutate.js READER ROUNDS: damages files at random, from a fixed seed, and reads each.
// It ends at the first error that is not an InputError, and otherwise prints its counts as JSON.
import { readFileSync } from 'node:fs';
import { InputError } from 'breachway';
import { readAsciiGrid, readGeoTiff, readPlaces, writePrj } from 'breachway/raster';

let state = 1;
function below(limit) {
  state = (state * 48271) % 2147483647;
  return state % limit;
}
const anyOf = (list) => list[below(list.length)];

function damageBytes(original) {
  const bytes = Buffer.from(original);
  for (let count = 1 + below(3); count > 0; count--) {
    bytes[below(bytes.length)] = anyOf([0, 127, 255, below(256), below(256)]);
  }
  return bytes;
}

const WORDS = ['', '0', '-1', '1e308', '1e9', '0.5', 'null', 'nan', '[]', '{}', '""', '[[1e300,-1e300]]'];

/** Changes whole words, so that the text often still parses. */
function damageText(text) {
  const parts = text.split(/("[^"]*"|[\w.-]+)/);
  for (let count = 1 + below(2); count > 0; count--) {
    parts[below(parts.length)] = below(3) === 0 ? anyOf(parts) : anyOf(WORDS);
  }
  return parts.join('');
}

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

const [reader, rounds] = process.argv.slice(2);
const counts = { read: 0, refused: 0 };
for (let round = 0; round < Number(rounds); round++) {
  try {
    await READERS[reader]();
    counts.read++;
  } catch (error) {
    if (!(error instanceof InputError)) throw new Error(`round ${round}`, { cause: error });
    counts.refused++;
  }
}
console.log(JSON.stringify({ ...counts, megabytes: process.resourceUsage().maxRSS / 1024 }));
