// Settles one tile: sweeps it down, up, right and left until no step improves a cell. This is the fast sweeping
// method (Zhao 2005) on a graph. Every order of steps has the same fixed point, so the costs are Dijkstra's.
import {
  COSTS,
  directionOf,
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
import { report } from './report';
import { directions, wholeTravel } from './settings';
import { QUICK_MIN, sweep } from './sweep';
import { spreadLabels, turn } from './transpose';
import { unpackFrictions } from './unpack';
import { entering, weigh } from './weigh';
import { packWhole, sweepWhole, turnWhole, unpackWhole, WHOLE_COSTS, WHOLE_TURNED } from './whole';

export {
  CODES,
  ELEVATIONS,
  FRICTIONS,
  GROUND,
  HALF_LENGTHS,
  KINDS,
  LABELS,
  REPORT,
  SEGMENTS,
  SETTINGS,
  TOLLS,
} from './layout';
export { trace } from './parents';
export { configure } from './settings';

/** In `settle`'s `due`, beside a bit for each straight direction: any cell of the tile may have changed. */
const ANYWHERE = 16;

/**
 * Settles the tile, and returns whether any cell improved. `due` has a bit for each direction in which
 * a way has come in over the edge.
 */
export function settle(due: i32): bool {
  if (wholeTravel >= 0) {
    unpackWhole();
  } else {
    unpackFrictions();
    weigh();
    spreadLabels();
  }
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
    rows |= south;
    const crossed = rows === 0 ? 0 : turnLines(rows, false);

    let columns = sweepTowards(EAST, east | crossed);
    east = sweepTowards(WEST, west | crossed | columns);
    west = 0;
    columns |= east;
    north = columns === 0 ? 0 : turnLines(columns, true);
    south |= north;
    changed |= rows | north;
  }
  if (wholeTravel >= 0) packWhole(changed);
  return report(changed);
}

/** Brings the other copy of the costs up to date with the `lines` that changed, and returns its lines that do. */
function turnLines(lines: i32, turned: bool): i32 {
  if (wholeTravel >= 0)
    return turned ? turnWhole(WHOLE_TURNED, WHOLE_COSTS) : turnWhole(WHOLE_COSTS, WHOLE_TURNED);
  return turned ? turn(COSTS + TURNED, COSTS, lines) : turn(COSTS, COSTS + TURNED, lines);
}

/** Returns the lines that changed. */
function sweepTowards(direction: i32, pending: i32): i32 {
  if (pending === 0) return 0;
  const turned = direction < SOUTH;
  const way = direction & 1 ? -1 : 1;
  if (wholeTravel >= 0) return sweepWhole(turned ? WHOLE_TURNED : WHOLE_COSTS, pending, way);
  let fromLeft = turned ? SOUTH : EAST;
  let fromRight = turned ? NORTH : WEST;
  if (directions > 4) {
    fromLeft = way > 0 ? SOUTH_EAST : turned ? SOUTH_WEST : NORTH_EAST;
    fromRight = way < 0 ? NORTH_WEST : turned ? NORTH_EAST : SOUTH_WEST;
  }
  const costs = turned ? COSTS + TURNED : COSTS;
  const straight = entering(direction, turned);
  const left = entering(fromLeft, turned);
  const right = entering(fromRight, turned);
  let knightLeft: usize = 0;
  let knightRight: usize = 0;
  if (directions > 8) {
    const first = turned ? directionOf(2 * way, 1) : directionOf(1, 2 * way);
    const second = turned ? directionOf(2 * way, -1) : directionOf(-1, 2 * way);
    knightLeft = entering(first, turned);
    knightRight = entering(second, turned);
  }
  const sideways = directions === 4;
  return QUICK_MIN
    ? inline.always(
        sweep(costs, pending, way, straight, left, right, sideways, knightLeft, knightRight, true),
      )
    : inline.always(
        sweep(costs, pending, way, straight, left, right, sideways, knightLeft, knightRight, false),
      );
}
