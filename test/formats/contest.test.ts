import fc from 'fast-check';
import { expect, test } from 'vitest';
import { readAlgospot } from '../../src/formats/contest/algospot.js';
import { readJailbreak } from '../../src/formats/contest/jailbreak.js';
import { boardOf } from '../../src/grid/grid.js';
import { parseMap } from '../../src/index.js';

const state = (grid) => ({ codes: boardOf(grid).codes, census: boardOf(grid).census });

test('Algospot gives the width first', () => {
  expect(state(readAlgospot('3 2\n010\n110\n'))).toEqual(state(parseMap('.#.\n##.').grid));
});

test('a Jailbreak case is the grid of the same text map, between any white space', () => {
  const prisons = fc
    .tuple(fc.integer({ min: 2, max: 6 }), fc.integer({ min: 1, max: 5 }))
    .chain(([width, height]) =>
      fc
        .record({
          cells: fc.array(fc.constantFrom(...'.#*'), {
            minLength: width * height,
            maxLength: width * height,
          }),
          spots: fc.uniqueArray(fc.nat(width * height - 1), { minLength: 2, maxLength: 2 }),
        })
        .map(({ cells, spots }) =>
          cells
            .map((cell, index) => (spots.includes(index) ? '$' : cell))
            .join('')
            .match(new RegExp(`.{${width}}`, 'g')),
        ),
    );
  const blanks = fc.constantFrom('\n', '\r\n', '\r', ' ', '\t', '\n\n  ', '\u00a0\n', '\u200b\n');
  fc.assert(
    fc.property(fc.array(prisons, { maxLength: 3 }), blanks, (cases, blank) => {
      const words = [cases.length, ...cases.flatMap((rows) => [rows.length, rows[0].length, ...rows])];
      const read = [...readJailbreak(`\ufeff${words.join(blank)}`)];
      const parsed = cases.map((rows) => parseMap(rows.join('\n')));
      expect(read.map(({ grid }) => state(grid))).toEqual(parsed.map(({ grid }) => state(grid)));
      expect(read.map(({ prisoners }) => prisoners)).toEqual(parsed.map(({ markers }) => markers.$));
    }),
  );
});

test.each([
  ['', /line 1, column 1: the input ends before the number of cases/],
  ['1 3\n$.$', /line 1, column 1: expected the number of cases/],
  ['1 3\nX$$', /line 1, column 1: expected the number of cases/],
  ['1\n2 3\nX$$\n...', /line 3, column 1: unknown symbol "X"/],
  ['1\n1 x', /line 2, column 3: expected the width of case 1, got "x"/],
  ['1\n3 2\n$.$\n...', /line 3, column 3: .*look swapped: the header is "height width"/],
  ['1\r\n2 3\r\n$.$\r\n', /line 3, column 4: the input ends early: case 1 has 1 row, but its header says 2/],
  ['1\n2 3\n$.$\n.', /line 4, column 2: .*cut off/],
  ['2\n2 3\n$.$\n1 2\n$$', /line 4, column 1: case 1 has 1 row, but its header says 2/],
  ['1\n1 3\n$.$\n...', /line 4, column 1: case 1 has more than the 1 row/],
  ['2\n1 2\n$$\n', /line 3, column 3: .*promising 2 cases, but ends after 1/],
  ['1\n1 2\n$$\n1 2\n$$', /line 4, column 1: .*promising 1 case, but goes on/],
  ['1\n1 3\n$..', /line 2, column 1: case 1 has 1 prisoner \(\$\)/],
  ['1\n1 4\n$$.$', /line 3, column 4: case 1 has 3 prisoners/],
  ['1\n1 3\n$＃$', /line 3, column 2: unknown symbol "＃"/],
  ['1\n1 3\n$ . $', /line 3, column 2: .*no spaces/],
  ['1\n0 3\n', /line 2, column 1: height must be a whole number, 1 or more/],
  ['1\n20000 20000\n', /line 2, column 1: 20000 x 20000 is past the limit/],
  ['1\n16384 16384\n$$', /line 3, column 3: row 1 of case 1 has 2 cells/],
])('Jailbreak refuses %j', (text, message) => {
  expect(() => [...readJailbreak(text)]).toThrow(message);
});

test.each([
  ['2 3\n010\n110', /line 2, column 3: .*look swapped: the header is "width height"/],
  ['3 2\n010\n210', /line 3, column 1: unknown symbol "2"/],
  ['3 2\n010\n12', /line 3, column 2: unknown symbol "2"/],
  ['1 1\n0\n0', /line 3, column 1: the maze has more than the 1 row/],
  ['1 1\n0\nend', /line 3, column 1: expected nothing after the maze/],
])('Algospot refuses %j', (text, message) => {
  expect(() => readAlgospot(text)).toThrow(message);
});
