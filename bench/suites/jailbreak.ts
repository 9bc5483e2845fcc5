// The judge against C++, and the two methods on every engine.
// BASELINE=other.cpp races the judge against another contest solution in place of ours.
import { spawnSync } from 'node:child_process';
import { closeSync, openSync, writeFileSync } from 'node:fs';
import { connect, type Engine, parseMap } from 'breachway';
import { jailbreakInput, prison } from '../contest/prisons.js';
import { compile } from '../support/cpp.js';
import { agree, geometricMean, race } from '../support/measure.js';
import { figure, ratio, table } from '../support/report.js';
import { scratch } from '../support/scratch.js';

const FAMILIES = ['noise30', 'noise50', 'noise70', 'prison', 'cave'] as const;
const ours = compile('bench/cpp/jailbreak.cpp');
const baseline = process.env.BASELINE ? compile(process.env.BASELINE) : ours;

/** Writes a contest input, and returns a way to run a program on it that checks what it prints. */
function contest(maps: string[]): (program: string, ...words: string[]) => () => void {
  const file = scratch('input.txt');
  writeFileSync(file, jailbreakInput(maps));
  let expected: string | undefined;
  return (program, ...words) =>
    () => {
      const input = openSync(file, 'r');
      // A bare environment: some of Node's variables add tens of milliseconds to its start.
      const { stdout } = spawnSync(program, words, {
        stdio: [input, 'pipe', 'inherit'],
        encoding: 'utf8',
        env: {},
      });
      closeSync(input);
      // A solution may print any huge number where there is no way out.
      const answers = stdout.replace(/\d{8,}/g, '-1');
      expected ??= answers;
      if (answers !== expected || answers === '') throw new Error(`${program} ${words.join(' ')} disagrees`);
    };
}

const speedUps: number[] = [];
const judged = FAMILIES.map((family) => {
  const run = contest(Array.from({ length: 1000 }, (_, seed) => prison(family, seed)));
  const ms = race(
    { cpp: run(baseline), judge: run(process.execPath, 'dist/cli.js', 'judge', 'jailbreak') },
    3,
    0,
  );
  speedUps.push(ms.cpp / ms.judge);
  return {
    map: family,
    'C++': `${figure(ms.cpp)} ms`,
    judge: `${figure(ms.judge)} ms`,
    'speed-up': ratio(ms.cpp / ms.judge),
  };
});
table('judge jailbreak: 1000 cases of 100 x 100, whole process', [
  ...judged,
  { map: 'geometric mean', 'speed-up': ratio(geometricMean(speedUps)) },
]);

function compareMethods(rings: number): void {
  const mixed = Array.from({ length: 200 }, (_, seed) =>
    prison(FAMILIES[seed % FAMILIES.length], seed, rings),
  );
  const run = contest(mixed);
  const inCpp = ['heap', 'deque'].map((queue) => ({
    name: `C++ ${queue}`,
    ms: race(
      {
        'three-fields': run(ours, 'three-fields', queue),
        meet: run(ours, 'meet', queue),
        'meet, sources unsorted': run(ours, 'meet-unsorted', queue),
      },
      3,
      0,
    ),
  }));

  const cases = mixed.map((map) => parseMap(map));
  const total = (method: 'meet' | 'three-fields', engine: Engine): number =>
    cases.reduce(
      (sum, { grid, markers }) =>
        sum + (connect(grid, [...markers.$, 'outside'], { method, engine })?.cost ?? -1),
      0,
    );
  const expected = total('three-fields', 'heap');
  const inOurs = (['heap', 'deque', 'buckets', 'bitboard'] as const).map((engine) => {
    const job = (method: 'meet' | 'three-fields') => () =>
      agree(`${method} on ${engine}`, total(method, engine), expected);
    return {
      name: `connect, ${engine}`,
      ms: race({ 'three-fields': job('three-fields'), meet: job('meet') }, 3, 0),
    };
  });

  table(
    `The two methods: 200 cases of 100 x 100, 40 from each family, inside ${rings} rings of doors`,
    [...inCpp, ...inOurs].map(({ name, ms }) => ({
      solver: name,
      ...Object.fromEntries(Object.entries(ms).map(([method, time]) => [method, `${figure(time)} ms`])),
      'meet over three-fields': `${(ms.meet / ms['three-fields']).toFixed(2)}x`,
    })),
  );
}

// Meeting seldom pays on the bare maps, and pays almost anywhere behind many doors.
compareMethods(0);
compareMethods(20);
