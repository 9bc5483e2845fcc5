import { expect, test } from 'vitest';
import { sentenceOf, wordingOf } from '../../playground/work/words.js';
import { inFile } from '../../src/cli/files.js';
import { withFlags } from '../../src/cli/flags.js';
import { InputError, parseMap } from '../../src/index.js';

test.each([
  [{ option: 'maxToll' }, '--max-toll'],
  [{ option: 'layer' }, 'FILE#LAYER'],
  [{ option: 'crs', value: 'EPSG:4326' }, '--crs EPSG:4326'],
  [{ option: 'crs', value: '+proj=utm +zone=3' }, "--crs '+proj=utm +zone=3'"],
  [{ option: 'nodata', value: -5 }, '--nodata=-5'],
  [{ option: 'closest', value: true }, '--closest'],
  [{ option: 'legend', value: { ' ': 0 } }, "--legend ' =0'"],
  [{ option: 'legend', value: { '-1': 'solid' } }, "--legend='-1=solid'"],
  [{ option: 'legend', value: { "'": 'solid' } }, String.raw`--legend ''\''=solid'`],
])('the command spells %j as %s', (setting, expected) => {
  expect(withFlags(['give ', setting])).toBe(`give ${expected}`);
});

test("a user's text between backticks is no option", () => {
  expect(withFlags(['a layer called `layer`'])).toBe('a layer called `layer`');
});

test("an option survives a position, a file's name and the way from a worker", async () => {
  const error = await inFile('a.txt', () => parseMap('.?')).catch((thrown) => thrown);
  const start = 'a.txt: line 1, column 2: unknown symbol "?"; give it a meaning, as with';
  expect([error.option, error.message]).toEqual(['legend', `${start} \`legend: { "?": "solid" }\``]);
  expect(withFlags(error.wording)).toBe(`${start} --legend '?=solid'`);

  const posted = new InputError(structuredClone(wordingOf(error)));
  expect(posted.option).toBe('legend');
  expect(sentenceOf(posted)).toBe(`A${start.slice(1)} the legend { "?": "solid" }.`);
});
