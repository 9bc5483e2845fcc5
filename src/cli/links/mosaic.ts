// The corridors of many pairs in one raster, each less its own best cost. Linkage Mapper calls them normalised corridors.
import { tieLimit } from '../../base/ties.js';
import type { Grid } from '../../grid/grid.js';
import type { Region } from '../../grid/types.js';
import { field } from '../../queries/field.js';
import type { Report } from '../progress.js';
import { type Footprint, footprintOf } from './footprint.js';

/** A way between two places, by their indices. */
export interface Pair {
  from: number;
  to: number;
  /** Its least cost, and the most that a cell of its corridor may cost. */
  best: number;
  ceiling: number;
}

/** A place's costs outward and inward, and how many of its pairs have yet to use them. */
interface Held {
  outward: Footprint | undefined;
  inward: Footprint | undefined;
  waiting: number;
}

/**
 * For each cell, row-major, the least over the pairs of the cost by way of it, less that pair's best.
 *
 * The places are taken in a sweep across the map. Each gets one field, or one each way if the grid is not `symmetric`,
 * which ends at its highest ceiling and is dropped after its last pair.
 */
export function mosaicOf(
  grid: Grid,
  regions: readonly Region[],
  pairs: readonly Pair[],
  symmetric: boolean,
  report: Report,
): Float64Array {
  const mosaic = new Float64Array(grid.width * grid.height).fill(Infinity);
  const pairsOf = regions.map((): Pair[] => []);
  for (const pair of pairs) for (const place of [pair.from, pair.to]) pairsOf[place].push(pair);
  const held = new Map<number, Held>();

  sweepOrder(grid, regions).forEach((place, done) => {
    report(done / regions.length, `${done} of ${regions.length} places`);
    const own = pairsOf[place];
    const search = (served: readonly Pair[], towards: boolean): Footprint | undefined => {
      if (served.length === 0) return undefined;
      const maxCost = served.reduce((most, { ceiling }) => Math.max(most, tieLimit(ceiling)), 0);
      return footprintOf(grid, field(grid, regions[place], { maxCost, towards }), regions[place]);
    };
    const leaving = own.filter(({ from }) => from === place);
    const arriving = own.filter(({ to }) => to === place);
    const outward = search(symmetric ? own : leaving, false);
    held.set(place, { outward, inward: symmetric ? outward : search(arriving, true), waiting: own.length });

    for (const pair of own) {
      const [start, end] = [held.get(pair.from), held.get(pair.to)];
      if (start === undefined || end === undefined) continue;
      addCorridor(mosaic, grid.width, pair, start.outward as Footprint, end.inward as Footprint);
      start.waiting--;
      end.waiting--;
      if (start.waiting === 0) held.delete(pair.from);
      if (end.waiting === 0) held.delete(pair.to);
    }
  });
  return mosaic;
}

/** The indices of the places along the map's longer side, by their first cells. */
function sweepOrder({ width, height }: Grid, regions: readonly Region[]): number[] {
  const positions = regions.map(({ runs: [y, x] }) => (width > height ? x : y));
  return [...regions.keys()].sort((a, b) => positions[a] - positions[b]);
}

/** The most that a cell of a pair's corridor may cost, and what the mosaic has for a cell that costs so much. */
export function pricesOf({ best, ceiling }: Pair): { limit: number; excessOf(cost: number): number } {
  const cheapest = tieLimit(best);
  return { limit: tieLimit(ceiling), excessOf: (cost) => (cost <= cheapest ? 0 : cost - best) };
}

function addCorridor(
  mosaic: Float64Array,
  width: number,
  pair: Pair,
  outward: Footprint,
  inward: Footprint,
): void {
  const { limit, excessOf } = pricesOf(pair);
  for (const [y, there] of outward) {
    const onward = inward.get(y);
    if (onward === undefined) continue;
    const right = Math.min(there.left + there.costs.length, onward.left + onward.costs.length);
    for (let x = Math.max(there.left, onward.left); x < right; x++) {
      const sum = there.costs[x - there.left] + onward.costs[x - onward.left];
      if (sum > limit) continue;
      const excess = excessOf(sum);
      if (excess < mosaic[y * width + x]) mosaic[y * width + x] = excess;
    }
  }
}
