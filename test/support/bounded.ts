import { spawnSync } from 'node:child_process';
import { expect } from 'vitest';

/** Far above what a run takes. It is there to end a reader that never would. */
export const PATIENCE = 60_000;

/** Runs a script of damaged files under caps on time and memory. Some must be read and some refused. */
export function expectBounded(script: string, reader: string, rounds: number): void {
  const words = ['--max-old-space-size=256', script, reader, String(rounds)];
  const { status, stdout, stderr } = spawnSync(process.execPath, words, { timeout: PATIENCE });
  expect([status, String(stderr)]).toEqual([0, '']);
  const { read, refused, megabytes } = JSON.parse(String(stdout));
  expect(Math.min(read, refused)).toBeGreaterThan(rounds / 100);
  expect(megabytes).toBeLessThan(500);
}
