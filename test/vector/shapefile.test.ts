import { zipSync } from 'fflate';
import { expect, test } from 'vitest';
import { readShapefile, readZippedShapefile } from '../../src/formats/vector/index.js';
import { attributesOf, fixture, geometriesOf, LAKES, line, point, SITES, TRACKS } from './support.js';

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
  expect(nameIn({ dbf, cpg: 'ANSI 1251' })).toBe('Cafй Ђ');
  for (const cpg of [undefined, 'CP895']) expect(nameIn({ dbf, cpg })).toBe('Caf\ufffd \ufffd');
});

/** A table of one field, with these values as bytes or ASCII. */
function tableOf(type, values, driver = 0) {
  const header = Buffer.alloc(65).fill('v', 32, 33).fill(type, 43, 44).fill(80, 48, 49).fill(13, 64);
  header.writeUInt32LE(values.length, 4);
  header.writeUInt16LE(65, 8);
  header.writeUInt16LE(81, 10);
  header[29] = driver;
  const records = values.map((value) =>
    Buffer.concat([Buffer.from(' '), Buffer.from(value), Buffer.alloc(80, ' ')], 81),
  );
  return Buffer.concat([header, ...records]);
}

const valuesIn = (dbf, cpg?) => attributesOf(readShapefile(shp, { dbf, cpg })).map(({ v }) => v);

test.each(JSON.parse(String(fixture('code-pages.json'))))(
  'what GDAL writes for %s is read',
  (_, cpg, driver, text, hex) => {
    const dbf = tableOf('C', [Buffer.from(hex, 'hex'), 'a', ''], driver);
    expect(valuesIn(dbf, cpg ?? undefined)).toEqual([text, 'a', '']);
  },
);

test.each([
  [
    'N',
    [' 617700169958293503', '-9007199254740993.000', '9007199254740991'],
    ['617700169958293503', '-9007199254740993', 9007199254740991],
  ],
  ['N', ['2,5', '****', '1.5e3'], [2.5, null, 1500]],
  ['L', ['T', 'n', '?'], [true, false, null]],
  ['D', ['20240131', '00000000', ''], ['2024-01-31', null, null]],
  ['C', [`a${'é'.repeat(40)}`, 'b\0junk', ' c'], [`a${'é'.repeat(39)}`, 'b', 'c']],
])('a field of type %s holds %j', (type, texts, values) => {
  expect(valuesIn(tableOf(type, texts))).toEqual(values);
});

test('multipoints with heights are read, be they of one point or more', () => {
  expect(geometriesOf(readShapefile(fixture('wells-z.shp')))).toEqual([
    point(1, 2),
    { type: 'MultiPoint', coordinates: line('3 4,5 6') },
  ]);
});

test('a shape that an edit has left behind is not taken for a feature', () => {
  const longer = Buffer.concat([shp, shp.subarray(100, 128)]);
  longer.writeUInt32BE(longer.length / 2, 24);
  expect(() => readShapefile(longer)).toThrow('shape 1 was edited in place');
});

test.each([0, 6])('no changed byte of an archive packed at level %d changes what is read', (level) => {
  const zip = zipSync(
    { 'a.shp': shp, 'a.dbf': dbf, 'a.cpg': fixture('sites.cpg'), 'a.prj': fixture('sites.prj') },
    { level },
  );
  const whole = JSON.stringify(readZippedShapefile(zip));
  const outcomes = new Set<string>();
  for (let at = 0; at < zip.length; at++) {
    for (const bit of [1, 4]) {
      try {
        const same = JSON.stringify(readZippedShapefile(zip.with(at, zip[at] ^ bit))) === whole;
        outcomes.add(same ? 'the same' : `changed by byte ${at}`);
      } catch (error) {
        outcomes.add(error.name);
      }
    }
  }
  expect([...outcomes].sort()).toEqual(['InputError', 'the same']);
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
