import { describe, expect, test } from 'vitest';
import { readClasses, readCsv } from '../../src/formats/vector/index.js';
import { attributesOf, geometriesOf, line, point } from './support.js';

describe('places', () => {
  test.each([
    ['commas', 'id,x,y\n007,1.5,2'],
    ['semicolons and decimal commas', 'id;x;y\n007;1,5;2'],
    ['tabs', 'id\tx\ty\n007\t1,5\t2'],
    ['a sep= line', 'sep=|\nid|x|y\n007|1.5|2'],
    ['a byte order mark and CRLF', '\ufeffid,x,y\r\n007,1.5,2\r\n'],
    ['quotes', '"id","x","y"\n"007","1,5","2"'],
    ['blank and empty rows', '\nid,x,y\n\n007,1.5,2\n,,\n,,\n'],
    ['a title', 'Sites, 2024\n\nid;x;y\n007;1.5;2'],
    ['spaces and capitals', ' id , Point X , POINT_Y \n007, 1.5, 2'],
    ['units, and the northing first', 'Northing (m),Easting (m),id\n2,1.5,007'],
    ['empty columns', ',id,x,y,,\n,007,1.5,2,,'],
  ])('are read with %s', (_, text) => {
    const layer = readCsv(text);
    expect(geometriesOf(layer)).toEqual([point(1.5, 2)]);
    expect([attributesOf(layer)[0].id, layer.crs]).toEqual(['007', undefined]);
  });

  test.each(['lon', 'Long', 'LNG', 'Longitude'])('%s and lat are in EPSG:4326', (name) => {
    const layer = readCsv(`lat;${name}\n53,125;-1,250`, { prj: 'EPSG:27700' });
    expect([geometriesOf(layer), layer.crs?.properties.name]).toEqual([[point(-1.25, 53.125)], 'EPSG:4326']);
  });

  test('x and y are in the system of the .prj', () => {
    expect(readCsv('x,y\n1,2', { prj: 'EPSG:27700\n' }).crs?.properties.name).toBe('EPSG:27700');
  });

  test('a row without coordinates has no geometry', () => {
    expect(geometriesOf(readCsv('id,x,y\na,,\nb\nc,0,0'))).toEqual([null, null, point(0, 0)]);
  });

  test('other numbers show that a comma is for decimals', () => {
    expect(geometriesOf(readCsv('x;y\n1,250;2,5'))).toEqual([point(1.25, 2.5)]);
  });

  test('a column of WKT gives any geometry, and is no attribute', () => {
    const layer = readCsv('WKT,id\n"LINESTRING Z (0 0 1,4 2 1)",a\nPOINT EMPTY,b\n,c');
    expect(geometriesOf(layer)).toEqual([{ type: 'LineString', coordinates: line('0 0,4 2') }, null, null]);
    expect(attributesOf(layer)[0]).toEqual({ id: 'a' });
  });

  test.each([
    ['', 'the file is empty'],
    ['x,y\n', 'it has a header and no rows'],
    ['a,b\n1,2', 'found no header that names the coordinates'],
    ['x,y,lon,lat\n1,2,3,4', 'line 1: the columns "lon", "lat", "x", "y" give more than one position'],
    ['x,y,X\n1,2,3', 'give more than one position'],
    ['id,x,y,id\n1,2,3,4', 'line 1: two columns are named "id"'],
    ['sep=,\nid,x,y\n"a\nb",1,2\n\nc,1,0x10', 'line 6: y must be a decimal number, got "0x10"'],
    ['x,y\n1,', 'line 2: y is empty'],
    ['x,y\n1,1e999', 'line 2: y "1e999" is too large'],
    ['x,y\n1,5,2,5', 'line 2: it has 4 cells and line 1 has 2'],
    ['x,y,id\n1,2,"a\n3,4,b', 'line 2: a quoted cell does not end'],
    ['x;y\n400,100;344,100', 'line 2: x "400,100" could be 400100 or 400,1000'],
    ['x;y\n400.100;2,5', 'line 2: x "400.100" could be 400100 or 400.1000'],
    ['x;y\n1.400.100;2', 'without thousands separators'],
    ['lon,lat\n35,139', 'line 2: lat must be from -90 to 90 degrees, got 139'],
    ['wkt\nPOINT (1)', 'line 2: wkt must be the WKT of points, lines or polygons'],
    ['id,x,y\nCaf\ufffd,1,2', 'line 2: this is not UTF-8 text'],
  ])('%j is refused', (text, message) => {
    expect(() => readCsv(text)).toThrow(message);
  });
});

describe('classes', () => {
  test.each([
    '1,2.5\n20,solid',
    '1;2,5\r\n20;Inf\r\n;\r\n',
    '1\t2,5\t\n20\tInfinity\t',
    'class,cost\n1,2.5\n20,SOLID',
    'Label; Friction ;VALUE\nwood, wet;2,5;1\nlake;inf;20',
    '\ufeffsep=;\n1;2.5\n20;inf\n1.0;2.50',
  ])('are read from %j', (text) => {
    expect(Object.fromEntries(readClasses(text))).toEqual({ 1: 2.5, 20: Infinity });
  });

  test.each([
    ['value,friction', 'it has a header and no classes'],
    ['1,2\n\n1,3', 'line 3: value 1 has friction 3, but 2 on line 1'],
    ['1,2\n2,-1', 'line 2: the friction must be 0 or more, got -1'],
    ['1,2\n2,', 'line 2: the friction is empty'],
    ['1,slow\n2,3', 'line 1: the friction must be a decimal number, got "slow"'],
    ['1,2,5', 'line 1: expected value,friction, got 3 cells'],
    ['1 2', 'line 1: expected value,friction, got 1 cell'],
    ['1;1,000', 'could be 1000 or 1,0000'],
    ['friction,class\n1,2', 'line 1: name the columns value and friction'],
    ['value,friction,Friction\n1,2,3', 'two columns are named "friction"'],
  ])('%j is refused', (text, message) => {
    expect(() => readClasses(text)).toThrow(message);
  });
});
