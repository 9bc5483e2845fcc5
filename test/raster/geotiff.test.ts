import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { InputError } from '../../src/base/checks.js';
import { leastCost } from '../../src/index.js';
import { cellAt, centreOf, type Raster, rasterGrid, readGeoTiff } from '../../src/raster/index.js';
import { fixture, geoKeys, placedAt, tiffOf, UTM_PRJ } from './support.js';

const read = (name, options = {}) => readGeoTiff(fixture(`${name}.tif`), options);

/** What the fixtures hold: see their make.py. */
function expectPattern({ width, values }: Raster, change = (value, _x, _y) => value) {
  const wanted = Array.from(values, (_, index) => {
    const [x, y] = [index % width, Math.floor(index / width)];
    return change(1 + ((7 * x + 13 * y) % 100), x, y);
  });
  expect([...values]).toEqual(wanted);
}

const withoutCorner = (value, x, y) => (x < 16 && y < 16 ? Infinity : value);

describe('values', () => {
  test.each([
    'lzw',
    'packbits',
    'zstd-tiled-bigtiff',
    'big-endian-strips',
    'big-endian-predictor-2',
    'big-endian-predictor-3',
    'float64-predictor-2',
    'int64',
    'float16',
    'seven-bits',
    'lerc',
  ])('%s is decoded', async (name) => expectPattern(await read(name)));

  test.each([
    'sparse-nan',
    'nodata-minus-infinity',
    'nodata-rounded',
    'nodata-short',
    'nodata-zero',
    'mask-inside',
    'alpha',
    'lerc-nan',
    'lerc-deflate',
    'lerc-zstd',
  ])('the missing cells of %s are solid', async (name) => expectPattern(await read(name), withoutCorner));

  test('a mask beside the file hides cells', async () => {
    expectPattern(await read('mask-beside', { mask: fixture('mask-beside.tif.msk') }), withoutCorner);
  });

  test('scale and offset apply after nodata is found, from the file or its .aux.xml', async () => {
    const auxXml = fixture('scaled-beside.tif.aux.xml').toString();
    for (const raster of [await read('scaled'), await read('scaled-beside', { auxXml })]) {
      expectPattern(raster, (value, x, y) => withoutCorner(value / 2 + 10, x, y));
      expect([raster.crs?.epsg, raster.transform]).toEqual([32617, [500000, 30, 0, 4000000, 0, -30]]);
    }
  });

  test.each(['bands-by-pixel', 'bands-apart'])('%s needs a band, and gives that one', async (name) => {
    await expect(read(name)).rejects.toThrow('the raster has 3 bands: choose one, from 1, with `band`');
    await expect(read(name, { band: 4 })).rejects.toThrow('there is no band 4');
    expectPattern(await read(name, { band: 3 }), (value) => value + 2);
  });

  test.each(['-3.40282e+38', '-3.4028235e+38', '-3.4028234663852886e+38 '])(
    'nodata "%s" matches the lowest float',
    async (nodata) => {
      const { values } = await readGeoTiff(tiffOf([1, -3.4028234663852886e38], { 42113: nodata }));
      expect([...values]).toEqual([1, Infinity]);
    },
  );

  test('nodata can be named and filled', async () => {
    const { values } = await readGeoTiff(tiffOf([0, -1, Number.NaN]), { nodata: -1, fill: 0.1 });
    expect([...values]).toEqual([0, 0.1, 0.1]);
  });
});

describe('georeferencing', () => {
  test('PixelIsPoint has the same corners as PixelIsArea', async () => {
    expect((await read('pixel-is-point')).transform).toEqual([500000, 30, 0, 4000000, 0, -30]);
  });

  test('a south-up raster has its first row in the south', async () => {
    expect(cellAt(await read('south-up'), [500045, 4000015])).toEqual({ x: 1, y: 0 });
  });

  test('a rotated raster keeps its true cell size', async () => {
    const raster = await read('rotated');
    expect(centreOf(raster, { x: 1, y: 0 })).toEqual([500045, 4000015]);
    expect(cellAt(raster, [500045, 4000015])).toEqual({ x: 1, y: 0 });
    expect(leastCost(rasterGrid(raster), { x: 0, y: 0 }, { x: 1, y: 0 })).toBe((30 * (1 + 8)) / 2);
  });

  test('the model type tells a projected file that has only a geographic key', async () => {
    const systemOf = async (model) =>
      (await readGeoTiff(tiffOf([1], geoKeys({ 1024: model, 2048: 4326 })))).crs;
    expect(await systemOf(1)).toMatchObject({ kind: 'projected', name: 'a user-defined system' });
    expect(await systemOf(2)).toMatchObject({ kind: 'degrees', epsg: 4326 });
  });

  test("ArcGIS's .aux.xml gives the system, and control points in one are refused", async () => {
    const xform = `<GeodataXform><SpatialReference><WKT>${UTM_PRJ}</WKT></SpatialReference></GeodataXform>`;
    for (const inner of [xform, `<Metadata domain="xml:ESRI" format="xml">${xform}</Metadata>`]) {
      const { crs } = await readGeoTiff(tiffOf([1]), { auxXml: `<PAMDataset>${inner}</PAMDataset>` });
      expect(crs?.name).toBe('WGS_1984_UTM_Zone_17N');
    }
    const auxXml = '<PAMDataset><GCPList/></PAMDataset>';
    await expect(readGeoTiff(tiffOf([1]), { auxXml })).rejects.toThrow('placed by control points');
  });

  test('a world file places a plain TIFF, and without one it is in columns and rows', async () => {
    const worldFile = '30\r\n0\r\n0\r\n-30\r\n115\r\n185\r\n';
    expect((await readGeoTiff(tiffOf([1]), { worldFile })).transform).toEqual([100, 30, 0, 200, 0, -30]);
    const plain = await readGeoTiff(tiffOf([1, 3]));
    expect(leastCost(rasterGrid(plain), cellAt(plain, [0, 0]), cellAt(plain, [1, 0]))).toBe(2);
  });
});

describe('refusals', () => {
  test.each([
    ['JPEG compression is not supported', fixture('jpeg.tif')],
    ['complex or untyped values are not supported', fixture('complex.tif')],
    ['placed by control points', tiffOf([1], { 33922: new Float64Array(18) })],
    [
      'are not degrees',
      tiffOf([1], { ...placedAt(1, 1, 1), ...geoKeys({ 1024: 2, 2048: 4807, 2054: 9105 }) }),
    ],
    [
      '20000 x 20000 is past the limit',
      tiffOf([1], { 256: Uint32Array.of(20000), 257: Uint32Array.of(20000) }),
    ],
    ['cut short', fixture('lzw.tif').subarray(0, 3000)],
    ['not a TIFF file', Buffer.from('ncols 3')],
    ['the file is empty', Buffer.alloc(0)],
  ])('%s', (message, bytes) => expect(readGeoTiff(bytes)).rejects.toThrow(message));

  test('a lack of memory is not called damage', async () => {
    const read = () => {
      throw new RangeError('Array buffer allocation failed');
    };
    await expect(readGeoTiff({ size: 100, read })).rejects.toThrow(RangeError);
  });

  test('a file cut anywhere is refused', () =>
    fc.assert(
      fc.asyncProperty(
        fc.constantFrom('packbits', 'sparse-nan', 'mask-inside'),
        fc.nat(),
        async (name, at) => {
          const bytes = fixture(`${name}.tif`);
          await expect(readGeoTiff(bytes.subarray(0, at % (bytes.length - 8)))).rejects.toThrow(InputError);
        },
      ),
    ));
});
