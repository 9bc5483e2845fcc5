import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { parseMap } from '../../src/index.js';

const X = Infinity;

function layer(text, options?, name = 'toll') {
  const { grid } = parseMap(text, options);
  return Array.from({ length: grid.height }, (_, y) =>
    Array.from({ length: grid.width }, (_, x) => grid.get({ x, y })[name]),
  );
}

describe('symbols', () => {
  test('the default legend', () => {
    expect(layer('.#*7\nS$@$')).toEqual([
      [0, 1, X, 7],
      [0, 0, 0, 0],
    ]);
    expect(parseMap('.#*7\nS$@$').markers).toStrictEqual({
      S: [{ x: 0, y: 1 }],
      $: [
        { x: 1, y: 1 },
        { x: 3, y: 1 },
      ],
      '@': [{ x: 2, y: 1 }],
    });
  });

  test('a legend changes and adds symbols, and the rest take the default friction', () => {
    const options = { legend: { '#': 'solid', '+': 1, '~': { friction: 5 }, '🌲': 2.5 }, friction: 2 };
    expect(layer('#+~🌲.', options)).toEqual([[X, 1, 0, 2.5, 0]]);
    expect(layer('#+~🌲.', options, 'friction')).toEqual([[2, 2, 5, 2, 2]]);
  });

  test('a marker may repeat once the legend names it', () => {
    expect(parseMap('G.G', { legend: { G: 'marker' } }).markers.G).toHaveLength(2);
  });

  test('a symbol in the legend is not a separator', () => {
    expect(layer('.,.', { legend: { ',': 3 } })).toEqual([[0, 3, 0]]);
  });

  test('where spaces are floor, so is an indent, and short rows are padded', () => {
    expect(layer('\n  #\n # #  \n\n #\n', { legend: { ' ': 0 } })).toEqual([
      [0, 0, 1, 0],
      [0, 1, 0, 1],
      [0, 0, 0, 0],
      [0, 1, 0, 0],
    ]);
  });
});

describe('separated cells', () => {
  test.each([
    ['commas and spaces', '1, 20.5\n*, 0'],
    ['decimal commas', '1;20,5\ninf;0'],
    ['quotes', '"1","20.5"\n"*","."'],
    ['aligned columns', '  1 20.5\n  *    0'],
    ['empty spreadsheet cells all round', ',,,\n,1,2.05e1,\n,*,0,\n,,,'],
  ])('%s', (_, text) => {
    expect(layer(text)).toEqual([
      [1, 20.5],
      [X, 0],
    ]);
  });

  test('the legend goes before the number, however that is spelled', () => {
    expect(layer('1.0 -1 2', { legend: { 1: 'solid', '-1': 'solid' } })).toEqual([[X, X, 2]]);
  });
});

test('a map reads the same however it was saved', () => {
  const tolls = { '.': 0, '#': 1, '*': X, 5: 5, $: 0 };
  const symbol = fc.constantFrom(...Object.keys(tolls));
  const maps = fc
    .integer({ min: 1, max: 5 })
    .chain((width) => fc.array(fc.array(symbol, { minLength: width, maxLength: width }), { minLength: 1 }));
  const style = fc.record({
    start: fc.constantFrom('', '\ufeff', '\n \n'),
    indent: fc.constantFrom('', '  ', '\t', '\u00a0'),
    between: fc.constantFrom('', ' ', '\u00a0', '\t', ',', ';', ', '),
    trailing: fc.constantFrom('', ' ', '\t'),
    end: fc.constantFrom('\n', '\r\n', '\r', '\r\r\n'),
  });
  fc.assert(
    fc.property(maps, style, (rows, { start, indent, between, trailing, end }) => {
      const text = start + rows.map((row) => indent + row.join(between) + trailing + end).join('');
      expect(layer(text)).toEqual(rows.map((row) => row.map((cell) => tolls[cell])));
    }),
  );
});

test.each([
  [' \n', /the map is empty/],
  ['\n  ...\n  .x.', /line 3, column 4: unknown symbol "x".*`legend: \{ "x": "solid" \}`/],
  ['.\x1b.', /unknown symbol "\\u001b"/],
  ['.\ufffd', /line 1, column 2: this is not UTF-8 text/],
  ['...\n..', /line 2, column 3: this row has 2 cells, but line 1 has 3/],
  ['..\n....', /line 2, column 3: this row has 4 cells/],
  ['..\n\n..', /line 2, column 1: a blank line/],
  ['XX.', /line 1, column 2: marker "X" appears twice.*"X": "solid"/],
  ['####\n#  #', /line 1, column 1: .*`legend: \{ " ": 0 \}`/],
  ['S  E', /line 1, column 3: a space.*`legend: \{ " ": 0 \}`/],
  ['..\n .', /line 2, column 1: a space/],
  ['1,,2', /line 1, column 3: an empty cell/],
  ['1 -2', /line 1, column 3: a toll must be 0 or more, got -2/],
  ['1,234;5', /could be 1234 or 1,2340/],
  ['1.000;2\n0,5;3', /line 1, column 1: beside decimal commas, .* could be 1000 or 1.0000/],
  ['"0,5",12.500', /column 7: beside decimal commas/],
  ['S,"1,000",E', /column 4: a comma may be a thousands separator, so "1,000" could be 1000/],
  ['S "1,000" E', /a comma may be a thousands separator/],
  ['S,"1,000,000",E', /write "1,000,000" without thousands separators/],
  ['S;1.000,5;E', /without thousands separators/],
  ['S;1 000;E', /without thousands separators/],
  ["S;1'000;E", /without thousands separators/],
  ['1,0x10', /unknown symbol "0x10"/],
])('refuses %j', (text, message) => {
  expect(() => parseMap(text)).toThrow(message);
});

test('refuses a legend that makes no sense', () => {
  expect(() => parseMap('.', { legend: { x: -1 } })).toThrow('toll of legend "x" must be 0 or more, got -1');
  expect(() => parseMap('.', { legend: { x: 'wall' } })).toThrow(/legend "x" must be a toll/);
  expect(() => parseMap('.', { legend: { x: { cost: 1 } } })).toThrow(/got "cost"/);
});

test.each([
  ['S,"12,5",E', 12.5],
  ['S;1.250;0.5', 1.25],
  ['S,1.250,5', 1.25],
  ['S;1.2500;0,5', 1.25],
  ['S;0.125;0,5', 0.125],
])('the number in %j has one reading', (text, toll) => {
  expect(parseMap(text).grid.get({ x: 1, y: 0 }).toll).toBe(toll);
});
