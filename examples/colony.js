// A colony of 300 units on 1024 x 1024 cells, whose path finding gets 8 ms of each frame.
//   node examples/colony.js [FRAMES]
// The units avoid each other, one in ten is a cart of 2 x 2, and a building goes up every five frames.
import { Grid, prepare, route } from 'breachway';

const SIDE = 1024;
const UNITS = 300;
const BUDGET = 8;

let seed = 7;
function random() {
  seed = (seed * 48271) % 2147483647;
  return seed / 2147483647;
}

/** Lakes, grass and marsh by the height of smooth noise, and a road every 64 cells. */
function makeLand() {
  const knots = Array.from({ length: 65 }, () => Array.from({ length: 65 }, random));
  const mix = (a, b, share) => a + (b - a) * share;
  const friction = Float32Array.from({ length: SIDE * SIDE }, (_, index) => {
    const [x, y] = [index % SIDE, Math.floor(index / SIDE)];
    if (x % 64 === 0 || y % 64 === 0) return 0.5;
    const along = (row) => mix(knots[row][x >> 4], knots[row][(x >> 4) + 1], (x % 16) / 16);
    const height = mix(along(y >> 4), along((y >> 4) + 1), (y % 16) / 16);
    return height < 0.22 ? Infinity : height < 0.67 ? 1 : 3;
  });
  return new Grid({ width: SIDE, height: SIDE, friction, moves: 8 });
}

function squareAt({ x, y }, size) {
  return Array.from({ length: size * size }, (_, rank) => ({
    x: x + (rank % size),
    y: y + Math.floor(rank / size),
  }));
}

export class Colony {
  grid = makeLand();
  units = [];
  /** The unit on each cell, by row and column. */
  standing = Array.from({ length: SIDE }, () => new Array(SIDE).fill(null));
  /** The units that need a route, and the search for the first of them. */
  waiting = [];
  task = null;
  frames = 0;
  routes = 0;

  constructor() {
    // While the level loads. The first query of a size takes the longest, and the buildings need no new call.
    prepare(this.grid);
    route(this.grid, { x: 0, y: 0 }, { x: 0, y: 0 }, { size: 2 });
    for (let rank = 0; rank < UNITS; rank++) {
      const size = rank % 10 === 0 ? 2 : 1;
      const unit = { size, cells: [], goal: this.freeSpot(size), ahead: null };
      this.put(unit, this.freeSpot(size));
      this.units.push(unit);
      this.waiting.push(unit);
    }
  }

  frame() {
    if (++this.frames % 5 === 0) this.build();
    for (const unit of this.units) if (unit.ahead !== null) this.walk(unit);
    this.findRoutes(performance.now() + BUDGET);
  }

  /** Works through the queue until the deadline. A search that is not done goes on in the next frame. */
  findRoutes(deadline) {
    const avoid = this.units.flatMap((unit) => unit.cells);
    while (this.waiting.length > 0 && performance.now() < deadline) {
      const [unit] = this.waiting;
      this.task ??= route.start(this.grid, unit.cells[0], unit.goal, { size: unit.size, avoid });
      if (!this.task.step(deadline - performance.now())) return;
      unit.ahead = this.task.result?.path.slice(1).reverse() ?? [];
      this.waiting.shift();
      this.task = null;
      this.routes++;
    }
  }

  /** A route is for the colony as it was, so each step is checked. A unit that is blocked asks again. */
  walk(unit) {
    const next = unit.ahead.pop();
    if (next !== undefined && this.isFree(next, unit.size, unit)) return this.put(unit, next);
    if (next === undefined) unit.goal = this.freeSpot(unit.size);
    unit.ahead = null;
    this.waiting.push(unit);
  }

  build() {
    for (const cell of squareAt(this.freeSpot(4), 4)) this.grid.set(cell, { toll: Infinity });
  }

  put(unit, point) {
    for (const { x, y } of unit.cells) this.standing[y][x] = null;
    unit.cells = squareAt(point, unit.size);
    for (const { x, y } of unit.cells) this.standing[y][x] = unit;
  }

  isFree(point, size, unit = null) {
    return squareAt(point, size).every((cell) => {
      const { toll, friction } = this.grid.get(cell);
      return toll + friction < Infinity && [null, unit].includes(this.standing[cell.y][cell.x]);
    });
  }

  freeSpot(size) {
    const [x, y] = [random(), random()].map((share) => Math.floor(share * (SIDE - size)));
    return this.isFree({ x, y }, size) ? { x, y } : this.freeSpot(size);
  }
}

if (process.argv[1]?.endsWith('colony.js')) {
  const colony = new Colony();
  const times = Array.from({ length: Number(process.argv[2] ?? 600) }, () => {
    const start = performance.now();
    colony.frame();
    return performance.now() - start;
  });
  console.log(`${colony.units.length} units, ${colony.frames} frames`);
  console.log(`${colony.routes} routes; the longest frame took ${Math.max(...times).toFixed(1)} ms`);
}
