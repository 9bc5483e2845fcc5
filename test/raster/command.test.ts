import { spawn, spawnSync } from 'node:child_process';
import { once } from 'node:events';
import { lstatSync, readdirSync, symlinkSync, watch } from 'node:fs';
import { join } from 'node:path';
import { decode } from 'fast-png';
import { describe, expect, test } from 'vitest';
import { readAsciiGrid, readGeoTiff, writeGeoTiff } from '../../src/raster/index.js';
import { among, CLI } from '../cli/support.js';
import { asciiOf, fixture, rasterOf, tiffOf, UTM_PRJ } from './support.js';

const points = (...positions) =>
  JSON.stringify({
    type: 'FeatureCollection',
    features: positions.map((coordinates) => ({ type: 'Feature', geometry: { type: 'Point', coordinates } })),
  });

const ROW = asciiOf('1 1 1 1 1', { size: 30, west: 0, south: 0 });

describe('answers', () => {
  test('a route takes and gives map coordinates, negative ones too', () => {
    const { json } = among({ 'map.asc': asciiOf('2 2 2', { size: 30, west: -1000, south: -500 }) });
    const { cost, path } = json('route map.asc --from -990,-490 --to -920,-480');
    expect([cost, path.length, path[0]]).toEqual([120, 3, { x: -985, y: -485 }]);
  });

  test('places in longitude and latitude get results in longitude and latitude', () => {
    const { json, read } = among({
      'map.asc': asciiOf('2 2 2', { size: 30, west: 500150, south: 3999880 }),
      'map.prj': UTM_PRJ,
      'start.geojson': `\ufeff${points([-80.99816, 36.14377])}`,
    });
    const { path } = json('route map.asc --from start.geojson --to 500225,3999895 --out way.geojson');
    expect(path[0]).toEqual({ x: expect.closeTo(-80.998165928, 8), y: expect.closeTo(36.143771433, 8) });
    const [{ geometry, properties }] = JSON.parse(read('way.geojson').toString()).features;
    expect([geometry.coordinates, properties.cost]).toEqual([path.map(({ x, y }) => [x, y]), 120]);
  });

  test("a toll raster's nodata is no toll, and trade-offs writes a line for each route", () => {
    const { run, read } = among({ 'map.asc': asciiOf('1 1 1/1 1 1'), 'toll.asc': asciiOf('X 5 X/X X X') });
    run(
      'trade-offs map.asc --toll toll.asc --moves 4 --from 500000,4000002 --to 500003,4000002 --out all.geojson',
    );
    const rows = JSON.parse(read('all.geojson').toString()).features.map(({ properties }) => properties);
    expect(rows.map(({ toll, length }) => [toll, length])).toEqual([
      [0, 4],
      [5, 2],
    ]);
  });

  test('connect joins each feature', () => {
    const { json, read } = among({ 'map.asc': ROW, 'sites.geojson': points([15, 15], [135, 15], [75, 15]) });
    expect(json('connect map.asc --at sites.geojson --out network.geojson').cost).toBe(120);
    const { features } = JSON.parse(read('network.geojson').toString());
    expect(features.reduce((sum, { properties }) => sum + properties.length, 0)).toBe(120);
  });

  test('a field stops at --max-cost, and goes to every kind of file with its georeferencing', async () => {
    const { json, read } = among({ 'map.asc': asciiOf('1 1 1 1 1') });
    const outs = '--out cost.tif --out cost.asc --out cost.png';
    const { cost } = json(`field map.asc --crs EPSG:32617 --from 500000,4000000 --max-cost 2 ${outs}`);
    expect(cost).toEqual([0, 1, 2, null, null]);
    const ascii = readAsciiGrid(read('cost.asc'), { prj: read('cost.prj').toString() });
    for (const { values, transform, crs } of [await readGeoTiff(read('cost.tif')), ascii]) {
      expect([...values]).toEqual([0, 1, 2, Infinity, Infinity]);
      expect([transform, crs?.epsg]).toEqual([[500000, 1, 0, 4000001, 0, -1], 32617]);
    }
    expect(decode(read('cost.png')).height).toBeGreaterThan(32);
  });

  test('--allocation numbers the sources in the order given', () => {
    const { run, read } = among({
      'map.asc': asciiOf('1 1 1 X 1 1 X 1', { size: 30, west: 0, south: 0 }),
      'sites.geojson': points([165, 15], [15, 15]),
    });
    run('field map.asc --from sites.geojson --from 75,15 --from 15,15 --max-cost 0 --allocation who.json');
    expect(JSON.parse(read('who.json').toString()).source).toEqual([2, null, 3, null, null, 1, null, null]);
    run('field map.asc --from sites.geojson --allocation who.asc');
    expect(read('who.asc').toString()).toMatch(/\n2 2 2 -9999 1 1 -9999 -9999\n$/);
  });

  test('a corridor keeps the band on both sides', () => {
    const { run, read } = among({ 'map.asc': asciiOf('1 1 1/1 9 1/1 1 1', { west: 0, south: 0 }) });
    run('corridor map.asc --from 1.5,2.5 --to 1.5,0.5 --within 5% --out band.asc');
    expect([...readAsciiGrid(read('band.asc')).values].map((cost) => +(cost < 3)).join('')).toBe('010101010');
  });

  test('standard input, --nodata and --fill', () => {
    const input = asciiOf('1 -1 1', { west: 0, south: 0 });
    const { cost } = among({}).json('field - --format asc --from 0,0 --nodata -1 --fill 3', { input });
    expect(cost).toEqual([0, 2, 4]);
  });

  test('--lengths chooses between the ground and the map', () => {
    const { json } = among({ 'map.asc': asciiOf('1 1', { size: 1000, west: 0, south: 8399238 }) });
    const words = 'route map.asc --crs EPSG:3857 --from 1,8399738 --to 1001,8399738';
    expect(json(words).cost).toBeCloseTo(501.26, 2);
    expect(json(`${words} --lengths map`).cost).toBe(1000);
  });

  test('a feature with no geometry is skipped aloud', () => {
    const sites = JSON.parse(points([15, 15]));
    sites.features.push({ type: 'Feature', geometry: null });
    const { run } = among({ 'map.asc': ROW, 'sites.geojson': JSON.stringify(sites) });
    expect(run('field map.asc --from sites.geojson')).toMatchObject({
      status: 0,
      stderr: 'breachway: skipped feature 2 of sites.geojson, which has no coordinates\n',
    });
  });

  test("an ASCII grid's .aux.xml is found beside it", () => {
    const scale = '<PAMDataset><PAMRasterBand band="1"><Scale>0.5</Scale></PAMRasterBand></PAMDataset>';
    const { json } = among({ 'map.asc': ROW, 'map.asc.aux.xml': scale });
    expect(json('route map.asc --from 15,15 --to 45,15').cost).toBe(15);
  });

  test("a GeoTIFF's mask and .aux.xml are found beside it", () => {
    const names = [
      'mask-beside.tif',
      'mask-beside.tif.msk',
      'scaled-beside.tif',
      'scaled-beside.tif.aux.xml',
    ];
    const { run } = among(Object.fromEntries(names.map((name) => [name, fixture(name)])));
    for (const name of ['mask-beside', 'scaled-beside']) {
      expect(run(`field ${name}.tif --from 500590,3999410`).stdout).toMatch(/^144 of 400 cells reached/);
    }
  });
});

describe('refusals', () => {
  test.each([
    ['route gap.asc --from 0,0 --to 2,0', 1, 'the start is on nodata (0,0)'],
    ['field minus.asc --from 0,0', 2, 'minus.asc: friction at cell 1,0'],
    ['field map.asc --toll utm.tif --from 0,0', 2, '--toll utm.tif: it spans x 500000 to 500600'],
    ['field map.asc --elevation gap.asc minus.asc --from 0,0', 2, 'put a pattern in quotes'],
    ['field degrees.asc --from 6,46', 2, 'give --crs EPSG:4326'],
    ['field utm.tif --from 15,50', 2, 'spans x 500000 to 500600 and y 3999400 to 4000000 in EPSG:32617'],
    ['field map.nc --from 0,0', 2, 'convert it with gdal_translate map.nc map.tif'],
    ['field map.asc --toll map.nc --from 0,0', 2, '--toll map.nc: of rasters we read'],
    ['field scan.tif --from 0,0', 2, 'it is placed by scan.tab, which we do not read'],
    [
      'field degrees.asc --crs EPSG:4326 --lengths map --from 6,46',
      2,
      '--lengths map is for a projected raster',
    ],
    ['field map.txt --from 0,0', 2, 'this is an ESRI ASCII grid: give --format asc'],
    [
      'field map.asc --from S',
      2,
      'a place is x,y in map coordinates, a file of features or patches, or outside',
    ],
    ['field map.asc --from bad.geojson', 2, 'at line 2, column 15'],
    ['field map.asc --from lost.geojson', 2, 'lost.geojson: no such file'],
    ['field map.asc --from 0,0 --friction 1', 2, '--friction does not apply to a raster map'],
    ['field map.asc --from 0,0 --out cost.shp', 2, 'must be one of .svg, .png, .json, .tif, .tiff, .asc'],
    ['field map.asc --from 0,0 --out map.asc', 2, 'this is an input'],
    ['field map.asc --from 0,0 --out a.tif --allocation ./a.tif', 2, 'need a file each'],
    [
      'field rotated.tif --from 500045,4000015 --out cost.asc',
      2,
      'cost.asc: an ASCII grid cannot hold a rotated',
    ],
  ])('%s', (args, status, message) => {
    const { run } = among({
      'map.asc': ROW,
      'map.txt': ROW,
      'map.nc': 'CDF',
      'scan.tif': tiffOf([1]),
      'scan.tab': '!table',
      'gap.asc': asciiOf('X 1 1', { west: 0, south: 0 }),
      'minus.asc': asciiOf('1 -3.4028235e38 1', { west: 0, south: 0 }),
      'degrees.asc': asciiOf('1', { size: 0.5, west: 6, south: 46 }),
      'utm.tif': fixture('packbits.tif'),
      'rotated.tif': fixture('rotated.tif'),
      'bad.geojson': '{\n"type":"Point"x}',
    });
    expect(run(args)).toMatchObject({ status, stderr: expect.stringContaining(message) });
  });
});

test('a DEFLATE block that fails its checksum is refused', () => {
  const bytes = Buffer.from(fixture('degrees.tif'));
  bytes[bytes.length - 1] ^= 1;
  expect(among({ 'map.tif': bytes }).run('field map.tif --from outside')).toMatchObject({
    status: 2,
    stderr: expect.stringContaining('the TIFF file is damaged'),
  });
});

describe('writing', () => {
  const side = 1200;
  const frame = { ...rasterOf('1'), width: side, height: side };
  const large = () => ({
    'map.tif': Buffer.concat([...writeGeoTiff(frame, { at: () => 1 })]),
    'cost.asc': 'before',
  });
  const words = [CLI, 'field', 'map.tif', '--from', '500000,4000000', '--out', 'cost.asc'];
  const expectUntouched = ({ cwd, read }) => {
    expect([readdirSync(cwd), read('cost.asc').toString()]).toEqual([['cost.asc', 'map.tif'], 'before']);
  };

  test('what a GIS derived from an overwritten raster goes with it', () => {
    const { cwd, run } = among({
      'map.asc': ROW,
      'cost.tif': '',
      'cost.tif.aux.xml': '',
      'cost.tif.ovr': '',
    });
    run('field map.asc --from 0,0 --out cost.tif');
    expect(readdirSync(cwd)).toEqual(['cost.tif', 'map.asc']);
  });

  test.skipIf(process.platform === 'win32')('a symbolic link is written through, even to no file yet', () => {
    const { cwd, run, read } = among({ 'map.asc': ROW });
    symlinkSync('real.asc', join(cwd, 'link.asc'));
    run('field map.asc --from 0,0 --out link.asc');
    expect(lstatSync(join(cwd, 'link.asc')).isSymbolicLink()).toBe(true);
    expect(read('real.asc').toString()).toMatch(/\n0 30 60 90 120\n$/);
  });

  test.skipIf(process.platform === 'win32')('so is a named pipe', async () => {
    const { cwd } = among({ 'map.asc': ROW });
    spawnSync('mkfifo', ['pipe.asc'], { cwd });
    const child = spawn(process.execPath, [CLI, 'field', 'map.asc', '--from', '0,0', '--out', 'pipe.asc'], {
      cwd,
    });
    const { stdout } = spawnSync('cat', ['pipe.asc'], { cwd, timeout: 20_000 });
    await once(child, 'exit');
    expect(String(stdout)).toMatch(/\n0 30 60 90 120\n$/);
    expect(lstatSync(join(cwd, 'pipe.asc')).isFIFO()).toBe(true);
  });

  test.skipIf(process.platform === 'win32')('running out of room leaves the old file, and no other', () => {
    const folder = among(large());
    const limited = ['-c', 'ulimit -f 64; exec "$@"', 'sh', process.execPath, ...words];
    const { status, stderr } = spawnSync('sh', limited, { cwd: folder.cwd });
    expect([status, String(stderr)]).toEqual([2, 'breachway: cost.asc: file too large\n']);
    expectUntouched(folder);
  });

  test.skipIf(process.platform === 'win32')('so does Ctrl-C while it writes', async () => {
    const folder = among(large());
    const watcher = watch(folder.cwd);
    const child = spawn(process.execPath, words, { cwd: folder.cwd });
    await once(watcher, 'change');
    watcher.close();
    child.kill('SIGINT');
    expect(await once(child, 'exit')).toEqual([null, 'SIGINT']);
    expectUntouched(folder);
  });
});
