import { lowestBit } from '../../../base/bits.js';
import type { Board } from '../../../grid/board.js';
import type { Shape } from '../../../grid/shape.js';
import { withWorkspace } from '../../memory/workspace.js';
import { handleFor } from './resident.js';
import { BASE, EARLIER, TILE_NUMBER, type TileCosts, WORDS } from './tile-costs.js';

/** A cell and its sum. */
export interface Least {
  cost: number;
  cell: number;
}

/** Takes a cell for `least` if it costs less, or as much and lies further left, or as far left and higher. */
export function lower(least: Least, cost: number, cell: number, shape: Shape): void {
  const order =
    cost - least.cost || shape.x(cell) - shape.x(least.cell) || shape.y(cell) - shape.y(least.cell);
  if (cost === Infinity || order >= 0) return;
  least.cost = cost;
  least.cell = cell;
}

/** The sum being worked on, one bit of it for 32 cells in each word. It is at most 3 * 15 + 2. */
const sum = /* @__PURE__ */ new Int32Array(6);

/**
 * The cell where three fields of the board add up to least, less 2 on a wall; -1 if they share no cell. Of several, it is the
 * leftmost, and of those the topmost.
 * It adds the fields' bit planes as they are, 32 cells at a time.
 */
export function leastSum(board: Board, [first, second, third]: readonly TileCosts[]): Least {
  const kernel = withWorkspace(board, handleFor).kernel;
  const memory = new Int32Array(kernel.memory.buffer);
  // The floor and wall masks of tile 0, as packed, and of each later tile 4 words on.
  const masks = kernel.packedOf(kernel.tileAt(-8, -8)) >> 2;
  const least = { cost: Infinity, cell: -1 };
  for (let a = 0; a < first.words.length; a += WORDS) {
    const tile = first.words[a + TILE_NUMBER];
    for (let b = second.lastOf(tile); b >= 0; b = second.words[b + EARLIER] * WORDS) {
      for (let c = third.lastOf(tile); c >= 0; c = third.words[c + EARLIER] * WORDS) {
        // Each code is 1 too high. Floor gets 2 added, in place of walls having it taken off.
        const base =
          first.bases[(a + BASE) >> 1] + second.bases[(b + BASE) >> 1] + third.bases[(c + BASE) >> 1] - 5;
        for (let half = 0; half < 2 && base + 3 <= least.cost; half++) {
          sum.fill(0);
          sum[1] = memory[masks + 4 * tile + half];
          let cells = add(first.words, a + half) & add(second.words, b + half) & add(third.words, c + half);
          if (cells === 0) continue;
          // From the top bit down, keep the cells that have a 0 there if any has.
          let cost = base;
          for (let bit = 5; bit >= 0; bit--) {
            if ((cells & ~sum[bit]) === 0) cost += 1 << bit;
            else cells &= ~sum[bit];
          }
          if (cost <= least.cost)
            lower(least, cost, first.cellAt(tile, 32 * half + lowestBit(cells)), board.shape);
        }
      }
    }
  }
  return least;
}

/** Adds the four planes from word `at` to `sum`, and returns the cells that are in them. */
function add(words: Int32Array, at: number): number {
  let present = 0;
  let carry = 0;
  for (let bit = 0; bit < 6; bit++) {
    const plane = bit < 4 ? words[at + 2 * bit] : 0;
    const before = sum[bit];
    sum[bit] = before ^ plane ^ carry;
    carry = (before & plane) | (carry & (before ^ plane));
    present |= plane;
  }
  return present;
}
