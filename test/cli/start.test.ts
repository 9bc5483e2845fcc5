import { spawnSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { among } from './support.js';

test.each([
  ['jailbreak', readFileSync('examples/jailbreak.txt', 'utf8'), 0],
  ['algospot', '2 1\n0x\n', 2],
])(
  'a plain judge of %s needs one file beside cli.js, and says what the whole command says',
  (contest, input, code) => {
    const { cwd, run } = among({
      'cli.mjs': readFileSync('dist/cli.js'),
      'judge.cjs': readFileSync('dist/judge.cjs'),
    });
    const { status, stdout, stderr } = spawnSync(process.execPath, ['cli.mjs', 'judge', contest], {
      cwd,
      input,
      encoding: 'utf8',
    });
    expect(status).toBe(code);
    expect({ status, stdout, stderr }).toEqual(run(`judge ${contest} --engine auto`, { input }));
  },
);
