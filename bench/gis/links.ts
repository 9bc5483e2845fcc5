import { readFileSync } from 'node:fs';
import { writeFile } from 'node:fs/promises';
import { field, type Region } from 'breachway';
import { type Raster, rasterGrid, readGeoTiff, readPatches, writeGeoTiff } from 'breachway/raster';
import { seeded } from '../../playground/maps/families.js';
import { agree, median, timed } from '../support/measure.js';
import { figure, table } from '../support/report.js';
import { scratch } from '../support/scratch.js';
import { FRICTIONS } from './frictions.js';
import { run } from './tools.js';

const SIDE = 2000;
const PATCHES = 200;
const RADIUS = 10;
const WITHIN = 0.1;
const ROUNDS = 3;

/** Squares at random, with the ids from 1. */
function scatter(): Float64Array {
  const random = seeded(3);
  const ids = new Float64Array(SIDE * SIDE);
  for (let id = 1; id <= PATCHES; id++) {
    const [left, top] = [random(), random()].map((share) => Math.floor(share * (SIDE - 2 * RADIUS)));
    for (let y = top; y < top + 2 * RADIUS; y++) ids.fill(id, y * SIDE + left, y * SIDE + left + 2 * RADIUS);
  }
  return ids;
}

/** Two whole fields check one link: its cost, and that the mosaic holds its corridor. */
function checkLink(there: Float64Array, back: Float64Array, best: number, mosaic: Raster['values']): void {
  const sums = there.map((cost, cell) => cost + back[cell]);
  agree(
    'a link',
    best,
    sums.reduce((least, sum) => Math.min(least, sum)),
    1e-9,
  );
  if (sums.some((sum, cell) => sum <= (1 + WITHIN) * best && mosaic[cell] > sum - best + 1e-9 * best))
    throw new Error("the mosaic lacks a cell of a link's corridor");
}

/** The whole commands, files included, against one whole field of the library on a grid that is built already. */
export async function links(): Promise<void> {
  const frame = { width: SIDE, height: SIDE, transform: [0, 30, 0, 30 * SIDE, 0, -30] as const, crs: null };
  const [map, patches, out] = ['friction.tif', 'patches.tif', 'mosaic.tif'].map(scratch);
  const ids = scatter();
  await writeFile(patches, writeGeoTiff(frame, ids));
  const regions = new Map(readPatches({ ...frame, values: ids }).map(({ id, region }) => [id, region]));
  const command = (...words: string[]): string =>
    run(process.execPath, 'dist/cli.js', ...words, '--at', patches);
  const rows = [];
  for (const [name, make] of Object.entries(FRICTIONS)) {
    const values = make(SIDE);
    await writeFile(map, writeGeoTiff(frame, values));
    const grid = rasterGrid({ ...frame, values });
    const fieldFrom = (id: number) => field(grid, regions.get(id) as Region);
    const rounds = Array.from({ length: ROUNDS }, (_, round) => ({
      whole: { ms: median([1, 2, 3].map((id) => timed(() => fieldFrom(3 * round + id)).ms)) },
      pairs: timed(() => command('matrix', map, '--neighbours', '--threads', '1')),
      mosaic: timed(() => command('corridor', map, '--within', `${100 * WITHIN}%`, '--out', out)),
    }));
    const [, ...pairs] = rounds[0].pairs.result.trim().split('\n');
    const [from, to, best] = pairs[0].split(',').map(Number);
    const mosaic = await readGeoTiff(readFileSync(out));
    checkLink(fieldFrom(from).toArray(), fieldFrom(to).toArray(), best, mosaic.values);
    const ms = (job: 'whole' | 'pairs' | 'mosaic'): number => median(rounds.map((round) => round[job].ms));
    rows.push({
      friction: name,
      links: pairs.length,
      'a field, ms': figure(ms('whole')),
      'matrix --neighbours, in fields': figure(ms('pairs') / ms('whole')),
      'corridor --at, in fields': figure(ms('mosaic') / ms('whole')),
    });
  }
  table(
    `Linking ${regions.size} patches on ${SIDE} x ${SIDE} cells, within ${100 * WITHIN}%, on one thread`,
    rows,
  );
}
