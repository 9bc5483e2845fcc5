import { spawnSync } from 'node:child_process';
import { expect, test } from 'vitest';

const ROUNDS = 3000;

/** Far above what a run takes. It is there to end a reader that never would. */
const PATIENCE = 60_000;

test.each(['geotiff', 'ascii', 'prj', 'geojson'])(
  'damaged %s files are read or refused, in bounded time and memory',
  (reader) => {
    const words = ['--max-old-space-size=256', 'test/raster/mutate.js', reader, String(ROUNDS)];
    const { status, stdout, stderr } = spawnSync(process.execPath, words, { timeout: PATIENCE });
    expect([status, String(stderr)]).toEqual([0, '']);
    const { read, refused, megabytes } = JSON.parse(String(stdout));
    expect(Math.min(read, refused)).toBeGreaterThan(ROUNDS / 100);
    expect(megabytes).toBeLessThan(500);
  },
  2 * PATIENCE,
);
