// From layers to costs: classes, speeds, heights, units and undeclared nodata.
import { describe, expect, test } from 'vitest';
import { readClasses } from '../../src/formats/vector/index.js';
import { leastCost } from '../../src/index.js';
import { rasterGrid, readAsciiGrid, readGeoTiff, recode, writeGeoTiff } from '../../src/raster/index.js';
import { asciiOf, fixture, geoKeys, placedAt, rasterOf, tiffOf, UTM_PRJ } from './support.js';

const FOOT = 0.3048;
const SURVEY_FOOT = 1200 / 3937;
const row = (values, options = {}) => rasterOf(values, { size: 30, crs: 'EPSG:32617', ...options });
const inFeet = (values) => row(values, { crs: 'EPSG:2263', west: 1e6, south: 2e5 });
const across = (raster, options = {}) =>
  leastCost(rasterGrid(raster, options), { x: 0, y: 0 }, { x: raster.width - 1, y: 0 });
const undeclared = (rows, options = {}) =>
  readAsciiGrid(asciiOf(rows, { size: 30 }).replace(/NODATA.*\n/, ''), options);

describe('a table of classes', () => {
  test.each([
    'value,friction\n1,2.5\n20,solid',
    'Land cover;Friction\r\n1;2,5\r\n20;Inf\r\n;\r\n',
    'code\tfriction\t\n1\t2,5\t\n20\tInfinity\t',
    'Friction,\n\nfriction,class\n2.5,1\nSOLID,20',
    'Class; Friction ;VALUE\nwood, wet;2,5;1\nlake;inf;20',
    '\ufeffsep=;\nvalue;friction\n1;2.5\n20;inf\n1.0;2.50',
    'class,speed\n1,1.44\n20,0',
    'class,Speed (km/h)\n1,1.44\n20,solid',
    'kmh,class\n1.44,1\n-0,20',
    `class,speed (mph)\n1,${1.44 / 1.609344}\n20,0`,
  ])('is read from %j', (text) => {
    expect(Object.fromEntries(readClasses(text))).toEqual({ 1: expect.closeTo(2.5, 12), 20: Infinity });
  });

  test.each([
    ['value,friction', 'it has a header and no classes'],
    ['1,2\n2,3', 'line 1: the header must say whether these are frictions or speeds'],
    ['class,cost\n1,2', 'got "class", "cost"'],
    ['class,speed (m/s)\n1,2', 'the header must say'],
    ['class,friction\n1,2\n\n1,3', 'line 4: class "1" has the friction 3, but 2 on line 2'],
    ['class,speed\n2,-1', 'line 2: the speed must be 0 or more, got -1'],
    ['class,speed\n2,inf', 'line 2: the speed must be a decimal number'],
    ['class,friction\n2,', 'line 2: the friction is empty'],
    ['class,friction\n,2', 'line 2: the class is empty'],
    ['class;friction\n1;1,000', 'could be 1000 or 1,0000'],
    ['value,friction,speed\n1,2,3', 'both "friction" and "speed" could hold the costs'],
    ['a,b,friction\n1,2,3', 'name the column of classes value or class'],
  ])('%j is refused', (text, message) => expect(() => readClasses(text)).toThrow(message));

  const WITH_MODES = 'class,label,speed,mode\n1,path,5,WALKING\nTrunk road,,90,MOTORIZED\n';
  const timed = (raster, table = WITH_MODES) => recode(raster, readClasses(table));

  test('of speeds gives times, in any unit of time and of the map', () => {
    expect(across(timed(row('1 1 1')))).toBeCloseTo(43.2, 9);
    expect(across(timed(row('1 1 1')), { timeUnit: 'min', toll: row('0 2 0') })).toBeCloseTo(2.72, 9);
    expect(across(timed(inFeet('1 1 1')))).toBeCloseTo(43.2 * SURVEY_FOOT, 9);
    expect(() => across(row('1 1'), { timeUnit: 'h' })).toThrow(
      '`timeUnit` is for costs that are known to be times',
    );
  });

  test('is no height', () => {
    expect(() => across(timed(row('1 1')), { slope: 'tobler' })).toThrow('needs its heights in `elevation`');
  });

  test('may give nodata a speed, which a fill cannot', () => {
    expect(across(timed(row('X X'), 'class,speed\nNoData,3.6'))).toBe(30);
    expect(() => recode(row('X X'), readClasses(WITH_MODES), 5)).toThrow('give it a class called nodata');
  });
});

describe('heights', () => {
  test.each(['tobler', 'langmuir', (slope) => 3 + slope])('that are level change no cost: %s', (slope) => {
    expect(across(row('2 2 2'), { elevation: row('90 90 90'), slope })).toBeCloseTo(120, 9);
    expect(across(inFeet('2 2 2'), { elevation: inFeet('9 9 9'), slope, heightUnit: 'm' })).toBeCloseTo(
      120,
      9,
    );
  });

  test("scale a friction by the slope's factor over that of level ground", () => {
    expect(across(row('2 2'), { elevation: row('0 3') })).toBeCloseTo(60 * Math.exp(0.35), 9);
    const options = { elevation: inFeet('0 3'), heightUnit: 'us-ft' };
    expect(across(inFeet('2 2'), options)).toBeCloseTo(60 * Math.exp(0.35), 9);
  });

  /** By Langmuir's rule a metre of climb takes 6 s. */
  const metresClimbed = (raster, options = {}) =>
    (across(raster, { slope: 'langmuir', ...options }) - 21.6) / 6;
  const unitType = (unit) => ({
    auxXml: `<PAMDataset><PAMRasterBand band="1"><UnitType>${unit}</UnitType></PAMRasterBand></PAMDataset>`,
  });
  const vertical = 'VERTCS["NAVD_1988",VDATUM["NAVD_1988"],PARAMETER["Direction",1.0],UNIT["Foot",0.3048]]';

  test.each([
    [unitType('US survey foot'), SURVEY_FOOT],
    [unitType('Foot_US'), SURVEY_FOOT],
    [unitType('feet'), FOOT],
    [unitType('cm'), 0.01],
    [unitType('0.1 m'), 0.1],
    [unitType('m a.s.l.'), 1],
    [unitType('unknown'), 1],
    [{ crs: 'EPSG:26917+6360' }, SURVEY_FOOT],
    [{ crs: '+proj=utm +zone=17 +datum=WGS84 +vunits=ft' }, FOOT],
    [{ crs: undefined, prj: `${UTM_PRJ},${vertical}` }, FOOT],
    [{ crs: undefined, prj: 'Projection UTM\nZone 17\nDatum NAD83\nZunits FEET\nUnits METERS' }, FOOT],
  ])('are in the unit that their file declares: %#', (options, metres) => {
    expect(metresClimbed(row('0 1', options))).toBeCloseTo(metres, 9);
    expect(metresClimbed(row('0 1', options), { heightUnit: 'm' })).toBeCloseTo(1, 9);
  });

  test("or in that of a GeoTIFF's keys or band, which costs do not inherit", async () => {
    const byKeys = await readGeoTiff(fixture('feet-by-keys.tif'));
    expect(metresClimbed(byKeys)).toBeCloseTo(7 * SURVEY_FOOT, 9);
    expect(metresClimbed(await readGeoTiff(fixture('feet-by-band.tif')))).toBeCloseTo(7 * FOOT, 9);
    const byUnitKey = tiffOf([0, 1], {
      ...geoKeys({ 1024: 1, 3072: 32617, 4099: 9002 }),
      ...placedAt(5e5, 4e6, 30),
    });
    expect(metresClimbed(await readGeoTiff(byUnitKey))).toBeCloseTo(FOOT, 9);
    const written = await readGeoTiff(Buffer.concat([...writeGeoTiff(byKeys, [1, 2])]));
    expect([written.unit, written.crs.epsg]).toEqual([undefined, 26917]);
  });

  test('in a unit that is no length are refused', () => {
    expect(() => metresClimbed(row('0 1', unitType('hPa')))).toThrow('its heights are in "hPa"');
  });
});

describe('nodata that is not declared', () => {
  const COLLAR = '1 1 1/1 9 1/1 0 0';

  test('a blank corner is refused, unless something says what 0 means', async () => {
    expect(() => rasterGrid(undeclared(COLLAR))).toThrow(/give `nodata: 0`.*give `nodata: "none"`/);
    expect(() => rasterGrid(undeclared(COLLAR, { nodata: 9 }))).toThrow('gdal_edit.py -a_nodata');
    const frictionIn = (raster) => rasterGrid(raster).get({ x: 2, y: 2 }).friction;
    expect(frictionIn(undeclared(COLLAR, { nodata: 0 }))).toBe(Infinity);
    expect(frictionIn(undeclared(COLLAR, { nodata: 'none' }))).toBe(0);
    expect(frictionIn(row(COLLAR))).toBe(0);
    expect(frictionIn(recode(undeclared(COLLAR), readClasses('class,friction\n0,0\n1,1\n9,9')))).toBe(0);
    expect(across(undeclared('1 0 1'), { toll: undeclared('0 5 0') })).toBe(35);
    const tiff = await readGeoTiff(tiffOf([1, 0], placedAt(5e5, 4e6, 30)));
    expect(() => rasterGrid(tiff)).toThrow('a corner has a friction of 0');
  });

  test('so are heights of 0 that end in a cliff, but not a coast', () => {
    expect(() => across(undeclared('0 0 700 702 701'), { slope: 'tobler' })).toThrow('end in a cliff');
    expect(across(undeclared('0 0 3 6 9'), { slope: 'langmuir' })).toBeCloseTo(86.4 + 54, 9);
  });

  test('and so is the wedge that warping leaves on low ground, but not a straight beach or a terrace', () => {
    const heightsOf = (heightAt) =>
      undeclared(
        Array.from({ length: 40 }, (_, y) =>
          Array.from({ length: 60 }, (_, x) => heightAt(x, y)).join(' '),
        ).join('/'),
      );
    const inland = (x, y) => y - 6 + x / 10;
    const walk = (heightAt) => () => across(heightsOf(heightAt), { slope: 'tobler' });
    expect(walk((x, y) => (inland(x, y) < 0 ? 0 : 3 + ((x + y) % 2)))).toThrow('end in a cliff');
    expect(walk((x, y) => Math.max(0, inland(x, y)))).not.toThrow();
    expect(walk((x, y) => (x < 30 && y < 20 ? 0 : 5))).not.toThrow();
  });

  test.each([-9999, -32768, 65535, -3.4e38])('so is a height of %d', (mark) => {
    expect(() => across(row('1 1 1'), { elevation: undeclared(`5 ${mark} 5`) })).toThrow(
      `\`nodata: ${mark}\``,
    );
  });

  test('and a friction of the largest float', () => {
    expect(() => across(undeclared('1 3.4e38 1'))).toThrow('is too large to be meant');
  });
});
