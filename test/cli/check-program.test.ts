import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { expect, test, vi } from 'vitest';
import { among, CLI } from './support.js';

const SOLUTIONS = pathToFileURL('test/cli/solutions.js');

/** Checks a script on Algospot, whose first input is one empty room. */
function checked(script, options = '--inputs 1') {
  const { run, ...folder } = among({ 'sol.cjs': script });
  return { ...run(`check algospot ${options} -- node sol.cjs`), ...folder };
}

test('a right solution passes, though it opens /dev/stdin, prints CRLF and writes to standard error', () => {
  const { run, cwd } = among({
    'sol.mjs': `import { readFileSync } from 'node:fs';
      import { jailbreak } from '${SOLUTIONS}';
      console.error('thinking');
      if (process.argv[2] === '$HOME;*') {
        console.log(jailbreak(readFileSync('/dev/stdin', 'utf8')).replaceAll('\\n', ' \\r\\n'));
      }`,
  });
  expect(run('check jailbreak --inputs 9 --out o.txt -- node sol.mjs $HOME;*')).toEqual({
    status: 0,
    stdout: expect.stringMatching(/^No failure found in 9 inputs, with 10 cases in all/),
    stderr: '',
  });
  expect(existsSync(join(cwd, 'o.txt'))).toBe(false);
});

test('other text is a wrong answer, is shown harmlessly, and its input is saved', () => {
  const { status, stdout, read } = checked('console.log("\\x1b[2J\\u202e0")', '--out o.txt');
  expect(status).toBe(1);
  expect(stdout).toContain(
    'right answer: 1\nyour answer:  \\x1b[2J\\u{202e}0\nA judge takes one whole number',
  );
  expect(String(read('o.txt'))).toBe('3 3\n001\n111\n100\n');
});

test.each([
  ['console.log(0); console.error("oops"); process.exit(3)', /^Crash.*exited with code 3.*\n {2}oops\n/s],
  ['process.kill(process.pid, "SIGTERM")', /^Crash.*ended by SIGTERM/s],
  ['(function on() { process.stdout.write("0\\n".repeat(9999), on); })()', /^Too much output.{0,800}$/s],
])('%s fails', (script, report) => {
  expect(checked(script)).toMatchObject({ status: 1, stdout: expect.stringMatching(report) });
});

test('a program that reads no input is told so, and not of an index out of range', () => {
  const { status, stdout } = checked('process.kill(process.pid, "SIGABRT")');
  expect([status, stdout]).toEqual([1, expect.stringMatching(/^Crash, even on a sample.*-DONLINE_JUDGE/s)]);
  expect(stdout).not.toMatch(/index|on this input/);
});

/** Starts a child that shares its output, and notes both process ids. Left alone, the child ends in a minute. */
const FORKS = `
  const child = require('node:child_process').spawn('sleep', ['60'], { stdio: 'inherit' });
  child.unref();
  require('node:fs').writeFileSync('ids', process.pid + ' ' + child.pid + '\\n');`;
const HANGS = `${FORKS} process.on('SIGINT', () => {}); setTimeout(() => {}, 60000);`;

async function expectEnded(cwd) {
  const ids = readFileSync(join(cwd, 'ids'), 'utf8').split(' ').map(Number);
  const isRunning = (id) => {
    try {
      // An orphan that has ended stays listed until the system collects it.
      return (
        process.kill(id, 0) && !(existsSync('/proc') && /\) Z/.test(readFileSync(`/proc/${id}/stat`, 'utf8')))
      );
    } catch {
      return false;
    }
  };
  await vi.waitFor(() => expect(ids.filter(isRunning)).toEqual([]), 5000);
}

test('a program that never ends is a time-out', () => {
  const { status, stdout } = checked('for (;;);', '--time-limit 0.1');
  expect([status, stdout]).toEqual([1, expect.stringMatching(/^Time-out.*still running after 0.1 s/s)]);
});

test('what a program leaves running is ended with it', async () => {
  const { status, cwd } = checked(`${FORKS} console.log(0);`);
  expect(status).toBe(0);
  await expectEnded(cwd);
});

test('Ctrl-C ends the program and what it started', async () => {
  const { cwd, read } = among({ 'sol.cjs': HANGS });
  const words = 'check algospot --time-limit 50 -- node sol.cjs'.split(' ');
  const check = spawn(process.execPath, [CLI, ...words], { cwd });
  await vi.waitFor(() => expect(String(read('ids'))).toMatch(/\n/), 20_000);
  check.kill('SIGINT');
  expect(await once(check, 'exit')).toEqual([null, 'SIGINT']);
  await expectEnded(cwd);
});

test.each([
  ['-- a.out', /cannot run "a.out": no such file .* write \.\/a\.out/],
  ['--out sol.cjs -- node sol.cjs', /sol.cjs: this is an input/],
  ['--time-limit 0 -- node sol.cjs', /must be above 0/],
])('check algospot %s is refused', (words, message) => {
  const { run } = among({ 'a.out': '', 'sol.cjs': '' });
  expect(run(`check algospot ${words}`)).toEqual({
    status: 2,
    stdout: '',
    stderr: expect.stringMatching(message),
  });
});
