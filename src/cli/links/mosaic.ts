// The corridors of many pairs in one raster, each less its own best cost. Linkage Mapper calls them normalised corridors.
import { tieLimit } from '../../base/ties.js';
import type { Board } from '../../grid/board.js';
import { IN_PAGE } from '../../grid/codes.js';
import { boardOf, type Grid } from '../../grid/grid.js';
import { sourcesOf } from '../../grid/places.js';
import type { Shape } from '../../grid/shape.js';
import type { Region } from '../../grid/types.js';
import { settingsOf } from '../../queries/options.js';
import { pagedEngineFor, searchAll } from '../../search/all-costs.js';
import type { PagedCosts } from '../../search/memory/paged-costs.js';
import type { Way } from '../../steps/steps.js';
import type { Report } from '../progress.js';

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
  outward: PagedCosts | undefined;
  inward: PagedCosts | undefined;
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
  const board = boardOf(grid);
  const mosaic = new Float64Array(grid.width * grid.height).fill(Infinity);
  const pairsOf = regions.map((): Pair[] => []);
  for (const pair of pairs) for (const place of [pair.from, pair.to]) pairsOf[place].push(pair);
  const held = new Map<number, Held>();

  sweepOrder(grid, regions).forEach((place, done) => {
    report(done / regions.length, `${done} of ${regions.length} places`);
    const own = pairsOf[place];
    const search = (served: readonly Pair[], way: Way): PagedCosts | undefined => {
      if (served.length === 0) return undefined;
      const maxCost = served.reduce((most, { ceiling }) => Math.max(most, tieLimit(ceiling)), 0);
      return costsFrom(board, regions[place], maxCost, way);
    };
    const leaving = own.filter(({ from }) => from === place);
    const arriving = own.filter(({ to }) => to === place);
    const outward = search(symmetric ? own : leaving, 'forwards');
    held.set(place, {
      outward,
      inward: symmetric ? outward : search(arriving, 'backwards'),
      waiting: own.length,
    });

    for (const pair of own) {
      const [start, end] = [held.get(pair.from), held.get(pair.to)];
      if (start === undefined || end === undefined) continue;
      addCorridor(mosaic, board.shape, pair, start.outward as PagedCosts, end.inward as PagedCosts);
      start.waiting--;
      end.waiting--;
      if (start.waiting === 0) held.delete(pair.from);
      if (end.waiting === 0) held.delete(pair.to);
    }
  });
  return mosaic;
}

function costsFrom(board: Board, region: Region, maxCost: number, way: Way): PagedCosts {
  const engine = pagedEngineFor(board);
  const settings = { ...settingsOf(board, { engine, maxCost }), way };
  return searchAll(board, sourcesOf(board, region, 'a place'), settings) as PagedCosts;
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
  shape: Shape,
  pair: Pair,
  outward: PagedCosts,
  inward: PagedCosts,
): void {
  const { limit, excessOf } = pricesOf(pair);
  for (let page = outward.firstPage; page < outward.firstPage + outward.table.length; page++) {
    const there = outward.startOf(page);
    const onward = inward.startOf(page);
    if (there === 0 || onward === 0) continue;
    const { left, right, top, bottom } = shape.boxOfPage(page);
    for (let y = top; y < bottom; y++) {
      for (let x = left, place = shape.cell(left, y) & IN_PAGE; x < right; x++, place++) {
        const sum = outward.costs[there + place] + inward.costs[onward + place];
        if (sum > limit) continue;
        const excess = excessOf(sum);
        if (excess < mosaic[y * shape.width + x]) mosaic[y * shape.width + x] = excess;
      }
    }
  }
}
