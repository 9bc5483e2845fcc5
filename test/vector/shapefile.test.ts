import { zipSync } from 'fflate';
import { expect, test } from 'vitest';
import { readShapefile, readZippedShapefile } from '../../src/formats/vector/index.js';
import { attributesOf, fixture, geometriesOf, LAKES, line, SITES, TRACKS } from './support.js';

const shp = fixture('sites.shp');
const dbf = fixture('sites.dbf');
const cpg = String(fixture('sites.cpg'));
const firstRecord = dbf.readUInt16LE(8);

function edited(original: Buffer, at: number, ...bytes: number[]): Buffer {
  const copy = Buffer.from(original);
  copy.set(bytes, at);
  return copy;
}

test('points come with their attributes and system, and a null shape has no geometry', () => {
  const layer = readShapefile(shp, { dbf, cpg, prj: String(fixture('sites.prj')) });
  expect(geometriesOf(layer)).toEqual(SITES);
  expect(attributesOf(layer).slice(0, 2)).toEqual([
    { id: '007', name: 'Café €', beds: 12, opened: '2024-01-31' },
    { id: '008', name: 'Nowhere', beds: null, opened: null },
  ]);
  expect(layer.crs?.properties.name).toMatch(/^PROJCS\["British_National_Grid"/);
});

test.each(['tracks-z.shp', 'tracks-m.shp'])('%s is read in two dimensions', (name) => {
  expect(geometriesOf(readShapefile(fixture(name)))).toEqual(TRACKS);
});

test('each hole goes to the outline nearest around it', () => {
  expect(geometriesOf(readShapefile(fixture('lakes.shp')))).toEqual(LAKES);
});

test('a hole does not go to an outline that only has it within its bounding box', () => {
  const hook = [line('0 0,0 9,1 9,1 1,9 1,9 0,0 0')];
  const square = [line('2 2,2 12,12 12,12 2,2 2'), line('3 3,6 3,6 6,3 6,3 3')];
  expect(geometriesOf(readShapefile(fixture('hooks.shp')))).toEqual([
    { type: 'MultiPolygon', coordinates: [hook, square] },
  ]);
});

test('a ring that belongs nowhere is not dropped in silence', () => {
  const lakes = fixture('lakes.shp');
  // The second corner of the last ring.
  lakes.writeDoubleLE(60, lakes.length - 4 * 16);
  expect(() => readShapefile(lakes)).toThrow('shape 1 has a hole that lies in no outline');
});

test('a deleted record is left out with its shape', () => {
  const layer = readShapefile(shp, { dbf: edited(dbf, firstRecord, 0x2a), cpg });
  expect([attributesOf(layer).map(({ id }) => id), geometriesOf(layer)]).toEqual([
    ['008', '009'],
    SITES.slice(1),
  ]);
});

test('a gap before the records is passed over', () => {
  const padded = Buffer.concat([dbf.subarray(0, firstRecord), Buffer.alloc(263), dbf.subarray(firstRecord)]);
  padded.writeUInt16LE(firstRecord + 263, 8);
  expect(readShapefile(shp, { dbf: padded, cpg })).toEqual(readShapefile(shp, { dbf, cpg }));
});

test('the encoding is that of the .cpg, else that of the header, and is never guessed', () => {
  const nameIn = (options) => attributesOf(readShapefile(shp, options))[0].name;
  expect(nameIn({ dbf, cpg: '1251\r\n' })).toBe('Cafй Ђ');
  expect(nameIn({ dbf, cpg: '88591' })).toBe('Café €');
  expect(nameIn({ dbf: edited(dbf, 29, 0x57) })).toBe('Café €');
  expect(() => nameIn({ dbf })).toThrow('record 1 of the .dbf is in an unknown encoding');
});

test.each([
  ['this is not a shapefile', dbf, undefined],
  ['the .shp is damaged: it is cut short', shp.subarray(0, -28), undefined],
  ['the .shp is damaged: shape 1 is cut short', edited(shp, 106, 1), undefined],
  ['we do not read multipatches', edited(shp, 32, 31), undefined],
  ['the .dbf is damaged: it is cut short', shp, dbf.subarray(0, -10)],
  ['the .shp has 3 shapes but the .dbf has 1 record', shp, fixture('lakes.dbf')],
])('%s', (message, shapes, records) => {
  expect(() => readShapefile(shapes, { dbf: records })).toThrow(message);
});

test('an archive may have folders, capitals and the leavings of macOS', () => {
  const zip = zipSync({
    'data/Sites.SHP': shp,
    'data/Sites.Dbf': dbf,
    'data/Sites.cpg': fixture('sites.cpg'),
    '__MACOSX/data/._Sites.SHP': new Uint8Array(4),
  });
  expect(readZippedShapefile(zip)).toEqual(readShapefile(shp, { dbf, cpg }));
});

test('of several shapefiles in an archive, one must be named', () => {
  const zip = zipSync({ 'gis/sites.shp': shp, 'gis/lakes.shp': fixture('lakes.shp') });
  expect(() => readZippedShapefile(zip)).toThrow('it has 2 layers; name one of "sites", "lakes"');
  expect(geometriesOf(readZippedShapefile(zip, { layer: 'lakes' }))).toEqual(LAKES);
  expect(() => readZippedShapefile(zipSync({ 'sites.dbf': dbf }))).toThrow('the archive holds no .shp');
});
