// Queries that sit beside the easy ones, each against the neighbour that it should be like.
import { execFileSync } from 'node:child_process';
import { type Field, field, Grid, leastCost, type Point, route } from 'breachway';
import { seeded, square, tollsOf } from '../../playground/maps/families.js';
import { agree, race, sumOfFinite } from '../support/measure.js';
import { runParts } from '../support/parts.js';
import { figure, table } from '../support/report.js';
import { inCpp } from '../weighted/baseline.js';
import { FAMILIES, gridOf, mazeOf, serpentine } from '../weighted/maps.js';

const rows: Record<string, string>[] = [];
const at = (x: number, y: number): Point => ({ x, y });
const open = (side: number): Grid => new Grid({ width: side, height: side, friction: 1, moves: 8 });

function report(
  query: string,
  against: string,
  { ours, theirs }: { ours: number; theirs: number },
  unit = 'ms',
): void {
  rows.push({
    query,
    ours: `${figure(ours)} ${unit}`,
    against,
    theirs: `${figure(theirs)} ${unit}`,
    ratio: figure(ours / theirs),
  });
}

const bytesOf = (...words: string[]): number =>
  Number(execFileSync(process.execPath, ['--expose-gc', 'bench/built/one-query.js', ...words]));

function targets(): void {
  const from = at(400, 500);
  const far = [at(1000, 30), at(20, 1010), at(990, 1000)];
  for (const moves of [4, 8] as const) {
    const grid = new Grid({ width: 1024, height: 1024, friction: 1, moves });
    const ours = (): number => route(grid, from, far)?.cost ?? Infinity;
    const theirs = (): number => Math.min(...far.map((to) => route(grid, from, to)?.cost ?? Infinity));
    agree('three targets', ours(), theirs(), 1e-12);
    report(
      `three far targets, open 1024 x 1024, ${moves} moves`,
      'one by one',
      race({ ours, theirs }, 31, 20),
    );
  }
}

function oddCell(): void {
  const trip = { from: at(10, 200), to: at(1010, 800) };
  for (const [name, odd] of [
    ['lower friction', 0.5],
    ['mud', 5],
  ] as const) {
    const friction = square(1024, (x, y) => (x === 1000 && y === 5 ? odd : 1));
    const grid = gridOf(friction);
    const { ms, answers } = inCpp(friction, [trip], 9);
    const ours = (): number => route(grid, trip.from, trip.to)?.cost ?? Infinity;
    agree(name, ours(), answers[0], 1e-12);
    report(`a long route there, one far cell of ${name}`, 'C++ A*', {
      theirs: ms,
      ...race({ ours }, 15, 10),
    });
  }
}

function halved(): void {
  const grid = gridOf(FAMILIES.smooth(2000));
  for (let y = 0; y < 2000; y++) grid.set(at(1000, y), { toll: Infinity });
  const [from, to] = [at(500, 1000), at(1500, 1000)];
  agree('halved', leastCost(grid, from, to), field(grid, from).at(to));
  const jobs = { ours: () => route(grid, from, to), theirs: () => field(grid, from) };
  report('a target beyond a wall that halves 2000 x 2000', 'a field', race(jobs));
}

function manySources(): void {
  const random = seeded(1);
  const sources = Array.from({ length: 16_000 }, () =>
    at(Math.floor(2000 * random()), Math.floor(2000 * random())),
  );
  const grid = gridOf(FAMILIES.contrast(2000));
  const ours = (): Field => field(grid, sources);
  agree(
    'many sources',
    sumOfFinite(ours().toArray()),
    sumOfFinite(field(grid, sources, { engine: 'heap' }).toArray()),
  );
  report(
    'a field from 16,000 sources, 2000 x 2000 contrast',
    'from one',
    race({ ours, theirs: () => field(grid, sources[0]) }),
  );
}

function manyGrids(): void {
  const toll = tollsOf('noise50', 512);
  const inTurn = (count: number): (() => number) => {
    const grids = Array.from({ length: count }, () => new Grid({ width: 512, height: 512, toll }));
    return () => {
      let sum = 0;
      for (let turn = 0; turn < 1200; turn++)
        sum += route(grids[turn % count], at(250, 250), at(260, 250))?.cost ?? 0;
      return sum;
    };
  };
  const theirs = inTurn(4);
  for (const count of [12, 200]) {
    const ours = inTurn(count);
    agree('many grids', ours(), theirs());
    report(`1,200 short routes on ${count} wall grids in turn`, 'on 4', race({ ours, theirs }));
  }
  rows.push({
    query: 'memory left by a dropped 4000 x 4000 wall grid',
    ours: `${figure(bytesOf('dropped') / 1e6)} MB`,
  });
}

function closest(): void {
  const grid = open(1024);
  const region: Point[] = [];
  for (let y = 699; y <= 760; y++) {
    for (let x = 699; x <= 760; x++) {
      if (Math.min(x, y) === 699 || Math.max(x, y) === 760) grid.set(at(x, y), { toll: Infinity });
      else region.push(at(x, y));
    }
  }
  const ours = (): number => route(grid, at(10, 700), region, { closest: true })?.cost ?? Infinity;
  const theirs = (): number => route(grid, at(10, 700), at(700, 700), { closest: true })?.cost ?? Infinity;
  const middle = (): unknown => route(grid, at(10, 700), at(730, 730), { closest: true });
  agree('closest', ours(), theirs(), 1e-12);
  const ms = race({ ours, theirs, middle }, 21, 20);
  report('closest to a walled room of 3,600 cells', 'its middle cell', { ours: ms.ours, theirs: ms.middle });
  report('the same', 'its nearest cell', ms);
}

function range(): void {
  const grid = gridOf(FAMILIES.smooth(4000));
  const ask = (engine: 'auto' | 'heap') => () => field(grid, at(2000, 2000), { maxCost: 200, engine });
  agree('range', sumOfFinite(ask('auto')().toArray()), sumOfFinite(ask('heap')().toArray()));
  report(
    'a field with maxCost 200 on 4000 x 4000',
    'the heap',
    race({ ours: ask('auto'), theirs: ask('heap') }, 51, 50),
  );
  report(
    'its memory',
    'the heap',
    { ours: bytesOf('range', 'auto') / 1e3, theirs: bytesOf('range', 'heap') / 1e3 },
    'kB',
  );
}

function mazes(): void {
  const maps = {
    'a serpentine': serpentine(1001, Infinity),
    'a serpentine 3 cells wide': serpentine(1001, Infinity, 3),
    'a serpentine 6 cells wide': serpentine(1001, Infinity, 6),
    'a serpentine with walls of 1000': serpentine(1001, 1000),
    'a maze': mazeOf(1001, Infinity),
    'a maze with walls of 1000': mazeOf(1001, 1000),
    'a maze with walls of 20': mazeOf(1001, 20),
  };
  for (const [name, friction] of Object.entries(maps)) {
    const grid = gridOf(friction);
    const ask = (engine: 'auto' | 'heap') => () => field(grid, at(0, 0), { engine });
    agree(name, sumOfFinite(ask('auto')().toArray()), sumOfFinite(ask('heap')().toArray()));
    report(
      `a field on ${name}, 1001 x 1001`,
      'the heap',
      race({ ours: ask('auto'), theirs: ask('heap') }, 5, 1),
    );
  }
}

function memory(): void {
  rows.push({
    query: 'a route round a long wall on free 3000 x 3000',
    ours: `${figure(bytesOf('detour') / 9e6)} bytes a cell`,
  });
  rows.push({
    query: 'Grid.fromRows with one friction',
    ours: `${figure(bytesOf('rows') / 4e6)} bytes a cell`,
  });
  const toll = tollsOf('noise50', 1000);
  const lines = Array.from({ length: 1000 }, (_, y) => Array.from(toll.subarray(1000 * y, 1000 * y + 1000)));
  const ours = (): Grid => Grid.fromRows(lines, (wall) => ({ toll: wall, friction: 1 }));
  const theirs = (): Grid => new Grid({ width: 1000, height: 1000, toll, friction: 1 });
  report('its time at 1000 x 1000', 'the constructor', race({ ours, theirs }));
}

await runParts({ targets, oddCell, halved, manySources, manyGrids, closest, range, mazes, memory });
table('Neighbours of the easy cases', rows);
