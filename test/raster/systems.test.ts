import { describe, expect, test } from 'vitest';
import { rasterGrid, readGeoTiff, readPlaces, writePrj } from '../../src/raster/index.js';
import { geoKeys, placedAt, rasterOf, tiffOf } from './support.js';

const point = (coordinates, name = 'EPSG:4326') => ({
  type: 'Point',
  coordinates,
  crs: { type: 'name', properties: { name } },
});

/** Three by three cells of 12 units, centred on a position. */
const around = ([x, y], options) =>
  rasterOf('1 1 1/1 1 1/1 1 1', { size: 12, west: x - 18, south: y - 18, ...options });
const expectInMiddle = (raster, place) =>
  expect(readPlaces(raster, place)[0].cells).toEqual([{ x: 1, y: 1 }]);

/** A `.prj` as ArcGIS and GDAL write it beside an ASCII grid, with no code and no shift. */
function esriPrj(datum, spheroid, method, parameters) {
  const listed = Object.entries(parameters).map(([name, value]) => `PARAMETER["${name}",${value}]`);
  return (
    `PROJCS["a grid",GEOGCS["GCS",DATUM["${datum}",SPHEROID["a spheroid",${spheroid}]],PRIMEM["Greenwich",0.0],` +
    `UNIT["Degree",0.0174532925199433]],PROJECTION["${method}"],${listed},UNIT["Meter",1.0]]`
  );
}

/** From gdaltransform, with no grid files. */
const SPOTS = [
  ['EPSG:31370', [4.35, 50.85], [148679.4, 171066.8]],
  ['EPSG:21037', [36.8, -1.3], [255100.1, 9856503.3]],
  ['EPSG:5897', [105.8, 21], [582973.8, 2323160.8]],
  ['EPSG:24047', [100.6, 13.7], [673541.7, 1514767.7]],
  ['EPSG:5174', [127, 37.5], [199930.3, 444198.9]],
  ['EPSG:29874', [111, 2], [2145856.5, 5221195.4]],
  ['EPSG:26717', [-81, 36], [499982.9, 3983738.0]],
  ['EPSG:23030', [-3.7, 40.4], [440707.2, 4472597.4]],
  ['EPSG:23030', [-1, 49.5], [644913.1, 5485179.1]],
  ['EPSG:5513', [15, 50], [1058147.3, 703011.9]],
  ['EPSG:27200', [174.8, -41.3], [2660719.7, 5988088.9]],
  ['EPSG:27572', [2, 47], [574407.7, 2222292.0]],
  ['EPSG:2053', [28.5, -26], [50059.3, 2876930.3]],
  ['EPSG:2056', [8, 47], [2642695.4, 1205590.5]],
  ['EPSG:2263', [-73.5, 40.8], [1122681.7, 231133.6]],
  ['EPSG:3413', [-40, 72], [171299.4, -1957961.6]],
  ['EPSG:3857', [8, 47], [890555.9, 5942074.1]],
  ['ESRI:102003', [-81, 36], [1334532.1, -62508.5]],
  ['IGNF:LAMB93', [2, 47], [624015.5, 6656012.0]],
];

const PRJS = {
  'EPSG:21037': esriPrj('D_Arc_1960', '6378249.145,293.465', 'Transverse_Mercator', {
    False_Easting: 500000,
    False_Northing: 10000000,
    CENTRAL_MERIDIAN: 39,
    Scale_Factor: 0.9996,
  }),
  'EPSG:29874': esriPrj(
    'D_Timbalai_1948',
    '6377298.556,300.8017',
    'Rectified_Skew_Orthomorphic_Natural_Origin',
    {
      False_Easting: 2000000,
      False_Northing: 5000000,
      Scale_Factor: 0.99984,
      Azimuth: 53.3158204722222,
      Longitude_Of_Center: 115,
      Latitude_Of_Center: 4,
      XY_Plane_Rotation: 53.1301023611111,
    },
  ),
  'EPSG:27200': esriPrj('D_New_Zealand_1949', '6378388,297', 'New_Zealand_Map_Grid', {
    False_Easting: 2510000,
    False_Northing: 6023150,
    Longitude_Of_Origin: 173,
    Latitude_Of_Origin: -41,
  }),
  'EPSG:3857': esriPrj('D_WGS_1984', '6378137,298.257223563', 'Mercator_Auxiliary_Sphere', {
    Central_Meridian: 0,
    Standard_Parallel_1: 0,
  }),
};

describe.each(SPOTS)('%s at %j', (crs, degrees, position) => {
  test('a place is where GDAL puts it, in both directions', () => {
    expectInMiddle(around(position, { crs }), point(degrees));
    const [west, south] = degrees.map((angle) => angle - 18e-5);
    const small = rasterOf('1 1 1/1 1 1/1 1 1', { size: 12e-5, west, south, crs: 'EPSG:4326' });
    expectInMiddle(small, point(position, crs));
  });

  test('the .prj that we write says the same without its code', () => {
    const prj = writePrj(around(position, { crs })).replace(/,AUTHORITY\[[^\]]*\]/g, '');
    expectInMiddle(around(position, { prj }), point(degrees));
  });
});

test.each(SPOTS.filter(([crs]) => crs in PRJS))(
  "Esri's spelling of %s is that system",
  (crs, degrees, position) => {
    const raster = around(position, { prj: PRJS[crs] });
    expectInMiddle(raster, point(degrees));
    expectInMiddle(raster, point(position, crs));
    expect(rasterGrid(around(position, { crs }), { toll: raster }).width).toBe(3);
  },
);

test.each([
  'urn:ogc:def:crs:EPSG:6.6:27700',
  'urn:x-ogc:def:crs:EPSG:27700',
  'http://www.opengis.net/def/crs/EPSG/0/27700',
  'urn:ogc:def:crs,crs:EPSG::27700,crs:EPSG::5701',
  'EPSG:27700+5701',
  'EPSG:7405',
])('%s is the British National Grid', (crs) => expect(rasterOf('1', { crs }).crs.epsg).toBe(27700));

test('a GeoTIFF may give its projection and its datum by their own codes', async () => {
  const keys = geoKeys({ 1024: 1, 2048: 32767, 2050: 6210, 3072: 32767, 3074: 16137 });
  const raster = await readGeoTiff(tiffOf([1], { ...keys, ...placedAt(255099, 9856504, 2) }));
  expect(readPlaces(raster, point([36.8, -1.3]))).toHaveLength(1);
});

test('two systems on one datum need no shift, even where none is known', () => {
  expectInMiddle(around([500000, 0], { crs: 'EPSG:2384' }), point([117, 0], 'EPSG:4610'));
});

test.each([
  ['EPSG:2384', "EPSG:2384: the raster's system has no known shift to WGS 84"],
  ['EPSG:4087', "EPSG:4087: the raster's system has a projection that we cannot convert"],
])('what %s cannot place is refused by name', (crs, message) => {
  expect(() => readPlaces(rasterOf('1', { crs }), point([117, 30]))).toThrow(message);
});

test('a point beyond the area of every shift is refused by name', () => {
  const raster = rasterOf('1', { crs: 'EPSG:27700', size: 3e6, west: -1e6, south: -1e6 });
  expect(() => readPlaces(raster, point([10, 50]))).toThrow(
    'EPSG:27700 has no known shift to WGS 84 at longitude 10.00, latitude 50.00',
  );
});

test('a system that came as WKT 2 goes to a .prj as WKT 1, which GDAL reads there', () => {
  const crs =
    'GEOGCRS["ED50",DATUM["European Datum 1950",ELLIPSOID["International 1924",6378388,297]],' +
    'CS[ellipsoidal,2],AXIS["latitude",north],AXIS["longitude",east],ANGLEUNIT["degree",0.0174532925199433]]';
  expect(writePrj(rasterOf('1', { crs }))).toMatch(/^GEOGCS\["ED50",DATUM\["European Datum 1950"/);
});
