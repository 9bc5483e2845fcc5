import { expect, onTestFinished, test, vi } from 'vitest';
import { estimator, withProgress } from '../../src/cli/progress.js';

test('the time left is told once the pace is known, and afresh for each stage', () => {
  const timeLeft = estimator();
  expect(timeLeft(0.1, 50_000)).toBe('');
  expect(timeLeft(0.101, 51_000)).toBe('');
  expect(timeLeft(0.101, 60_000)).toBe(', about 2.5 h left');
  expect(timeLeft(0.2, 80_000)).toBe(', about 4 min left');
  expect(timeLeft(1, 90_000)).toBe('');
  expect(timeLeft(0, 100_000)).toBe('');
  expect(timeLeft(0, 104_000)).toBe('');
  expect(timeLeft(0.5, 110_000)).toBe(', about 10 s left');
});

test('lines of progress come on request, and only a few a second', async () => {
  vi.stubEnv('BREACHWAY_PROGRESS', 'lines');
  const write = vi.spyOn(process.stderr, 'write').mockReturnValue(true);
  const now = vi.spyOn(performance, 'now');
  onTestFinished(() => {
    vi.unstubAllEnvs();
    vi.restoreAllMocks();
  });
  await withProgress((report) => {
    for (const time of [0, 100, 5000, 5100]) {
      now.mockReturnValue(time);
      report(time / 10_000);
    }
  });
  expect(write.mock.calls.flat()).toEqual([
    'progress: 0% searching\n',
    'progress: 50% searching, about 5 s left\n',
  ]);
});
