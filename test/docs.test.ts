// Runs the examples in the README and docs/ against the built package, in a folder laid out like a user's.
//
// A js block is a module, in which `expression; // => value` must hold, as must `expression  # => value` in
// a python block. A console block is `$ command` lines, each followed by its output, where a line of `...` stands
// for any lines.
import { execFile } from 'node:child_process';
import {
  cpSync,
  existsSync,
  mkdirSync,
  mkdtempSync,
  readdirSync,
  readFileSync,
  rmSync,
  symlinkSync,
} from 'node:fs';
import { tmpdir } from 'node:os';
import { delimiter, dirname, join, resolve } from 'node:path';
import { promisify } from 'node:util';
import { afterAll, describe, expect, test } from 'vitest';

const cwd = mkdtempSync(join(tmpdir(), 'breachway-docs-'));
cpSync('examples', join(cwd, 'examples'), { recursive: true });
mkdirSync(join(cwd, 'node_modules/.bin'), { recursive: true });
symlinkSync(resolve('.'), join(cwd, 'node_modules/breachway'));
symlinkSync(resolve('dist/cli.js'), join(cwd, 'node_modules/.bin/breachway'));
afterAll(() => rmSync(cwd, { recursive: true }));

const env = { PATH: join(cwd, 'node_modules/.bin') + delimiter + process.env.PATH };
const run = (program, ...words) => promisify(execFile)(program, words, { cwd, env });
const trimmed = (text) => text.replace(/ +$/gm, '').trimEnd();

async function runModule(code) {
  const checked = code.replace(/^(\s*)(.+); \/\/ => (.+)$/gm, '$1assert.deepStrictEqual($2, $3);');
  await run('node', '--input-type=module', '-e', `import assert from 'node:assert';\n${checked}`);
}

async function runPython(code) {
  await run('python3', '-c', code.replace(/^(.+?) {2}# => (.+)$/gm, 'assert ($1) == $2, $1'));
}

async function runSession(session) {
  for (const entry of session.split(/^\$ /m).slice(1)) {
    const [, command, output] = entry.match(/^((?:.*\\\n)*.*)\n?([\s\S]*)$/);
    // Some examples show a refusal, so it is the output that counts and not the exit code.
    const { stdout } = await run('bash', '-c', `{ ${command}\n} 2>&1 || true`);
    const lines = trimmed(output).split('\n');
    const pattern = lines.map((line) =>
      line === '...' ? '(?:.*\\n)*' : `${line.replace(/[^\w\s]/g, '\\$&')}\\n`,
    );
    expect(`${trimmed(stdout)}\n`).toMatch(new RegExp(`^${pattern.join('')}$`));
  }
}

const anchorsOf = (page) =>
  Array.from(readFileSync(page, 'utf8').matchAll(/^#+ (.*)$/gm), ([, title]) =>
    title
      .toLowerCase()
      .replace(/[^\w -]/g, '')
      .replaceAll(' ', '-'),
  );

const pages = [
  'README.md',
  ...readdirSync('docs')
    .filter((file) => file.endsWith('.md'))
    .map((file) => `docs/${file}`),
];

describe.each(pages)('%s', (page) => {
  const text = readFileSync(page, 'utf8');

  for (const { 1: kind, 2: body, index } of text.matchAll(/^```(js|python|console)\n([\s\S]*?)^```/gm)) {
    const line = text.slice(0, index).split('\n').length;
    test(`the example on line ${line} does what it says`, () =>
      ({ js: runModule, python: runPython, console: runSession })[kind](body));
  }

  test('every link within the project leads somewhere', () => {
    const prose = text.replace(/^```[\s\S]*?^```/gm, '');
    const broken = Array.from(prose.matchAll(/\]\((?!http)([^)#]*)#?([^)]*)\)/g)).filter(
      ([, file, anchor]) => {
        const target = file === '' ? page : join(dirname(page), file);
        return !existsSync(target) || (anchor !== '' && !anchorsOf(target).includes(anchor));
      },
    );
    expect(broken.map(([link]) => link)).toEqual([]);
  });
});
