// The matrix command against a loop over scikit-image, and how it scales with threads and places.

import { readFileSync } from 'node:fs';
import type { Point } from 'breachway';
import { seeded } from '../../playground/maps/families.js';
import { given, hasPython, Problem, runCommand, worstDifference } from '../gis/tools.js';
import { median } from '../support/measure.js';
import { runParts } from '../support/parts.js';
import { figure, ratio, table } from '../support/report.js';
import { scratch } from '../support/scratch.js';
import { FAMILIES } from '../weighted/maps.js';

const SIDE = 2000;
const PIXEL = 30;
const ROUNDS = 5;
const THREADS = [1, 2];

const random = seeded(3);
const anywhere = (): number => Math.floor(SIDE * random());
const POINTS: Point[] = Array.from({ length: 40 }, () => ({ x: anywhere(), y: anywhere() }));
const TITLE = `${POINTS.length} points on ${SIDE} x ${SIDE} smooth, as whole processes`;

interface Run {
  ms: number;
  bytes: number;
  costs: Float64Array;
}

const newProblem = (): Problem => new Problem(FAMILIES.smooth(SIDE), POINTS[0], PIXEL);

function runMatrix(problem: Problem, points: Point[], threads: number, ...more: string[]): Run {
  const out = scratch('matrix.csv');
  const places = points.flatMap((point) => ['--at', problem.placeOf(point)]);
  const options = ['--corners', 'squeeze', '--threads', threads, '--out', out, ...more];
  const measured = runCommand('matrix', problem.geoTiff, ...places, ...options);
  const rows = readFileSync(out, 'utf8').trim().split('\n').slice(1);
  return { ...measured, costs: Float64Array.from(rows, (row) => Number(row.split(',').at(-1) || Infinity)) };
}

/** The median time for each number of threads, which take turns, and the costs on which all runs agree. */
function timeThreads(problem: Problem): { times: number[]; costs: Float64Array } {
  const rounds = Array.from({ length: ROUNDS }, () =>
    THREADS.map((count) => runMatrix(problem, POINTS, count)),
  );
  const { costs } = rounds[0][0];
  for (const run of rounds.flat()) worstDifference('one thread', run.costs, costs);
  return { times: THREADS.map((_, index) => median(rounds.map((round) => round[index].ms))), costs };
}

function threads(): void {
  const { times } = timeThreads(newProblem());
  table(
    TITLE,
    times.map((ms, index) => ({
      threads: THREADS[index],
      s: figure(ms / 1000),
      'speed-up': `${(times[0] / ms).toFixed(2)}x`,
    })),
  );
}

/** Its loop takes minutes, so it runs once. */
function skimage(): void {
  const problem = newProblem();
  const theirs = problem.skimageMatrix(POINTS);
  const { times, costs } = timeThreads(problem);
  const difference = worstDifference('scikit-image', costs, theirs.costs);
  table(
    `${TITLE}, against a loop over scikit-image`,
    times.map((ms, index) => ({
      threads: THREADS[index],
      'ours, s': figure(ms / 1000),
      'theirs, s': figure(theirs.ms / 1000),
      'speed-up': ratio(theirs.ms / ms),
      'worst difference': difference.toExponential(0),
    })),
  );
}

function memory(): void {
  const problem = newProblem();
  const outputs = { costs: [], 'costs and density': ['--density', scratch('density.tif')] };
  const rows = Object.entries(outputs).flatMap(([output, more]) =>
    THREADS.map((count) => {
      const peaks = [10, POINTS.length].map((places) => {
        const { bytes } = runMatrix(problem, POINTS.slice(0, places), count, ...more);
        return [`${places} places`, figure(bytes / 1e6)];
      });
      return { output, threads: count, ...Object.fromEntries(peaks) };
    }),
  );
  table(`Peak memory of the command on ${SIDE} x ${SIDE} smooth, in MB`, rows);
}

await runParts({
  threads: given(hasPython, threads),
  memory: given(hasPython, memory),
  skimage: given(hasPython, skimage),
});
