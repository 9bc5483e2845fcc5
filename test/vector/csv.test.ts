import { describe, expect, test } from 'vitest';
import { readCsv } from '../../src/formats/vector/index.js';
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

  test('lon and lat are on the datum of a .prj in degrees', () => {
    const degrees = 'GEOGCS["GCS_OSGB_1936",DATUM["D_OSGB_1936"]]';
    const systemWith = (prj) => readCsv('lon,lat\n1,2', { prj }).crs?.properties.name;
    expect([systemWith(degrees), systemWith(`PROJCS["Grid",${degrees}]`)]).toEqual([degrees, 'EPSG:4326']);
  });

  test.each([
    ['"Big Rock" trailhead', 'creek', 'ford'],
    ['"Big Rock', 'creek', 'stump of 12"'],
    ['"', '5" by 3"', '""a'],
  ])('with tabs and no quoting, %j is a name like any other', (...names) => {
    const layer = readCsv(`name\tx\ty\n${names.map((name, x) => `${name}\t${x}\t9\n`).join('')}`);
    expect(attributesOf(layer).map(({ name }) => name)).toEqual(names);
    expect(geometriesOf(layer)).toEqual([point(0, 9), point(1, 9), point(2, 9)]);
  });

  test.each(['a\tb', 'a\nb', 'a "b"'])('with tabs and quoting, a cell may hold %j', (name) => {
    const layer = readCsv(`name\tx\ty\n"${name.replaceAll('"', '""')}"\t1\t2\nc\t3\t4`);
    expect(attributesOf(layer).map(({ name }) => name)).toEqual([name, 'c']);
  });

  test.each([
    ['write.csv', '"","name","x","y"\n"1","a",1,2\n"2","b",NA,NA\n"3","c",5,NA'],
    ['write.csv2', '"";"name";"x";"y"\n"1";"a";1,0;2\n"2";"b";NA;NA\n"3";"c";NaN;NaN'],
    ['write.table', '"name" "x" "y"\n"1" "a" 1 2\n"2" "b" NA NA\n"3" "c" NA NA'],
    [
      'write.table, with tabs and names',
      '"name"\t"x"\t"y"\n"p"\t"a"\t1\t2\n"q"\t"b"\tNA\tNA\n"r"\t"c"\tNA\tNA',
    ],
    ['write.table, with no quotes', 'name\tx\ty\n1\ta\t1\t2\n4\tb\tNA\tNA\n5\tc\tNA\tNA'],
    ['a database', 'name\tx\ty\na\t1\t2\nb\t\\N\t\\N\nc\tNULL\tNULL'],
  ])('missing values and row names are passed over, from %s', (_, text) => {
    const layer = readCsv(text);
    expect(geometriesOf(layer)).toEqual([point(1, 2), null, null]);
    expect(attributesOf(layer).map(({ name }) => name)).toEqual(['a', 'b', 'c']);
  });

  test.each([
    ['PointZ (1 2 3)', point(1, 2)],
    ['PointZ (1 2 nan)', point(1, 2)],
    ['POINTM(1 2 3)', point(1, 2)],
    ['POINT(1 2 3 4)', point(1, 2)],
    ['POINT Z EMPTY', null],
    ['NA', null],
    ['MultiPointZM ((1 2 3 4))', { type: 'MultiPoint', coordinates: line('1 2') }],
    ['MULTIPOINT(1 2 3, -4e1 5 6)', { type: 'MultiPoint', coordinates: line('1 2,-40 5') }],
    [
      'GEOMETRYCOLLECTIONM(POINTM(1 2 3),POINT EMPTY)',
      { type: 'GeometryCollection', geometries: [point(1, 2)] },
    ],
    ['SRID=27700;POINT(1 2)', point(1, 2), 'EPSG:27700'],
    ['SRID=0;POINT(1 2)', point(1, 2)],
    ['0101000000000000000000F03F0000000000000040', point(1, 2)],
    ['01010000A0346C0000000000000000F03F00000000000000400000000000000840', point(1, 2), 'EPSG:27700'],
  ])('the geometry %s is read', (text, geometry, system = undefined) => {
    const layer = readCsv(`geom,id\n"${text}",a`);
    expect([geometriesOf(layer), layer.crs?.properties.name]).toEqual([[geometry], system]);
  });

  test('columns of one name are told apart', () => {
    expect(attributesOf(readCsv('id,x,y,id\n1,2,3,4'))).toEqual([
      { 'id (column 1)': '1', x: '2', y: '3', 'id (column 4)': '4' },
    ]);
  });

  test('short rows under a wide header are not filled out', () => {
    const names = Array.from({ length: 50_000 }, (_, column) => `c${column}`);
    const layer = readCsv(`x,y,${names}\n${'1,2\n'.repeat(5000)}`);
    expect([layer.features.length, attributesOf(layer)[0]]).toEqual([5000, { x: '1', y: '2' }]);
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
    ['x\0,\0y\0', 'line 1: this is not UTF-8 text'],
    ['id,x,y\n1,400,5,300\n2,401,5,301', 'line 2: it has 4 cells and line 1 has 3'],
    ['id\tx\ty\na\t1\t2\t3', 'line 2: it has 4 cells and line 1 has 3'],
    ['id,x,y\n"Big Rock,1,2\nstump of 12",3,4\nford,5,6', 'line 2: a quote here ends on line 3'],
    ['id\tx\ty\tnote\n"Big Rock\t1\t2\nstump of 12"\t3\t4\tdry', 'line 2: a quote here ends on line 3'],
    ['wkt\n"LINESTRING (0 0 1 1,2 2)"', 'must be the WKT'],
    ['wkt\nPOINT (1 2) POINT (3 4)', 'must be the WKT'],
    ['wkt\n"CompoundCurve ((0 0,1 1))"', 'line 2: wkt is of a curved type'],
    [
      'geom\tid\nSRID=4326;POINT(1 2)\ta\nSRID=3857;POINT(1 2)\tb',
      'line 3: its SRID is 3857, but 4326 on line 2',
    ],
  ])('%j is refused', (text, message) => {
    expect(() => readCsv(text)).toThrow(message);
  });
});
