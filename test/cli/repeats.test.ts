import { expect, test } from 'vitest';
import { createProgram } from '../../src/cli/program.js';

/** Pairs of values, of which each option takes one. An option with a new kind of value needs a pair here. */
const PAIRS = [
  ['4', '8'],
  ['100', '200'],
  ['10%', '20%'],
  ['a=1', 'b=2'],
  ['1GB', '2GB'],
  ['1/2', '2/2'],
];

const commandNamed = (name) => createProgram('0').commands.find((command) => command.name() === name);

function parsed(name, option, values) {
  const command = commandNamed(name).configureOutput({ outputError() {} });
  command.parseOptions(values.flatMap((value) => [option.long, value]));
  return command.opts()[option.attributeName()];
}

function takes(name, option, value) {
  try {
    return parsed(name, option, [value]) !== undefined;
  } catch {
    return false;
  }
}

const OPTIONS = createProgram('0').commands.flatMap((command) =>
  command.options
    // A hidden option is there to be refused, whatever its value.
    .filter((option) => !option.hidden && (option.required || option.optional))
    .map((option) => [command.name(), option.long, option]),
);

test.each(OPTIONS)('%s %s, given twice, keeps both values or is refused', (name, flag, option) => {
  const pairs = option.argChoices ? [option.argChoices.slice(0, 2)] : PAIRS;
  const pair = pairs.find((values) => values.every((value) => takes(name, option, value)));
  const [first, second] = pair.map((value) => parsed(name, option, [value]));
  let both: unknown;
  try {
    both = parsed(name, option, pair);
  } catch (error) {
    expect(error.message).toBe(`${flag} takes one value, and was given twice: ${pair.join(' and ')}`);
    expect(option.description).not.toMatch(/repeat|again/);
    return;
  }
  // The QGIS plugin goes by this word.
  expect(option.description).toContain('repeated');
  expect(first).toBeTypeOf('object');
  expect(both).toEqual(Array.isArray(first) ? [...first, ...second] : { ...first, ...second });
});

test('a symbol cannot have two meanings', () => {
  const option = commandNamed('route').options.find(({ long }) => long === '--legend');
  expect(parsed('route', option, ['a=1', 'a=1'])).toEqual({ a: { toll: 1 } });
  for (const values of [['a=1', 'a=2'], ['a=1,a=solid']]) {
    expect(() => parsed('route', option, values)).toThrow('The symbol "a" is given two meanings');
  }
});
