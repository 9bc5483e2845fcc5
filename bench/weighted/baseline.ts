import { execFileSync } from 'node:child_process';
import type { Point } from 'breachway';
import { compile } from '../support/cpp.js';

let program: string | undefined;

/** Times bench/cpp/weighted.cpp on some trips, or on a field where one has no end. */
export function inCpp(
  friction: Float32Array,
  trips: readonly { from: Point; to?: Point }[],
  rounds = 3,
): { ms: number; answers: number[] } {
  program ??= compile('bench/cpp/weighted.cpp');
  const side = Math.sqrt(friction.length);
  const indexOf = (point?: Point): number => (point ? point.y * side + point.x : -1);
  const words = [side, rounds, ...trips.flatMap(({ from, to }) => [indexOf(from), indexOf(to)])].map(String);
  const output = execFileSync(program, words, { input: new Uint8Array(friction.buffer), encoding: 'utf8' });
  const [ms, ...answers] = output.split(' ').map(Number);
  return { ms, answers: answers.map((answer) => (answer < 0 ? Infinity : answer)) };
}
