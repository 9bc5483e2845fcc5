import { readFileSync } from 'node:fs';
import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { readMap } from '../../src/formats/text/parse-map.js';
import { writeMap } from '../../src/formats/text/write-map.js';
import { Grid, InputError, parseMap } from '../../src/index.js';
import { worlds } from '../support/worlds.js';

const X = Infinity;
const at = (x, y) => ({ x, y });
const file = (header, rows = 'S.#\n..E') => `breachway map 1\n${header}\nmap:\n${rows}\n`;
const plain = (grid) => {
  const options = grid.toOptions();
  const spread = (layer) => (typeof layer === 'object' ? Array.from(layer) : layer);
  const links = options.links?.map((link) => JSON.stringify({ ...link, cost: `${link.cost}` })).sort();
  return { ...options, toll: spread(options.toll), friction: spread(options.friction), links };
};

// People have saved files like these. They must read the same in every release, so never edit them.
describe('format 1', () => {
  const SAMPLE = `breachway map 1
moves: 8
corners: cut
charge: entered
wrap: x
diagonal: 1.5
cell-size: 2
link: 0,0 <-> 3,1 cost 0.5
link: 1,0 -> 2,0 cost inf
friction: 1
legend: ~=friction:5
legend: a=toll:2+friction:3
legend: b=12.5
place B: 2,0
place 27: 3,1 0,1
question: trade-offs
from: A
to: outside
at: A B 27 $ 1,1
max-toll: 3
playground: tab=budget lesson=heap
map:
A~#$
ab*7
`;

  test('the sample is read whole', () => {
    const { grid, markers, question, header } = readMap(SAMPLE);
    const expected = new Grid({
      width: 4,
      height: 2,
      toll: [0, 0, 1, 0, 2, 12.5, X, 7],
      friction: [1, 5, 1, 1, 3, 1, 1, 1],
      ...{ moves: 8, corners: 'cut', charge: 'entered', wrap: 'x', diagonal: 1.5, cellSize: 2 },
      links: [
        { from: at(0, 0), to: at(3, 1), cost: 0.5 },
        { from: at(1, 0), to: at(2, 0), cost: X, oneWay: true },
      ],
    });
    expect(plain(grid)).toEqual(plain(expected));
    expect(markers).toEqual({
      A: [at(0, 0)],
      B: [at(2, 0)],
      27: [at(3, 1), at(0, 1)],
      $: [at(3, 0)],
      '1,1': [at(1, 1)],
    });
    expect(question).toStrictEqual({
      kind: 'trade-offs',
      from: ['A'],
      to: ['outside'],
      at: ['A', 'B', '27', '$', '1,1'],
      maxToll: 3,
    });
    expect(header.playground).toEqual({ tab: 'budget', lesson: 'heap' });
  });

  test('the sample is written as it was read', () => {
    const { header, ...map } = readMap(SAMPLE);
    const markers = { A: map.markers.A, B: map.markers.B, ...map.markers };
    const lines = (text) => text.split('\n').sort();
    expect(lines(writeMap({ ...map, markers, playground: header.playground }))).toEqual(lines(SAMPLE));
  });

  test('cells that are spelled out', () => {
    const { grid } = parseMap(file('friction: 2', 'S,friction:0.25,toll:1e+21+friction:inf,12.5'));
    expect(plain(grid)).toMatchObject({ toll: [0, 0, 1e21, 12.5], friction: [2, 0.25, X, 2] });
  });

  test('hexagons, oblong cells, heights and comments', () => {
    const hexagons = parseMap(file('# A comment: moves 4\n\nmoves: 6\nstagger: even-q')).grid;
    expect(hexagons.toOptions()).toMatchObject({ moves: 6, stagger: 'even-q' });
    const header =
      'cell-width: 2 3\ncell-height: 5\nslope: langmuir\nelevation: 0 1 2\nelevation: -1.5 4 1e3';
    const { grid } = parseMap(file(header));
    expect(grid.toOptions()).toMatchObject({ cellSize: { x: [2, 3], y: 5 }, slope: 'langmuir' });
    expect([...grid.toOptions().elevation]).toEqual([0, 1, 2, -1.5, 4, 1000]);
  });

  test.each([
    [
      'route\nmax-cost: 2.5\nreach: 1\nsize: 2\nclosest: yes',
      { maxCost: 2.5, reach: 1, size: 2, closest: true },
    ],
    ['field\ntowards: no', { towards: false }],
    ['corridor\nwithin: 5 %', { within: '5%' }],
    ['corridor\nwithin: 5', { within: 5 }],
    ['connect\nat: S, E, outside', { at: ['S', 'E', 'outside'] }],
  ])('the question %j, and back', (lines, settings) => {
    const map = parseMap(file(`question: ${lines}`));
    expect(map.question).toStrictEqual({ kind: lines.split('\n')[0], ...settings });
    expect(parseMap(writeMap(map)).question).toStrictEqual(map.question);
  });

  test.each([
    ['a byte order mark and CRLF', `\ufeff${SAMPLE.replaceAll('\n', ' \r\n')}`],
    ['an indent and blank lines', `\n\n${SAMPLE.replace(/^/gm, '    ').replace('map:', '\nmap:\n')}`],
    [
      'capitals and odd spaces',
      SAMPLE.replace('breachway map', 'Breachway\u00a0Map').replace('moves: ', 'Moves :\t'),
    ],
  ])('with %s it is the same', (_, text) => {
    expect(writeMap(parseMap(text))).toBe(writeMap(parseMap(SAMPLE)));
  });
});

// The first was written by the commit that made format 1, and the second by the Export of release 0.2.0.
test.each(['header-1-first.txt', 'header-1-0.2.0.txt'])(
  '%s is written again as it was, in format 1',
  (name) => {
    const text = readFileSync(`test/fixtures/saved/${name}`, 'utf8');
    const { header, ...map } = readMap(text);
    expect(writeMap({ ...map, friction: header.options.friction, playground: header.playground })).toBe(text);
  },
);

describe('format 2', () => {
  const SAMPLE = `breachway map 2
moves: 4
friction: 0
place Well: 2,1
question: seal
inside: A Well
outside: R 3,0
map:
R...
.A..
`;

  test('asks for a seal, and is written as it was read', () => {
    const map = parseMap(SAMPLE);
    expect(map.question).toStrictEqual({ kind: 'seal', inside: ['A', 'Well'], outside: ['R', '3,0'] });
    expect(map.markers).toMatchObject({ Well: [at(2, 1)], '3,0': [at(3, 0)] });
    expect(writeMap(map)).toBe(SAMPLE);
  });
});

test('a map with no header has no question', () => {
  expect(Object.keys(parseMap('S.E'))).toEqual(['grid', 'markers']);
});

test("a header's legend may name a space or an equals sign, and its question lets a marker repeat", () => {
  const { grid, markers } = parseMap(file('legend: =2\nlegend: ==3, ,=4\nquestion: field\nfrom: G', 'G =,G'));
  expect([...grid.toOptions().toll]).toEqual([0, 2, 3, 4, 0]);
  expect(markers.G).toHaveLength(2);
});

test('an option replaces what the header says of the same thing, and no more', () => {
  const text = file('moves: 6\nstagger: odd-q\nfriction: 2\nlegend: #=5,.=1\nlink: 0,0 -> 2,1 cost 1');
  const { grid } = parseMap(text, { moves: 8, friction: undefined, legend: { '#': 7 } });
  expect(plain(grid)).toMatchObject({ moves: 8, friction: 2, toll: [0, 1, 7, 1, 1, 0] });
  expect(plain(grid).links).toHaveLength(1);
  expect(plain(parseMap(text, { moves: 6, links: [] }).grid)).toMatchObject({
    stagger: 'odd-q',
    links: undefined,
  });
});

test.each([
  ['breachway map 3\nnew thing\n', /^line 1, column 1: this map is in format 3, .* up to format 2; update/],
  ['breachway map 0\nmap:\n.', /^line 1, .*expected "breachway map 1" or "breachway map 2"/],
  [file('question: seal\ninside: Q'), /^line 3, .*no place "Q"/],
  ['breachway map\nmap:\n.', /^line 1, .*expected "breachway map 1"/],
  ['breachway map 1\nmoves: 8\nS.E', /^line 1, .*needs the line "map:"/],
  [file('', ''), /the map is empty/],
  [file('moves: 8', 'S.\n.?'), /^line 5, column 2: unknown symbol/],
  [file('moves 8'), /^line 2, column 1: expected "key: value"/],
  [file('cellSize: 8'), /^line 2, .*did you mean "cell-size"/],
  [file('__proto__: 8'), /^line 2, .*no option "__proto__"/],
  [file('moves:  5'), /^line 2, column 9: moves must be 4, 6, 8 or 16, got 5/],
  [file('moves: 8\nmoves: 8'), /^line 3, .*already given on line 2/],
  [file('friction: 1,5'), /^line 2, .*decimal point/],
  [file('friction:'), /^line 2, .*expected a number/],
  [file('stagger: odd-r'), /is for hexagons/],
  [file('cell-width: 2'), /^line 2, .*both cell-width and cell-height/],
  [file('elevation: 1 2 3'), /^line 2, .*2 rows, but 1 line of elevation/],
  [file('elevation: 1 2 3\nelevation: 1 2'), /^line 3, .*3 cells, but this has 2 heights/],
  [file('legend: ~=wet'), /^line 2, .*a symbol may be/],
  [file('legend: ~=1\nlegend: ~=2'), /^line 3, .*"~" twice/],
  [file('link: 0,0 - 1,1 cost 2'), /^line 2, .*expected a link/],
  [file('link: 0,0 -> 3,1 cost 2'), /^line 2, column 7: .*3,1/],
  [file('place A: 0,2'), /^line 2, column 10: .*0,2/],
  [file('place A: 0, 1'), /^line 2, .*no space in it/],
  [file('place: 0,0'), /^line 2, .*"place NAME: x,y"/],
  [file('place outside: 0,0'), /^line 2, .*not "outside"/],
  [file('place S: 1,1'), /^line 2, .*drawn in the map too/],
  [file('place A: 1,1\nplace A: 0,0'), /^line 3, .*given twice/],
  [file('from: S'), /^line 2, .*needs a line such as "question: route"/],
  [file('question: route\nfrom: constructor'), /^line 3, .*no place "constructor"/],
  [file('question: route\nto: 9,9'), /^line 3, .*9,9/],
  [file('question: route\nmax-toll: 2'), /^line 3, .*max-toll is for trade-offs, but the question is route/],
  [file('playground: steps'), /^line 2, .*NAME=VALUE/],
])('%j is refused', (text, message) => {
  expect(() => parseMap(text)).toThrow(message);
  expect(() => parseMap(text)).toThrow(InputError);
});

describe('writing and reading back', () => {
  const cost = fc.oneof(fc.constantFrom(0, 0, 1, 5, X), fc.nat(30), fc.double({ min: 0, noNaN: true }));
  const name = fc.constantFrom('A', 'B', '$', '@', '27', 'a', 'k1', '#', 'Tür', '__proto__', '🚪');

  test('keeps any tolls, frictions and places', () => {
    const maps = fc.tuple(fc.constantFrom(1, 2, 9), fc.constantFrom(1, 3, 40)).chain(([width, height]) => {
      const layer = fc.oneof(cost, fc.array(cost, { minLength: width * height, maxLength: width * height }));
      const point = fc.record({ x: fc.nat(width - 1), y: fc.nat(height - 1) }, { noNullPrototype: true });
      return fc.record({
        grid: fc.tuple(layer, layer).map(([toll, friction]) => new Grid({ width, height, toll, friction })),
        markers: fc
          .array(fc.tuple(name, fc.array(point, { minLength: 1, maxLength: 3 })))
          .map(Object.fromEntries),
        friction: fc.option(cost, { nil: undefined }),
      });
    });
    fc.assert(
      fc.property(maps, (map) => {
        const read = parseMap(writeMap(map));
        expect(plain(read.grid)).toEqual(plain(map.grid));
        expect(new Map(Object.entries(read.markers))).toEqual(new Map(Object.entries(map.markers)));
      }),
      { numRuns: 300 },
    );
  });

  test('keeps any rules, links and heights', () => {
    fc.assert(
      fc.property(worlds({ sides: [1, 2, 7, 12] }), (spec) => {
        fc.pre(!Array.isArray(spec.slope) && spec.maxGrade === undefined && spec.kind === undefined);
        const grid = new Grid(spec);
        if (typeof spec.slope === 'function') expect(() => writeMap({ grid })).toThrow(/slope function/);
        else expect(plain(parseMap(writeMap({ grid })).grid)).toEqual(plain(grid));
      }),
      { numRuns: 200 },
    );
  });

  test.each([
    [{ markers: { 'two words': [at(0, 0)] } }, /cannot be called/],
    [{ markers: { A: [] } }, /has no cells/],
    [{ markers: { A: [at(3, 0)] } }, /3,0/],
    [{ question: { kind: 'route', from: ['A'] } }, /no such place/],
    [{ question: { kind: 'route', from: ['3,0'] } }, /3,0/],
    [{ question: { kind: 'route', maxToll: 1 } }, /is for trade-offs/],
    [{ playground: { tab: 'a\nmoves: 8' } }, /cannot hold/],
  ])('refuses %j, which would not read back', (content, message) => {
    expect(() => writeMap({ grid: parseMap('...').grid, ...content })).toThrow(message);
  });
});
