import fc from 'fast-check';
import { expect, test } from 'vitest';
import { readAsciiGrid } from '../../src/raster/index.js';
import { asciiOf, UTM_PRJ } from './support.js';

const HEADER = 'ncols 3\nnrows 2\nxllcorner 100\nyllcorner 200\ncellsize 10\n';
const CLEAN = `${HEADER}NODATA_value -9999\n1 2.5 -9999\n0 4 5\n`;

test.each<[string, string | Buffer]>([
  ['as it is', CLEAN],
  ['in capitals', CLEAN.toUpperCase()],
  ['with mixed line ends', CLEAN.replace('\n', '\r\n').replace('200\n', '200\r')],
  [
    'with tabs, blank lines and no last line end',
    `\n${CLEAN.replaceAll(' ', ' \t').replaceAll('\n', ' \n\n ').trim()}`,
  ],
  ['with a byte order mark', `\ufeff${CLEAN}`],
  ['in UTF-16', Buffer.from(`\ufeff${CLEAN}`, 'utf16le')],
  [
    'with a centre origin',
    CLEAN.replace('xllcorner 100', 'xllcenter 105').replace('yllcorner 200', 'yllcenter 205'),
  ],
  ['with dx and dy', CLEAN.replace('cellsize 10', 'dx 10\ndy 10')],
  ['with keys in another order', CLEAN.replace('ncols 3\nnrows 2', 'nrows 2\nncols 3')],
  ['with decimal commas', CLEAN.replace('2.5', '2,5').replace('cellsize 10', 'cellsize 10,0')],
  ['with exponents and signs', CLEAN.replace('2.5', '+.25E+01').replace('-9999\n0', '-9.999e3\n0')],
  ['with all values on one line', CLEAN.replace('-9999\n0', '-9999 0')],
  ['with wrapped rows', `${HEADER}1 2.5\nnan\n0 4\n5`],
  ['with nodata rounded to a 32-bit float', `${HEADER}nodata_value -9999.9\n1 2.5 -9999.900390625\n0 4 5`],
  ['with the lowest float cut short', `${HEADER}NODATA -3.40282e+38\n1 2.5 -3.4028234663852886e+38\n0 4 5`],
  ['from GRASS', 'north: 220\nsouth: 200\neast: 130\nwest: 100\nrows: 2\ncols: 3\n1 2.5 *\n0 4 5\n'],
  ...['nan', '-nan', 'NaN', 'NA', 'null', '-inf', '-1.#INF', '1.#QNAN', '-9999.000', '255'].map(
    (word): [string, string] => [`with nodata spelled ${word}`, CLEAN.replaceAll('-9999', word)],
  ),
])('a grid is read %s', (_, data) => {
  expect(readAsciiGrid(data, { nodata: 'none' })).toEqual({
    width: 3,
    height: 2,
    transform: [100, 10, 0, 220, 0, -10],
    crs: null,
    values: Float64Array.of(1, 2.5, Infinity, 0, 4, 5),
    missing: Uint8Array.of(0, 0, 1, 0, 0, 0),
  });
});

test.each([
  [`${HEADER}1 2 3\n4 five 6`, 'line 7, column 3: expected a number, got "five"'],
  [`${HEADER}1 2 3\n4 5`, 'line 7 has 2 values where ncols is 3'],
  [`${HEADER}1 2\n3 4 5 6`, 'line 6 has 2 values where ncols is 3'],
  [`${HEADER}1 2\n3 4\n5 6`, 'line 6 has 2 values where ncols is 3'],
  [`${HEADER}1 2 3`, 'there are 1 rows where nrows is 2'],
  [`${HEADER}1 2 3\n1 2 3\n1 2 3`, 'there are 3 rows where nrows is 2'],
  [CLEAN.replace('cellsize 10\n', ''), 'needs cellsize or dx before "1"'],
  [CLEAN.replace('cellsize 10', 'cellsize 0'), 'cell size must be above 0, got 0'],
  [CLEAN.replace('nrows 2', 'nrows'), 'expected a number after nrows'],
  [CLEAN.replace('nrows', 'ncols'), 'line 2, column 1: ncols is given twice'],
  ['ncols 20000\nnrows 20000\nxllcorner 0\nyllcorner 0\ncellsize 1\n', '20000 x 20000 is past the limit'],
  ['', 'the file is empty'],
])('a faulty grid is refused: %#', (text, message) => expect(() => readAsciiGrid(text)).toThrow(message));

test('numbers are read to the last bit', () =>
  fc.assert(
    fc.property(
      fc.double({ min: 0, max: 1e18, noNaN: true }),
      fc.nat(1e9),
      fc.nat(17),
      (any, whole, digits) => {
        const words = [String(any), any.toFixed(digits), (whole / 977).toFixed(digits)];
        expect([...readAsciiGrid(asciiOf(words.join(' '))).values]).toEqual(words.map(Number));
      },
    ),
  ));

test('a long file is read in pieces, with words and lines that straddle them', () => {
  const values = Array.from({ length: 400_000 }, (_, index) => index / 8);
  const bytes = Buffer.from(asciiOf(values.join(' ')));
  const pieces: number[] = [];
  const read = (offset, length) => bytes.subarray(offset, offset + pieces[pieces.push(length) - 1]);
  expect(
    readAsciiGrid({ size: bytes.length, read }).values.every((value, index) => value === index / 8),
  ).toBe(true);
  expect(Math.max(...pieces)).toBeLessThan(bytes.length / 3);
  const column = values.join(' ').length + 2;
  expect(() => readAsciiGrid(asciiOf(`${values.join(' ')} x`))).toThrow(`line 7, column ${column}:`);
});

test('the .prj gives the system, in WKT or in ArcInfo keywords, and crs overrides it', () => {
  const systemOf = (options) => readAsciiGrid(CLEAN, options).crs;
  expect(systemOf({ prj: UTM_PRJ })).toMatchObject({ kind: 'projected', name: 'WGS_1984_UTM_Zone_17N' });
  expect(systemOf({ prj: 'Projection GEOGRAPHIC\r\nDatum WGS84\r\nUnits DD\r\n' })?.kind).toBe('degrees');
  expect(systemOf({ prj: UTM_PRJ, crs: 'epsg:4326' })?.kind).toBe('degrees');
  expect(() => systemOf({ prj: 'hello' })).toThrow('the .prj must be');
  expect(() => systemOf({ crs: 'EPSG:99999' })).toThrow('EPSG:99999 is not a code that we know');
});

test("an .aux.xml gives a grid's scale and offset, which do not apply to nodata", () => {
  const auxXml =
    '<PAMDataset><PAMRasterBand band="1"><Scale>0.5</Scale><Offset>1</Offset></PAMRasterBand></PAMDataset>';
  expect([...readAsciiGrid(asciiOf('2 X 6'), { auxXml }).values]).toEqual([2, Infinity, 4]);
});

test.each([
  ['north: 45:30N\nsouth: 44:30N\neast: 11:30E\nwest: 10E', [10, 0.5, 0, 45.5, 0, -1]],
  ['north: 0:00:36S\nsouth: 1:00:36S\neast: 178W\nwest: 179E', [179, 1, 0, -0.01, 0, -1]],
])("GRASS's degrees and minutes are read: %#", (edges, transform) => {
  const raster = readAsciiGrid(`${edges}\nrows: 1\ncols: 3\n1 1 1`);
  expect(raster.transform).toEqual(transform.map((value) => expect.closeTo(value, 12)));
});
