// Rasters past memory, and on threads. The part `past` needs 30 GB of disk.
import { createHash } from 'node:crypto';
import { closeSync, openSync, readFileSync, readSync, rmSync } from 'node:fs';
import { seeded } from '../../playground/maps/families.js';
import { counted } from '../gis/counted.js';
import { given, hasGrass, hasPython, here, PYTHON, run, runCommand } from '../gis/tools.js';
import { agree, median } from '../support/measure.js';
import { runParts } from '../support/parts.js';
import { figure, ratio, table } from '../support/report.js';
import { scratch } from '../support/scratch.js';

const [MAP, OUT] = [scratch('map.tif'), scratch('out.tif')];

const python = (...words: unknown[]): number => JSON.parse(run(PYTHON as string, here('large.py'), ...words));
const placeOf = (x: number, y: number): string => `${500000.5 + x},${3999999.5 - y}`;
const middleOf = (side: number): string => placeOf((side >> 1) | 1, (side >> 1) | 1);
const megabytes = (bytes: number): string => figure(bytes / 2 ** 20);

function field(side: number, ...more: string[]): { ms: number; bytes: number } {
  rmSync(OUT, { force: true });
  return runCommand('field', MAP, '--from', middleOf(side), '--out', OUT, ...more);
}

function digestOf(path: string): string {
  const [file, piece, hash] = [openSync(path, 'r'), Buffer.alloc(2 ** 24), createHash('sha1')];
  for (let count = readSync(file, piece); count > 0; count = readSync(file, piece))
    hash.update(piece.subarray(0, count));
  closeSync(file);
  return hash.digest('hex');
}

/** The median run of each way to make one field. They take turns, and must all write the same bytes. */
function ways(side: number, rounds: number, ...flags: string[][]): { ms: number; bytes: number }[] {
  const digests = new Set<string>();
  const runs = Array.from({ length: rounds }, () =>
    flags.map((more) => {
      const result = field(side, ...more);
      digests.add(digestOf(OUT));
      return result;
    }),
  );
  if (digests.size > 1)
    throw new Error(`the files of ${flags.map((more) => more.join(' ')).join(' and ')} differ`);
  return flags.map((_, way) => ({
    ms: median(runs.map((round) => round[way].ms)),
    bytes: runs[0][way].bytes,
  }));
}

function past(): void {
  const rows = [10_000, 32_000].map((side) => {
    python('smooth', MAP, side);
    const memory = side > 10_000 ? '2GB' : '8GB';
    const { ms, bytes } = field(side, '--threads', '1', '--memory', memory);
    return {
      side,
      '--memory': memory,
      s: figure(ms / 1000),
      'ns a cell': figure((1e6 * ms) / side ** 2),
      'peak, MB': megabytes(bytes),
    };
  });
  table('A whole field on smooth friction, GeoTIFF in and out, on one thread', rows);
}

function grass(): void {
  const side = 10_000;
  python('smooth', MAP, side);
  const theirs = scratch('grass.tif');
  const script = [PYTHON, here('peers.py'), 'rcost_within', MAP, theirs, middleOf(side), 300];
  const seconds = Number(run('grass', '--tmp-location', MAP, '--exec', ...script));
  const rows = [['--threads', '1'], []].map((threads) => {
    const { ms, bytes } = field(side, '--memory', '300MB', ...threads);
    const worst = python('worst', OUT, theirs);
    if (!(worst < 1e-9)) throw new Error(`our costs differ from r.cost's by ${worst}`);
    return {
      threads: threads[1] ?? 'default',
      'ours, s': figure(ms / 1000),
      'peak, MB': megabytes(bytes),
      'r.cost, s': figure(seconds),
      'speed-up': ratio((1000 * seconds) / ms),
    };
  });
  table(`${side} x ${side} in 300 MB: the whole command against r.cost alone`, rows);
}

function threads(): void {
  const rows = [6000, 10_000, 20_000].map((side) => {
    python('smooth', MAP, side);
    const [one, two] = ways(side, side > 10_000 ? 1 : 3, ['--threads', '1'], ['--threads', '2']);
    return {
      side,
      'one, s': figure(one.ms / 1000),
      'two, s': figure(two.ms / 1000),
      'speed-up': ratio(one.ms / two.ms),
    };
  });
  table('The whole command on one thread and on two', rows);
}

/** Each is searched as one grid, which naming an engine asks for, by blocks in memory, and through scratch. */
function worst(): void {
  const side = 6000;
  const random = seeded(1);
  const anywhere = (): string => placeOf(Math.floor(side * random()), Math.floor(side * random()));
  const sources = (count: number): string[] =>
    Array.from({ length: count }, () => ['--from', anywhere()]).flat();
  const cases: Record<string, [make: unknown[], flags: string[]]> = {
    smooth: [['smooth', MAP, side], []],
    'in DEFLATE strips': [['smooth', MAP, side, 'COMPRESS=DEFLATE'], []],
    'in DEFLATE tiles': [['smooth', MAP, side, 'COMPRESS=DEFLATE', 'TILED=YES'], []],
    '2,000 sources, with their allocation': [
      ['smooth', MAP, side],
      [...sources(2000), '--allocation', scratch('sources.tif')],
    ],
    '16 moves': [
      ['smooth', MAP, side],
      ['--moves', '16'],
    ],
    'as heights': [
      ['smooth', MAP, side],
      ['--slope', 'tobler'],
    ],
    'a maze': [['maze', MAP, side], []],
    'roads over land': [
      ['roads', MAP, side, side],
      ['--fill', '40'],
    ],
  };
  const rows = Object.entries(cases).map(([map, [make, flags]]) => {
    python(...make);
    const how = [
      ['--threads', '1', '--engine', 'tiles'],
      ['--threads', '2'],
      ['--threads', '1', '--memory', '200MB'],
    ];
    const [whole, two, small] = ways(side, 1, ...how.map((more) => [...more, ...flags]));
    return {
      map,
      'one grid, s': figure(whole.ms / 1000),
      'two threads, s': figure(two.ms / 1000),
      'one thread in 200MB, s': figure(small.ms / 1000),
      'its peak, MB': megabytes(small.bytes),
    };
  });
  table(`A field of ${side} x ${side}`, rows);
}

function roads(): void {
  const [width, height] = [34_740, 23_906];
  python('roads', MAP, width, height, 'COMPRESS=DEFLATE', 'TILED=YES');
  const onRoad = (x: number, row: number): string => placeOf(x, row + Math.round(90 * Math.sin(x / 170)));
  const out = scratch('route.json');
  const costOf = (
    from: string,
    to: string,
    ...more: string[]
  ): { ms: number; bytes: number; cost: number } => {
    const result = runCommand('route', MAP, '--from', from, '--to', to, '--out', out, ...more);
    return { ...result, cost: JSON.parse(readFileSync(out, 'utf8')).cost };
  };
  const rows = [1000, 4000, 16_000, 34_000].map((columns) => {
    const ends = [onRoad(300, 11_800), onRoad(300 + columns, 12_200)];
    const { ms, bytes, cost } = costOf(ends[0], ends[1], '--memory', '1GB');
    agree('the way back', cost, costOf(ends[1], ends[0], '--memory', '1GB').cost, 1e-9);
    return { 'columns apart': columns, s: figure(ms / 1000), 'peak, MB': megabytes(bytes) };
  });
  table(`A route on roads in ${width} x ${height} of nodata, with --memory 1GB`, rows);
}

await runParts({
  threads: given(hasPython, threads),
  worst: given(hasPython, worst),
  roads: given(hasPython, roads),
  grass: given(hasGrass, grass),
  past: given(hasPython, past),
  // Last, since a process that is started from a large one has that one's peak of memory.
  counted,
});
