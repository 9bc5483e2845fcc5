import { expect, test } from 'vitest';
import { GROUPS, groupOf } from '../../src/cli/groups.js';
import { createProgram } from '../../src/cli/program.js';

const program = createProgram('0');
const OPTIONS = program.commands.flatMap((command) =>
  command.options.filter(({ hidden }) => !hidden).map((option) => ({ command: command.name(), option })),
);

/** The commands in which an option means something else than in the rest, and so has words of its own. */
const OWN_WORDS = {
  // Separate places, and not any one of them.
  to: ['matrix'],
  at: ['corridor', 'matrix'],
  'time-limit': ['check'],
  out: ['check'],
};

function helpOf(command) {
  let text = '';
  command.configureOutput({ writeOut: (more) => (text += more), getOutHelpWidth: () => 80 }).outputHelp();
  return text;
}

test('every option is in one group', () => {
  const without = OPTIONS.filter(({ option }) => groupOf(option) === undefined);
  expect(without.map(({ command, option }) => `${command} ${option.long}`)).toEqual([]);
  const names = Object.values(GROUPS).flat();
  expect(names).toEqual([...new Set(names)]);
});

test.each([...new Set(OPTIONS.map(({ option }) => option.name()))])(
  '--%s reads alike in every command',
  (name) => {
    const uses = OPTIONS.filter(({ option }) => option.name() === name);
    expect([...new Set(uses.map(({ option }) => option.flags))]).toHaveLength(1);
    const wordings = uses
      .filter(({ command }) => !OWN_WORDS[name]?.includes(command))
      // Each command writes its own kinds of file.
      .map(({ option }) => option.description.replace(/\.[a-z]+((,| or) \.[a-z]+)*/g, 'FILES'));
    expect([...new Set(wordings)]).toHaveLength(1);
  },
);

test('a default is told in one way', () => {
  expect(OPTIONS.map(({ option }) => option.description).filter((text) => /by default/i.test(text))).toEqual(
    [],
  );
});

test('the help has its options under their headings, in order', () => {
  const help = helpOf(program.commands.find((command) => command.name() === 'field'));
  const headings = help.match(/^[A-Z][a-z ]+(?=:$)/gm).filter((heading) => heading in GROUPS);
  expect(headings).toEqual(Object.keys(GROUPS).filter((heading) => headings.includes(heading)));
  expect(help).toMatch(/^Places:\n {2}--from <place>/m);
  expect(help).toMatch(/^Tables:\n {2}--sample <place>/m);
  expect(help).not.toMatch(/^Options:/m);
});

test('the help fits 80 columns, but for whole commands to copy', () => {
  const lines = [program, ...program.commands].flatMap((command) => helpOf(command).split('\n'));
  expect(lines.filter((line) => line.length > 80 && !line.startsWith('  breachway '))).toEqual([]);
});
