import { describe, expect, test } from 'vitest';
import { diagnose } from '../../src/contest/check/diagnose.js';
import { examine, PROBLEMS } from '../../src/contest/check/examine.js';
import { inputsFor } from '../../src/contest/check/inputs.js';
import { Random } from '../../src/contest/check/random.js';
import { cellsIn } from '../../src/contest/check/rows.js';
import { Tester } from '../../src/contest/check/tester.js';
import { algospot, jailbreak } from './solutions.js';

const CRASH = { status: 1, output: '', errors: '', seconds: 0 };
const SEED = Number(process.env.SEED ?? 1);

/** Throws unless a contest could have set this input. */
function checkRules(contest, input) {
  const lines = input.split('\n');
  const cases = contest === 'jailbreak' ? Number(lines.shift()) : 1;
  const demand = (holds) => holds || expect.fail(`against the rules:\n${input}`);
  demand(cases >= 1 && cases <= 100);
  for (let rank = 0; rank < cases; rank++) {
    const sides = lines.shift().split(' ').map(Number);
    const [height, width] = contest === 'jailbreak' ? sides : sides.toReversed();
    const rows = lines.splice(0, height);
    demand(sides.every((side) => side >= (contest === 'jailbreak' ? 2 : 1) && side <= 100));
    demand(rows.length === height && rows.every((row) => row.length === width));
    demand((contest === 'jailbreak' ? /^([.#*]*\$){2}[.#*]*$/ : /^0([01]*0)?$/).test(rows.join('')));
  }
  demand(lines.join('\n') === '');
  // With no way out, the plain solution gives a billion or so.
  if (contest === 'jailbreak') demand(!/\d{9}/.test(jailbreak(input)));
}

/** Checks a solution with no process in between. `secondsFor` is how long it would take. */
function examined(contest, options, { inputs = 100, secondsFor = (_input) => 0 } = {}) {
  const run = async (input, limit) => {
    if (input.length < 200) checkRulesEitherWay(contest, input);
    const ended = { status: 0, output: '', errors: '', seconds: secondsFor(input) };
    if (ended.seconds > limit) return { ...ended, stopped: 'time-out' };
    try {
      return { ...ended, output: { algospot, jailbreak }[contest](input, options) };
    } catch {
      return CRASH;
    }
  };
  return examine(new Tester(PROBLEMS[contest], { run }, 2), { inputs, seed: SEED });
}

/** The test for swapped sides sends the two numbers in the other order on purpose. */
function checkRulesEitherWay(contest, input) {
  const upright = input.replace(/^(\d+) (\d+)\n(.*)/gm, (_, first, second, row) => {
    const other = Number(first) === row.length ? second : first;
    return `${contest === 'algospot' ? `${row.length} ${other}` : `${other} ${row.length}`}\n${row}`;
  });
  checkRules(contest, upright);
}

describe.each(['algospot', 'jailbreak'])('the inputs of %s', (contest) => {
  test('keep to its rules, go from the smallest to the largest, and pass a right solution', async () => {
    const sent = [];
    const secondsFor = (input) => sent.push(input) && 0;
    const { passed, failure } = await examined(contest, {}, { inputs: 51, secondsFor });
    expect([passed.inputs, sent.length, failure]).toEqual([51, 51, undefined]);
    for (const input of sent) checkRules(contest, input);
    const least = contest === 'algospot' ? '1 1' : '2 2';
    for (const sides of [least, '100 100', '100 [12]', '[12] 100']) {
      expect(sent.join('')).toMatch(new RegExp(`^${sides}$`, 'm'));
    }
  });

  test('follow the seed', () => {
    const first = (seed) => {
      const inputs = inputsFor(PROBLEMS[contest], new Random(seed));
      return Array.from({ length: 7 }, () => inputs.next().value);
    };
    expect(first(5)).toEqual(first(5));
    expect(first(5)).not.toEqual(first(6));
  });
});

const DIAGONALS = [-1, 1].flatMap((x) => [-1, 1].map((y) => [x, y]));

test.each([
  ['algospot', { moves: ['right', 'down'] }, [/only right and down/]],
  ['algospot', { moves: ['right', 'down', 'left'] }, [/never moves up/]],
  ['algospot', { moves: ['right', 'down', 'up'] }, [/never moves left/]],
  ['algospot', { moves: ['right', 'down', 'up', 'left', ...DIAGONALS] }, [/diagonal/]],
  ['algospot', { once: true }, [/first visit/]],
  ['algospot', { once: true, moves: ['down', 'up', 'left', 'right'] }, [/first visit/]],
  ['algospot', { swap: true }, [/width and height are swapped/]],
  ['jailbreak', { apart: true }, [/shared door is counted twice/]],
  ['jailbreak', { refund: 0 }, [/shared door is counted twice/]],
  ['jailbreak', { refund: 1 }, [/shared door is counted twice/]],
  ['jailbreak', { ring: false }, [/no way round the outside/]],
  ['jailbreak', { ring: false, refund: 0 }, [/no way round the outside/, /shared door/]],
  ['jailbreak', { far: -1 }, [/nobody can reach/]],
  ['jailbreak', { swap: true }, [/width and height are swapped/]],
  ['jailbreak', { stale: true }, [/state is left from the last case/]],
])('%s with %j is caught on a few cells, and its mistake is named', async (contest, options, mistakes) => {
  const { failure, diagnosis } = await examined(contest, options);
  expect(cellsIn(failure.cases)).toBeLessThanOrEqual(50);
  expect(diagnosis).toEqual(mistakes.map((mistake) => expect.stringMatching(mistake)));
});

test.each([
  ['algospot', 'one too many for any wall', { spoil: (answer) => answer + Math.sign(answer) }],
  [
    'algospot',
    'right and down, but 1 at most',
    { moves: ['right', 'down'], spoil: (walls) => Math.min(walls, 1) },
  ],
  ['algospot', 'wrong on a single row', { spoil: (answer, rows) => (rows.length === 1 ? 0 : answer) }],
  ['jailbreak', 'one too many for any door', { spoil: (answer) => answer + Math.sign(answer) }],
  ['jailbreak', 'twice the answer', { spoil: (answer) => 2 * answer }],
  ['jailbreak', 'too much taken off for a door', { refund: 3 }],
  ['jailbreak', 'a plain queue', { once: true }],
])('%s with %s is caught, and no usual mistake is blamed', async (contest, _, options) => {
  const { failure, diagnosis } = await examined(contest, options);
  expect(cellsIn(failure.cases)).toBeLessThanOrEqual(50);
  expect(diagnosis).toEqual([]);
});

describe.each(['algospot', 'jailbreak'])('a solution of %s that reads input.txt', (contest) => {
  let garbage = 1000;
  const ended = (output) => ({ status: 0, output, errors: '', seconds: 0 });
  test.each([
    ['finds none, and prints nothing', () => ended('')],
    ['finds none, and prints 0', () => ended('0')],
    ['finds none, and prints what was in memory', () => ended(`${garbage++}`)],
    ['finds none, and crashes', () => ({ ...CRASH, status: 'SIGSEGV' })],
    ['finds none, and never ends', () => ({ ...CRASH, stopped: 'time-out' })],
    ['finds an old one', () => ended('1')],
  ])('%s: it fails on a sample, and that cause is named', async (_, run) => {
    const problem = PROBLEMS[contest];
    const found = await examine(new Tester(problem, { run: async () => run() }, 2), {
      inputs: 50,
      seed: SEED,
    });
    expect(found).toMatchObject({ onSample: true, diagnosis: [expect.stringContaining('ONLINE_JUDGE')] });
    expect(problem.samples).toContain(found.failure.cases[0]);
    expect(found.failure.verdict).not.toBe('right');
  });
});

test('a fault on oblong maps alone is told as what was seen', async () => {
  const spoil = (answer, rows) => (rows.length === rows[0].length ? answer : -1);
  const { diagnosis } = await examined('algospot', { spoil });
  expect(diagnosis).toEqual([
    expect.stringMatching(/^It got all of 20 square maps right, .* 10 of 10 oblong/),
  ]);
});

test('swapped sides that spoil only the next case are not taken for left-over state', async () => {
  const run = async (input) => ({
    status: 0,
    output: jailbreak(input, { swap: true }),
    errors: '',
    seconds: 0,
  });
  const tester = new Tester(PROBLEMS.jailbreak, { run: (input) => run(input).catch(() => CRASH) }, 2);
  const tall = ['$$', '**', '**'];
  const [alone, together] = [await tester.try([tall]), await tester.try([tall, ['$#*', '#$#', '*#*']])];
  expect([alone.verdict, together.verdict]).toEqual(['right', 'wrong']);
  expect(await diagnose(tester, together, new Random(SEED))).toEqual([expect.stringMatching(/are swapped/)]);
});

test('a program that fails only some of the time is told so', async () => {
  let runs = 0;
  const { diagnosis } = await examined('algospot', { spoil: (answer) => (++runs === 5 ? -1 : answer) });
  expect(diagnosis).toEqual([expect.stringMatching(/right on another run/)]);
});

test('a table with no room for the ring fails on the least map that overfills it', async () => {
  const spoil = (answer, rows) => (rows[0].length + 2 > 100 ? rows[-1].length : answer);
  const { failure } = await examined('jailbreak', { spoil });
  expect([failure.verdict, failure.cases.length, cellsIn(failure.cases)]).toEqual(['crash', 1, 2 * 99]);
});

test('a time-out is shrunk only to an input that takes the whole limit', async () => {
  const secondsFor = (input) => input.length / 40;
  const { failure } = await examined('algospot', {}, { secondsFor });
  expect(failure.verdict).toBe('time-out');
  expect(failure.run.seconds).toBeGreaterThan(2);
});

test('an endless loop is shrunk, and one slow start is forgiven', async () => {
  const endless = await examined(
    'jailbreak',
    {},
    { secondsFor: (input) => (/###/.test(input) ? Infinity : 0) },
  );
  expect(endless.failure.verdict).toBe('time-out');
  expect(cellsIn(endless.failure.cases)).toBeLessThanOrEqual(12);
  let runs = 0;
  const cold = await examined('algospot', {}, { inputs: 3, secondsFor: () => (runs++ === 0 ? 9 : 0) });
  expect(cold.failure).toBeUndefined();
});
