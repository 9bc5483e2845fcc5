// Which steps lie on a cheapest way, from what the flood left. Neighbours differ in cost by at most
// 1, so the low two bits of their costs tell which is cheaper.
import { moved, spilled, spread } from './bits';
import { level } from './flood';
import { FLOOR, HIGH, LOW, NEXT, NOW, neighbour, packedOf, WALL } from './tiles';

/** The cells of `tile` that a cheapest way can enter from their neighbour in `direction`. */
export function enteredFrom(tile: usize, direction: i32): u64 {
  const other = inline.always(neighbour(tile, direction));
  const low = costBit(tile, 0);
  const high = costBit(tile, 1);
  const open = inline.always(aligned(openOf(tile), openOf(other), direction));
  const differs = low ^ inline.always(aligned(low, costBit(other, 0), direction));
  const highDiffers = high ^ inline.always(aligned(high, costBit(other, 1), direction));
  // One less borrows from the high bit exactly when the low bit is 0.
  const oneLess = differs & (highDiffers ^ low);
  return open & ((load<u64>(packedOf(tile), FLOOR) & ~differs) | (load<u64>(packedOf(tile), WALL) & oneLess));
}

/** Each cell's neighbour in `direction`, given that mask for this tile and the next. */
function aligned(here: u64, there: u64, direction: i32): u64 {
  return inline.always(moved(here, direction ^ 1)) | inline.always(spilled(there, direction ^ 1));
}

function openOf(tile: usize): u64 {
  return load<u64>(packedOf(tile), FLOOR) | load<u64>(packedOf(tile), WALL);
}

/**
 * Bit 0 or 1 of each cell's cost. The flood may have stopped part way through its last level. The
 * walk meets unvisited floor only where it joins the target's, so that has the last cost, and
 * unvisited walls cost more.
 */
function costBit(tile: usize, bit: i32): u64 {
  const last = <i32>(<i64>level);
  const atLast = load<u64>(tile, FLOOR) | load<u64>(tile, NOW);
  const beyond = load<u64>(tile, WALL) | load<u64>(tile, NEXT);
  return (
    load<u64>(tile + (bit === 0 ? LOW : HIGH)) |
    (atLast & spread(last, bit)) |
    (beyond & spread(last + 1, bit))
  );
}
