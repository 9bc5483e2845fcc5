// The cost of every step in the tile, by the formula of src/steps/, to the last bit.
//
// A step and its opposite are both kept at the cell that comes first in memory. Where they cost the same,
// they share a plane.

import {
  COSTS,
  dx,
  dy,
  FIRST_KNIGHT,
  FRICTIONS,
  halfLengths,
  LINE,
  offset,
  PLANE,
  ROW,
  SIDE,
  TOLLS,
  TOLLS_BACK,
  TOLLS_THERE,
  TURNED,
} from './layout';
import {
  backwards,
  bothWays,
  corners,
  directions,
  entered,
  hexagonal,
  maxGrade,
  mayBeFree,
  size,
  slope,
} from './settings';
import { applySlopes, barSteep } from './slopes';
import { transpose } from './transpose';
import { sumCovered } from './unit';
import { tolled, unpackTolls, walled } from './unpack';

const AVOID = 0;
const SQUEEZE = 2;

let shared = false;

export function weigh(): void {
  const directed = entered || slope >= 0;
  const obstructed = tolled || walled;
  shared = !tolled && !directed;
  if (tolled) unpackTolls();
  for (let direction = 0; direction < directions; direction += 2) {
    const there = planeOf(direction);
    const back = planeOf(direction + 1);
    const across = dx(direction);
    const down = dy(direction);
    const ahead = inLayer(across, down);
    const knight = direction >= FIRST_KNIGHT;
    // The two cells beside a diagonal, or under a knight's line.
    const first = knight ? inLayer(across / 2, down / 2) : inLayer(across, 0);
    const second = ahead - first;
    const out = backwards ? back : there;
    const home = backwards ? there : back;
    if (entered) enteredTravel(out, home, direction, ahead);
    else if (knight) knightTravel(there, direction, ahead, first, second);
    else travel(there, direction, ahead);
    if (slope >= 0) applySlopes(entered ? out : there, entered ? home : there, out, home, direction, ahead);
    if (maxGrade < Infinity) barSteep(there, back, direction, ahead, knight ? first : 0);
    if (directed && bothWays) average(there, back);
    // A step that a hexagon lacks is infinitely long, which over free floor makes a NaN.
    if (!directed && hexagonal && mayBeFree) average(there, there);
    if (tolled) addTolls(there, directed ? back : there, back, direction, ahead);
    if (knight ? tolled : direction >= 4 && obstructed && !hexagonal && corners !== SQUEEZE) {
      barCorners(there, back, first, second, knight ? AVOID : corners);
    }
    // A sweep along the rows takes no step that runs more down than across, unless there are no diagonals.
    if (down > abs(across) && directions > 4) continue;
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

function inLayer(across: i32, down: i32): usize {
  return <usize>(8 * across + <i32>LINE * down);
}

/** At the mean friction, on level ground. */
function travel(plane: usize, direction: i32, ahead: usize): void {
  for (let y: usize = 0; y < <usize>SIDE; y++) {
    const half = inline.always(halfLengths(y, direction));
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

function knightTravel(plane: usize, direction: i32, ahead: usize, first: usize, second: usize): void {
  for (let y: usize = 0; y < <usize>SIDE; y++) {
    const quarter = f64x2.mul(inline.always(halfLengths(y, direction)), f64x2.splat(0.5));
    for (
      let at = FRICTIONS + LINE * y, to = plane + ROW * y;
      at < FRICTIONS + LINE * (y + 1);
      at += 16, to += 16
    ) {
      const ends = f64x2.add(v128.load(at), v128.load(at + ahead));
      v128.store(
        to,
        f64x2.mul(quarter, f64x2.add(ends, f64x2.add(v128.load(at + first), v128.load(at + second)))),
      );
    }
  }
}

/** At the friction of the cell entered, each way. */
function enteredTravel(out: usize, home: usize, direction: i32, ahead: usize): void {
  const infinite = f64x2.splat(Infinity);
  for (let y: usize = 0; y < <usize>SIDE; y++) {
    const half = inline.always(halfLengths(y, direction));
    const length = f64x2.add(half, half);
    for (let at = FRICTIONS + LINE * y, to = ROW * y; to < ROW * y + LINE; at += 16, to += 16) {
      const near = v128.load(at);
      const far = v128.load(at + ahead);
      // Taken backwards, a step into a solid cell would pay only the friction of the other.
      const solid = f64x2.eq(f64x2.pmax(near, far), infinite);
      // All bits set is a NaN, and so is Infinity times 0. Either bars the step.
      v128.store(out + to, f64x2.pmin(infinite, v128.or(f64x2.mul(length, far), solid)));
      v128.store(home + to, f64x2.pmin(infinite, v128.or(f64x2.mul(length, near), solid)));
    }
  }
}

/** Gives both ways their mean, and Infinity for a NaN. */
function average(there: usize, back: usize): void {
  for (let y: usize = 0; y < <usize>SIDE; y++) {
    for (let at = ROW * y; at < ROW * y + LINE; at += 16) {
      const sum = f64x2.add(v128.load(there + at), v128.load(back + at));
      const mean = f64x2.pmin(f64x2.splat(Infinity), f64x2.mul(sum, f64x2.splat(0.5)));
      v128.store(there + at, mean);
      v128.store(back + at, mean);
    }
  }
}

/** Adds to each way's travel the toll of the cell that it enters. `travelBack` may be `there`. */
function addTolls(there: usize, travelBack: usize, back: usize, direction: i32, ahead: usize): void {
  if (size > 1) {
    sumCovered(TOLLS_THERE, direction);
    sumCovered(TOLLS_BACK, direction + 1);
  }
  const far = (size > 1 ? TOLLS_THERE : TOLLS) + ahead;
  const near = size > 1 ? TOLLS_BACK : TOLLS;
  const thereTolls = backwards ? near : far;
  const backTolls = backwards ? far : near;
  for (let y: usize = 0; y < <usize>SIDE; y++) {
    for (let toll = LINE * y, at = ROW * y; at < ROW * y + LINE; toll += 16, at += 16) {
      const home = v128.load(travelBack + at);
      v128.store(there + at, f64x2.add(v128.load(thereTolls + toll), v128.load(there + at)));
      v128.store(back + at, f64x2.add(v128.load(backTolls + toll), home));
    }
  }
}

/** Bars the steps that may not pass the cells at `first` and `second`, by a corner rule. */
function barCorners(there: usize, back: usize, first: usize, second: usize, rule: i32): void {
  const infinite = f64x2.splat(Infinity);
  // With no tolls, only solid cells bar a step, and their friction shows them as well.
  const layer = tolled ? TOLLS : FRICTIONS;
  const lowest = f64x2.splat(tolled ? 0 : f64.MAX_VALUE);
  for (let y: usize = 0; y < <usize>SIDE - 1; y++) {
    for (let at = layer + LINE * y, to = ROW * y; at < layer + LINE * (y + 1); at += 16, to += 16) {
      const beside = v128.load(at + first);
      const below = v128.load(at + second);
      let barred = f64x2.gt(f64x2.pmax(beside, below), lowest);
      if (rule !== AVOID) {
        const highest = f64x2.pmax(lowest, f64x2.pmax(v128.load(at), v128.load(at + first + second)));
        barred = f64x2.gt(f64x2.pmin(beside, below), highest);
      }
      v128.store(there + to, v128.bitselect(infinite, v128.load(there + to), barred));
      if (!shared) v128.store(back + to, v128.bitselect(infinite, v128.load(back + to), barred));
    }
  }
}
