// A field's costs, as bit planes. A record holds a base cost and, for each cell of one tile, a
// four-bit code: 0 if the cell is not in this record, and otherwise 1 more than its cost over the
// base. Costs in a tile differ by at most 14 unless solid cells divide it; then records are chained.
// src/search/engines/bitboard/tile-costs.ts reads this layout.
import { spread } from './bits';
import { allocate, RECORD, scratch, TILE, TILES } from './tiles';

const RECORD_BYTES: usize = 48;
/** The four planes come first, and then an f64 and two i32s. */
const BASE: usize = 32;
const TILE_NUMBER: usize = 40;
/** The number of the tile's record before this one, or -1. */
const EARLIER: usize = 44;

/** For each code, its four bits spread over four planes. */
const SPREADS = memory.data(16 * 32, 16);
for (let plane = 0; plane < 64; plane++) store<u64>(SPREADS + 8 * plane, spread(plane >> 2, plane & 3));

/** Gives `cells` of `tile` their cost, which is no less than any given before. */
export function record(tile: usize, cells: u64, cost: f64): void {
  let address = load<usize>(tile, RECORD);
  let over = cost - load<f64>(address, BASE);
  if (address === 0 || over > 14) {
    address = newRecord(tile, address, cost);
    over = 0;
  }
  const code = SPREADS + 32 * (<i32>over + 1);
  const both = i64x2.splat(cells);
  v128.store(address, v128.or(v128.load(address), v128.and(both, v128.load(code))));
  v128.store(address, v128.or(v128.load(address, 16), v128.and(both, v128.load(code, 16))), 16);
}

function newRecord(tile: usize, earlier: usize, base: f64): usize {
  const address = inline.always(allocate(RECORD_BYTES));
  v128.store(address, i64x2(0, 0));
  v128.store(address, i64x2(0, 0), 16);
  store<f64>(address, base, BASE);
  store<usize>(address, (tile - TILES) / TILE, TILE_NUMBER);
  store<i32>(address, earlier === 0 ? -1 : <i32>((earlier - scratch) / RECORD_BYTES), EARLIER);
  store<usize>(tile, address, RECORD);
  return address;
}
