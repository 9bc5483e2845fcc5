// npm run bench -- against REF [WORD]: each headline row, or those with WORD in their name, on that commit and on this
// tree. The two take turns, each in a process of its own. It fails if a row is a tenth slower.
import { type ChildProcess, execFileSync, fork } from 'node:child_process';
import { once } from 'node:events';
import { copyFileSync, mkdirSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { agree, median } from '../support/measure.js';
import { figure, table } from '../support/report.js';
import { scratch } from '../support/scratch.js';
import { ROWS } from './rows.js';

const RUNNER = 'bench/built/runner.js';
const WARM_UPS = 3;
const ROUNDS = 15;
const TOLERATED = 1.1;

function buildCommit(commit: string): string {
  const folder = scratch('commit');
  mkdirSync(join(folder, 'bench/built'), { recursive: true });
  execFileSync('tar', ['-x', '-C', folder], {
    input: execFileSync('git', ['archive', commit], { maxBuffer: 2 ** 30 }),
  });
  // That runs its build too.
  execFileSync('npm', ['ci', '--prefer-offline', '--no-audit'], { cwd: folder });
  copyFileSync(RUNNER, join(folder, RUNNER));
  return folder;
}

async function runOnce(runner: ChildProcess): Promise<{ ms: number; result: number }> {
  runner.send('run');
  const [outcome] = await once(runner, 'message');
  return outcome;
}

/** The median time of a row in each folder, and the median of the rounds' ratios, which drifting noise moves less. */
async function compare(
  row: string,
  folders: string[],
): Promise<{ theirs: number; ours: number; ratio: number }> {
  const runners = folders.map((cwd) => fork(resolve(cwd, RUNNER), [row], { cwd }));
  for (const runner of runners) runner.on('exit', (code) => code && process.exit(code));
  const rounds: { theirs: number; ours: number }[] = [];
  for (let round = -WARM_UPS; round < ROUNDS; round++) {
    const before = await runOnce(runners[0]);
    const after = await runOnce(runners[1]);
    agree(row, after.result, before.result, 1e-9);
    if (round >= 0) rounds.push({ theirs: before.ms, ours: after.ms });
  }
  for (const runner of runners) runner.disconnect();
  return {
    theirs: median(rounds.map(({ theirs }) => theirs)),
    ours: median(rounds.map(({ ours }) => ours)),
    ratio: median(rounds.map(({ theirs, ours }) => ours / theirs)),
  };
}

const [commit, word = ''] = process.argv.slice(2);
if (commit === undefined) throw new Error('name a commit: npm run bench -- against REF');
const folders = [buildCommit(commit), '.'];
const lines: Record<string, string>[] = [];
for (const row of Object.keys(ROWS).filter((name) => name.includes(word))) {
  const { theirs, ours, ratio } = await compare(row, folders);
  if (ratio > TOLERATED) process.exitCode = 1;
  lines.push({
    row,
    [`${commit}, ms`]: figure(theirs),
    'this tree, ms': figure(ours),
    'its share of that time': `${ratio.toFixed(2)}${ratio > TOLERATED ? ', SLOWER' : ''}`,
  });
}
table(`This tree against ${commit}`, lines);
