import { execFileSync } from 'node:child_process';
import { mkdtempSync, readFileSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { expect, onTestFinished, test } from 'vitest';

test('the cave example digs the cave that the docs show', () => {
  const folder = mkdtempSync(join(tmpdir(), 'breachway-'));
  onTestFinished(() => rmSync(folder, { recursive: true }));
  const file = join(folder, 'cave.txt');
  const printed = execFileSync(process.execPath, ['examples/dig-cave.js', file], { encoding: 'utf8' });
  expect(printed).toBe('28 chambers, 114 cells to dig, proven fewest\n');
  expect(readFileSync(file, 'utf8')).toBe(readFileSync('examples/cave.txt', 'utf8'));
});
