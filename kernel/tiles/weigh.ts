// The cost of every step in the tile, by the formula of src/steps/, to the last bit.
//
// A step and its opposite are both kept at the cell that comes first in memory. Where they cost the same,
// they share a plane.
import {
  COSTS,
  dx,
  dy,
  FRICTIONS,
  HALF_LENGTHS,
  LINE,
  offset,
  PLANE,
  ROW,
  SIDE,
  SOUTH,
  TOLLS,
  TURNED,
} from './layout';
import { backwards, corners, moves } from './settings';
import { transpose } from './transpose';
import { tolled, unpackTolls, walled } from './unpack';

const AVOID = 0;
const SQUEEZE = 2;

let shared = false;

export function weigh(): void {
  const cornered = moves > 4 && corners !== SQUEEZE && (tolled || walled);
  shared = !tolled;
  if (tolled) unpackTolls();
  for (let direction = 0; direction < moves; direction += 2) {
    const there = planeOf(direction);
    const back = planeOf(direction + 1);
    const ahead = <usize>(8 * dx(direction) + <i32>LINE * dy(direction));
    travel(there, direction, ahead);
    if (cornered && direction >= 4) barCorners(there, offset(dx(direction), 0));
    if (tolled) addTolls(there, back, backwards ? 0 : ahead, backwards ? ahead : 0);
    // A sweep along the rows takes no step along a column, unless there are no diagonals.
    if (direction === SOUTH && moves > 4) continue;
    transpose(there, there + TURNED);
    if (!shared) transpose(back, back + TURNED);
  }
}

/** From a cell's cost to the cost of the step that enters it in `direction`. */
export function entering(direction: i32, turned: bool): usize {
  const plane = planeOf(direction) - COSTS;
  if (direction & 1) return plane;
  return plane - (turned ? offset(dy(direction), dx(direction)) : offset(dx(direction), dy(direction)));
}

function planeOf(direction: i32): usize {
  return COSTS + PLANE * (1 + (shared ? direction & ~1 : direction));
}

function travel(plane: usize, direction: i32, ahead: usize): void {
  for (let y: usize = 0; y < <usize>SIDE; y++) {
    const half = v128.load_splat<f64>(64 * y + 8 * direction, HALF_LENGTHS);
    const here = FRICTIONS + LINE * y;
    const to = plane + ROW * y;
    inline.always(travelEight(to, here, here + ahead, half));
    inline.always(travelEight(to + 64, here + 64, here + ahead + 64, half));
  }
}

function travelEight(to: usize, here: usize, there: usize, half: v128): void {
  v128.store(to, f64x2.mul(half, f64x2.add(v128.load(here), v128.load(there))));
  v128.store(to, f64x2.mul(half, f64x2.add(v128.load(here, 16), v128.load(there, 16))), 16);
  v128.store(to, f64x2.mul(half, f64x2.add(v128.load(here, 32), v128.load(there, 32))), 32);
  v128.store(to, f64x2.mul(half, f64x2.add(v128.load(here, 48), v128.load(there, 48))), 48);
}

/** Bars the steps that go one row down and `across`, where the corner rule does. */
function barCorners(plane: usize, across: usize): void {
  const infinite = f64x2.splat(Infinity);
  // With no tolls, only solid cells bar a step, and their friction shows them as well.
  const layer = tolled ? TOLLS : FRICTIONS;
  const lowest = f64x2.splat(tolled ? 0 : f64.MAX_VALUE);
  for (let y: usize = 0; y < <usize>SIDE - 1; y++) {
    for (let at = layer + LINE * y, to = plane + ROW * y; at < layer + LINE * (y + 1); at += 16, to += 16) {
      const beside = v128.load(at + across);
      const below = v128.load(at, LINE);
      let barred = f64x2.gt(f64x2.pmax(beside, below), lowest);
      if (corners !== AVOID) {
        const highest = f64x2.pmax(lowest, f64x2.pmax(v128.load(at), v128.load(at + across, LINE)));
        barred = f64x2.gt(f64x2.pmin(beside, below), highest);
      }
      v128.store(to, v128.bitselect(infinite, v128.load(to), barred));
    }
  }
}

/** Makes two planes of the travel in `there`. Each way pays the toll that lies at its offset. */
function addTolls(there: usize, back: usize, thereToll: usize, backToll: usize): void {
  for (let y: usize = 0; y < <usize>SIDE; y++) {
    for (let toll = TOLLS + LINE * y, at = ROW * y; at < ROW * y + LINE; toll += 16, at += 16) {
      const travel = v128.load(there + at);
      v128.store(there + at, f64x2.add(v128.load(toll + thereToll), travel));
      v128.store(back + at, f64x2.add(v128.load(toll + backToll), travel));
    }
  }
}
