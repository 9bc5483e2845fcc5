import { spawnSync } from 'node:child_process';
import { expect, onTestFinished, test, vi } from 'vitest';
import { print } from '../../src/cli/console.js';
import { allRows } from '../../src/cli/matrix/threads.js';
import { boardOf } from '../../src/grid/grid.js';
import { Grid, InputError } from '../../src/index.js';
import { CLI, folderOf } from './support.js';

/** Runs two rows, of which the first has been taken by a thread that then runs `code`. */
function withThread(code) {
  const board = boardOf(new Grid({ width: 2, height: 1 }));
  const places = [[board.shape.cell(0, 0)], [board.shape.cell(1, 0)]];
  const taken = new Int32Array(new SharedArrayBuffer(4)).fill(1);
  const job = { sources: places, targets: places, limit: Infinity, keepsWalks: false, density: null, taken };
  return allRows(board, job, 2, new URL(`data:text/javascript,${encodeURIComponent(code)}`), () => {});
}

test.each(['', 'process.exit(0)', 'process.exit(1)'])(
  'a thread that ends by %j with a row undone is reported',
  async (code) => {
    await expect(withThread(code)).rejects.toThrow('a thread was stopped before its work was done');
  },
);

test('an InputError from a thread keeps its class and its option', async () => {
  const thrown = await withThread(
    `throw Object.assign(new Error('x'), { name: 'InputError', wording: ['raise ', { option: 'maxCost' }] })`,
  ).catch((error) => error);
  expect(thrown).toBeInstanceOf(InputError);
  expect(thrown.option).toBe('maxCost');
});

test.skipIf(process.platform !== 'linux')('no more threads start than virtual memory has room for', () => {
  const script =
    'ulimit -v 1500000; exec "$0" "$1" matrix map.txt --at 0,0 --at 1,0 --at 2,0 --at 3,0 --threads 4 --json';
  const cwd = folderOf({ 'map.txt': '.##.' });
  const { stdout, stderr } = spawnSync('sh', ['-c', script, process.execPath, CLI], {
    cwd,
    encoding: 'utf8',
  });
  expect(stderr).toMatch(/^breachway: the limit on virtual memory leaves room for [12] thread/);
  expect(JSON.parse(stdout).cost[0]).toEqual([0, 1, 2, 2]);
});

test.each([
  [true, 'a\\u001b[2J\\u009b\\u202e,1\n'],
  [false, 'a\x1b[2J\x9b\u202e,1\n'],
])('data is escaped only for a terminal: %s', async (isTTY, expected) => {
  const write = vi.fn(() => true);
  const spy = vi.spyOn(process, 'stdout', 'get').mockReturnValue({ isTTY, write });
  onTestFinished(() => spy.mockRestore());
  await print(['a\x1b[2J\x9b\u202e,1\n']);
  expect(write.mock.calls).toEqual([[expected]]);
});
