// What whole games need: floors, turning, a field's update, views and fill.
import { execFileSync } from 'node:child_process';
import { type Field, field, Grid, type Point, type RouteOptions, route } from 'breachway';
import { seeded, square, tollsOf } from '../../playground/maps/families.js';
import { randomTrips, shortTrips, type Trip } from '../games/maps.js';
import { compile } from '../support/cpp.js';
import { agree, median, race, sumOfFinite, timed } from '../support/measure.js';
import { runParts } from '../support/parts.js';
import { figure, ratio, table } from '../support/report.js';
import { FAMILIES, gridOf, mazeOf } from '../weighted/maps.js';
import * as floored from '../worlds/floors.js';

const program = compile('bench/cpp/worlds.cpp');

/** The milliseconds that the C++ takes, and the sum of its costs. */
function inCpp(words: (string | number)[], layers: Float32Array[]): number[] {
  const input = Buffer.concat(layers.map(({ buffer }) => new Uint8Array(buffer)));
  return execFileSync(program, words.map(String), { input }).toString().split(' ').map(Number);
}

const sumOf =
  (grid: Grid, trips: Trip[], options: RouteOptions = {}) =>
  (): number =>
    trips.reduce((sum, { from, to }) => sum + (route(grid, from, to, options)?.cost ?? 0), 0);

function floors(): void {
  const rows = Object.entries(floored.WORLDS).map(([name, make]) => {
    const world = make();
    const grid = floored.gridOf(world);
    const source = floored.pointOf(world.toll.indexOf(0, floored.indexOf({ x: 64, y: 64, z: 16 })));
    const costs = field(grid, source).toArray();
    const random = seeded(2);
    const pick = (): Point => {
      const index = Math.floor(random() * costs.length);
      return costs[index] < Infinity && world.toll[index] === 0 ? floored.pointOf(index) : pick();
    };
    const trips = Array.from({ length: 30 }, () => ({ from: pick(), to: pick() }));
    const plain = floored.plainAStar(world);
    const jobs = {
      ours: sumOf(grid, trips),
      theirs: () => trips.reduce((sum, { from, to }) => sum + plain(from, to).cost, 0),
      field: () => field(grid, source),
    };
    agree(name, jobs.ours(), jobs.theirs());
    const [cppTime, sum] = inCpp(
      ['field', floored.SIDE, floored.DEPTH, floored.indexOf(source)],
      [world.toll, world.climb],
    );
    agree(name, sumOfFinite(costs), sum);
    const ms = race(jobs, 5, 1);
    return {
      world: name,
      'a route, ms': figure(ms.ours / trips.length),
      'against A* in JavaScript': ratio(ms.theirs / ms.ours),
      'a field, ms': figure(ms.field),
      'against C++': ratio(cppTime / ms.field),
    };
  });
  table('128 x 128 x 32', rows);
}

function turns(): void {
  const side = 256;
  const random = seeded(1);
  const maps = {
    smooth: FAMILIES.smooth(side),
    scattered: square(side, () => (random() < 0.1 ? Infinity : 1)),
    open: square(side, () => 1),
    maze: mazeOf(side, Infinity),
  };
  const rules = {
    '2 a turn': [2, 2, 2, 2],
    '1 for 45°': [1, 2, 3, 4],
    '1 for 45°, 90° at most': [1, 2, Infinity, Infinity],
  };
  const rows = Object.entries(maps).map(([name, friction]) => {
    const grid = gridOf(friction);
    const trips = randomTrips(grid, 10);
    const ends = trips.flatMap(({ from, to }) => [from, to].map(({ x, y }) => y * side + x));
    const times = Object.entries(rules).map(([rule, prices]) => {
      const ours = sumOf(grid, trips, { turn: (degrees) => prices[degrees / 45 - 1] });
      const [cppTime, sum] = inCpp(['turns', side, ...prices, ...ends], [friction]);
      agree(`${name}, ${rule}`, ours(), sum, 1e-9);
      const ms = race({ ours }, 5, 1).ours;
      return [rule, `${figure(ms / trips.length)} ms, ${figure(ms / cppTime)}`];
    });
    return { map: name, ...Object.fromEntries(times) };
  });
  table('A route with turn on 256 x 256: its time, and that over the time of C++', rows);
}

function update(): void {
  const walls = (): Grid => new Grid({ width: 512, height: 512, toll: tollsOf('noise50', 512) });
  const grids = {
    '512 x 512 smooth': () => gridOf(FAMILIES.smooth(512)),
    '1600 x 1600 smooth': () => gridOf(FAMILIES.smooth(1600)),
    '512 x 512 open, 4 moves': () => new Grid({ width: 512, height: 512, friction: 1 }),
    '511 x 511 maze': () => gridOf(mazeOf(511, 9)),
    '512 x 512 walls': walls,
  };
  const rows = Object.entries(grids).map(([name, make]) => {
    const grid = make();
    const goal = { x: (grid.width >> 1) | 1, y: (grid.height >> 1) | 1 };
    const fresh = (): Field => field(grid, goal, { towards: true });
    const random = seeded(6);
    let found = fresh();
    const shares: number[] = [];
    // The last edits come nearer and nearer to the goal, where they change most.
    const near = [64, 32, 16, 8, 4, 2, 1].map((gap) => ({ x: goal.x + gap, y: goal.y }));
    const anywhere = Array.from({ length: 200 }, () => ({
      x: Math.floor(random() * grid.width),
      y: Math.floor(random() * grid.height),
    }));
    for (const [rank, point] of [...anywhere, ...near].entries()) {
      const { friction } = grid.get(point);
      grid.set(point, rank % 2 ? { toll: Infinity } : { toll: 0, friction: friction && 1 });
      const old = found;
      found = old.update();
      if (rank < (grid.width > 1000 ? 185 : 100)) continue;
      const ms = race({ ours: () => old.update(), fresh }, 3, 0);
      shares.push(ms.ours / ms.fresh);
    }
    agree(name, sumOfFinite(found.toArray()), sumOfFinite(fresh().toArray()));
    return {
      map: name,
      'in the median': ratio(1 / median(shares)),
      'at worst, its time over that': figure(Math.max(...shares)),
    };
  });
  table('update after one edit, against a fresh field', rows);
}

function views(): void {
  const side = 512;
  const kind = FAMILIES.smooth(side).map(Math.round);
  const grid = new Grid({ width: side, height: side, moves: 8, kind });
  const units = {
    'a friction for each kind': (terrain: number) => 1 + terrain / 2,
    'open or solid': (terrain: number) => (terrain < 8 ? 1 : Infinity),
  };
  const rows = Object.entries(units).flatMap(([name, frictionOf]) => {
    const { result: view, ms: making } = timed(() =>
      grid.view((cell) => ({ friction: frictionOf(cell.kind) })),
    );
    const own = gridOf(kind.map(frictionOf));
    return Object.entries({ long: randomTrips(own, 40), short: shortTrips(own, 1000) }).map(
      ([length, trips]) => {
        const jobs = { view: sumOf(view, trips), own: sumOf(own, trips) };
        agree(name, jobs.view(), jobs.own());
        const ms = race(jobs);
        return {
          view: name,
          'made in, ms': figure(making),
          trips: length,
          'over a grid of its own': figure(ms.view / ms.own),
        };
      },
    );
  });
  table('Routes on a view of 512 x 512', rows);
}

function fill(): void {
  const side = 512;
  const layers = {
    friction: [FAMILIES.smooth(side), FAMILIES.white(side)],
    toll: [tollsOf('noise30', side), tollsOf('noise70', side)],
    kind: [tollsOf('noise30', side), tollsOf('noise70', side)],
  };
  const rows = Object.entries(layers).map(([name, values]) => {
    const grids = [0, 1].map(
      () => new Grid({ width: side, height: side, friction: 1, kind: name === 'kind' ? 0 : undefined }),
    );
    const cellOf = {
      friction: (friction: number) => ({ friction }),
      toll: (toll: number) => ({ toll }),
      kind: (kind: number) => ({ kind }),
    }[name as keyof typeof layers];
    const setAll = (layer: Float32Array): void => {
      for (let y = 0; y < side; y++)
        for (let x = 0; x < side; x++) grids[1].set({ x, y }, cellOf(layer[y * side + x]));
    };
    const ms = race({
      fill: () => values.map((layer) => grids[0].fill({ [name]: layer })),
      set: () => values.map(setAll),
    });
    const [ours, theirs] = grids.map((grid) =>
      sumOfFinite(grid.toOptions()[name as keyof typeof layers] as Float64Array),
    );
    agree(name, ours, theirs);
    return { layer: name, 'fill, ms': figure(ms.fill / 2), 'against a loop of set': ratio(ms.set / ms.fill) };
  });
  table('A whole layer of 512 x 512', rows);
}

await runParts({ floors, turns, update, views, fill });
