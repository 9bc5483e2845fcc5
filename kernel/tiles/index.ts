// Settles one tile: sweeps it down, up, right and left until no step improves a cell. This is the fast sweeping
// method (Zhao 2005) on a graph. Every order of steps has the same fixed point, so the costs are Dijkstra's.
import {
  COSTS,
  EAST,
  NORTH,
  NORTH_EAST,
  NORTH_WEST,
  SIDE,
  SOUTH,
  SOUTH_EAST,
  SOUTH_WEST,
  TURNED,
  WEST,
} from './layout';
import { mark, traceLevelGround } from './parents';
import { sweep } from './sweep';
import { transpose, turn } from './transpose';
import { unpackCosts, unpackFrictions } from './unpack';
import { entering, weigh } from './weigh';

export { CODES, FRICTIONS, HALF_LENGTHS, LABELS, MARKS, REPORT, TOLLS } from './layout';

/** In `settle`'s `due`, beside a bit for each straight direction: any cell of the tile may have changed. */
const ANYWHERE = 16;

let moves = 4;
let corners = 0;
let baseFriction: f64 = 0;
let backwards = false;
let traced = false;
/** A bit for each direction in which a step may have improved a cell of this tile. */
let used = 0;

/** Says how the next tiles are searched. With `trace`, their marks tell the way back. */
export function configure(count: i32, rule: i32, friction: f64, back: bool, trace: bool): void {
  moves = count;
  corners = rule;
  baseFriction = friction;
  backwards = back;
  traced = trace;
}

/**
 * Settles the tile, and returns a bit for each row that changed. `due` has a bit for each direction in which
 * a way has come in over the edge. No cell gets a cost of `ceiling` or more.
 */
export function settle(due: i32, ceiling: f64): i32 {
  unpackCosts(ceiling);
  unpackFrictions(baseFriction);
  weigh(moves, corners, backwards);
  transpose(COSTS, COSTS + TURNED);
  used = 0;
  // For each sweep, the lines whose steps it has yet to take.
  const all = due & ANYWHERE ? (1 << SIDE) - 1 : 0;
  let south = all | ((due >> SOUTH) & 1);
  let north = all | (((due >> NORTH) & 1) << (SIDE - 1));
  let east = all | ((due >> EAST) & 1);
  let west = all | (((due >> WEST) & 1) << (SIDE - 1));
  let changed = 0;
  while ((south | north | east | west) !== 0) {
    let rows = sweepTowards(SOUTH, south);
    south = sweepTowards(NORTH, north | rows);
    north = 0;
    rows |= south;
    const crossed = rows === 0 ? 0 : turn(COSTS, COSTS + TURNED, rows);

    let columns = sweepTowards(EAST, east | crossed);
    east = sweepTowards(WEST, west | crossed | columns);
    west = 0;
    columns |= east;
    if (columns !== 0) north = turn(COSTS + TURNED, COSTS, columns);
    south |= north;
    changed |= rows | north;
  }
  if (mark(changed, traced ? used : 0) && traced) traceLevelGround(moves);
  return changed;
}

/** Returns the lines that changed. */
function sweepTowards(direction: i32, pending: i32): i32 {
  if (pending === 0) return 0;
  const turned = direction < SOUTH;
  const way = direction & 1 ? -1 : 1;
  let fromLeft = turned ? SOUTH : EAST;
  let fromRight = turned ? NORTH : WEST;
  if (moves > 4) {
    fromLeft = way > 0 ? SOUTH_EAST : turned ? SOUTH_WEST : NORTH_EAST;
    fromRight = way < 0 ? NORTH_WEST : turned ? NORTH_EAST : SOUTH_WEST;
  }
  const costs = turned ? COSTS + TURNED : COSTS;
  const straight = entering(direction, turned);
  const left = entering(fromLeft, turned);
  const right = entering(fromRight, turned);
  // Compiled apart, so that neither loop has work for the other.
  const changed =
    moves > 4
      ? inline.always(sweep(costs, pending, way, straight, left, right, false))
      : inline.always(sweep(costs, pending, way, straight, left, right, true));
  if (changed !== 0) used |= (1 << direction) | (1 << fromLeft) | (1 << fromRight);
  return changed;
}
