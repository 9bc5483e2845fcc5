// A tower defence. All creeps follow one flow field, and a tower that would shut any of them in is refused.
//   node examples/tower-defence.js
import { field, Grid, regions } from 'breachway';

const SPAWN = { x: 0, y: 2 };
const GOAL = { x: 11, y: 2 };
const RANGE = 1;

const grid = new Grid({ width: 12, height: 5, friction: 1 });
const parts = regions(grid);
let flow = field(grid, GOAL, { towards: true });
let creeps = [];
const towers = [];

/** Builds a tower, unless it would block the way of a creep that is here or yet to come. */
function build(cell) {
  if (parts.at(cell) === null) return false;
  grid.set(cell, { toll: Infinity });
  const goalPart = parts.at(GOAL);
  const walkers = [SPAWN, ...creeps.map((creep) => creep.cell)];
  if (goalPart === null || walkers.some((walker) => parts.at(walker) !== goalPart)) {
    grid.set(cell, { toll: 0 });
    return false;
  }
  towers.push(cell);
  flow = flow.update();
  return true;
}

/** Every creep takes a step, and every tower hits the first creep in its range. Returns how many got through. */
function turn() {
  for (const creep of creeps) creep.cell = flow.next(creep.cell);
  for (const { x, y } of towers) {
    const target = creeps.find(({ cell }) => Math.max(Math.abs(cell.x - x), Math.abs(cell.y - y)) <= RANGE);
    if (target) target.health--;
  }
  const alive = creeps.filter(({ health }) => health > 0);
  creeps = alive.filter(({ cell }) => flow.at(cell) > 0);
  return alive.length - creeps.length;
}

function draw() {
  const rows = Array.from({ length: grid.height }, () => new Array(grid.width).fill('.'));
  for (const { x, y } of flow.path(SPAWN)) rows[y][x] = 'o';
  for (const { x, y } of towers) rows[y][x] = 'T';
  return rows.map((row) => row.join(' ')).join('\n');
}

// The player builds two walls of towers, one a turn, while a creep comes every third turn.
const clicks = [0, 1, 2, 3, 4].map((y) => ({ x: 4, y })).concat([4, 3, 2, 1].map((y) => ({ x: 8, y })));
let sent = 0;
let through = 0;
for (let time = 0; sent < 10 || creeps.length > 0; time++) {
  const click = clicks[time];
  if (click && !build(click)) console.log(`a tower at ${click.x},${click.y} would block the way`);
  if (time % 3 === 0 && sent < 10) {
    creeps.push({ cell: SPAWN, health: 14 });
    sent++;
  }
  through += turn();
}
console.log(draw());
console.log(`the way is ${flow.at(SPAWN)} steps long, and ${through} of ${sent} creeps got through`);
