// The queries of the command, on a raster that is searched by blocks. Each gives what it would on the whole grid.

import { checkWhole } from '../base/checks.js';
import { complete } from '../base/job.js';
import { beyondTies, tieLimit } from '../base/ties.js';
import type { Heat } from '../draw/scene.js';
import { PAGE_BITS } from '../grid/codes.js';
import { allCellsOf } from '../grid/places.js';
import { regionOf, unionOf } from '../grid/region.js';
import type { Point, Region } from '../grid/types.js';
import type { Route } from '../queries/describe-route.js';
import { withinReach } from '../queries/reach.js';
import type { Way } from '../steps/steps.js';
import { StoreReader } from './memory/store-reader.js';
import { cellsOf, type RasterPlace } from './places.js';
import type { LargeRaster } from './raster.js';
import { largeHeatOf } from './results/heat.js';

/** The stores: of a search, of a second one or of the sources, and of what is gathered over many searches. */
const [FIRST, SECOND, GATHERED] = [0, 1, 2];

type Report = (share: number, status?: string) => void;

/** A way between two places that `mosaic` lays down. */
export interface MosaicPair {
  from: RasterPlace;
  to: RasterPlace;
  /** No cell of it costs more. */
  limit: number;
  /** What a cell gets, given the cost by way of it. */
  excessOf(cost: number): number;
}

export class LargeQueries {
  constructor(readonly raster: LargeRaster) {}

  /** It holds until the next query. */
  async field(sources: readonly RasterPlace[], way: Way, maxCost: number, report: Report): Promise<Heat> {
    await this.raster.search(FIRST, sources, { way, limit: tieLimit(maxCost), onProgress: report });
    return largeHeatOf(this.raster, { kind: 'costs', store: FIRST }, 'cost');
  }

  /** For the last field, each cell's cheapest source, from 1. */
  async allocation(sources: readonly RasterPlace[], way: Way, report: Report): Promise<Heat> {
    const onProgress = (share: number): void => report(share, 'catchments');
    const store = sources.length === 1 ? FIRST : SECOND;
    if (store === SECOND)
      await this.raster.findOwners(store, FIRST, sources as Region[], { way, onProgress });
    return largeHeatOf(this.raster, { kind: 'owners', store, sources: sources.length }, 'source');
  }

  async route(
    from: RasterPlace,
    to: RasterPlace,
    maxCost: number,
    reach: number,
    report: Report,
  ): Promise<Route | null> {
    const target = checkWhole('reach', reach, 0) === 0 ? to : this.widened(to, reach);
    let found: Route | null = null;
    await this.row([from], [[target]], tieLimit(maxCost), report, (route) => {
      found = route;
    });
    return found;
  }

  /** The least cost from any of the sources to each list of targets. For `onRoute`, each list must have one place. */
  async row(
    sources: readonly RasterPlace[],
    targets: readonly (readonly RasterPlace[])[],
    limit: number,
    report: Report,
    onRoute?: (route: Route, target: number) => void,
  ): Promise<number[]> {
    const { raster } = this;
    const unions = targets.map((places) =>
      unionOf(places.map((place) => cellsOf(place, raster.blocks.cutting))),
    );
    if (unions.length === 0) return [];
    const costs = await raster.search(FIRST, sources, { targets: unions, limit, onProgress: report });
    for (const [target, cost] of costs.entries())
      if (cost < Infinity) onRoute?.(raster.route(FIRST, sources[0], unions[target], cost), target);
    return costs;
  }

  /** `ceilingOf` gives the most that a cell may cost from the best cost. Null if there is no way through. */
  async corridor(
    from: RasterPlace,
    to: RasterPlace,
    ceilingOf: (best: number) => number,
    report: Report,
  ): Promise<{ best: number; heat: Heat } | null> {
    const { raster } = this;
    const [best] = await raster.search(FIRST, [from], {
      targets: [to],
      enoughFor: (cost) => beyondTies(ceilingOf(cost)),
      onProgress: (share) => report(share / 2),
    });
    if (best === Infinity) return null;
    const limit = tieLimit(ceilingOf(best));
    await raster.search(SECOND, [to], {
      way: 'backwards',
      limit,
      onProgress: (share) => report((1 + share) / 2),
    });
    const formula = { kind: 'corridor', store: FIRST, onward: SECOND, best, limit } as const;
    return { best, heat: await largeHeatOf(raster, formula, 'cost') };
  }

  /** For each cell, the least that any pair gives it. Pairs that follow each other from one place share its search. */
  async mosaic(pairs: readonly MosaicPair[], report: Report): Promise<Heat> {
    const { raster } = this;
    for (const [rank, pair] of pairs.entries()) {
      report(rank / pairs.length, `${rank} of ${pairs.length} links`);
      if (pair.from !== pairs[rank - 1]?.from) {
        const limit = pairs.reduce(
          (most, { from, limit }) => Math.max(most, from === pair.from ? limit : 0),
          0,
        );
        await raster.search(FIRST, [pair.from], { limit });
      }
      await raster.search(SECOND, [pair.to], { way: 'backwards', limit: pair.limit });
      this.layDown(pair);
    }
    return largeHeatOf(raster, { kind: 'costs', store: GATHERED }, 'cost');
  }

  private layDown({ limit, excessOf }: MosaicPair): void {
    const { raster } = this;
    const { blocks, managers } = raster;
    const { pages, pageLength } = blocks.layout;
    const [outward, inward] = [FIRST, SECOND].map((store) => new StoreReader(blocks, managers[store].store));
    for (const block of managers[SECOND].blocks.filter((reached) => outward.has(reached))) {
      const [there, onward] = [outward.slot(block), inward.slot(block)];
      raster.edit(GATHERED, block, (labels) => {
        for (let page = 0; page < pages; page++) {
          for (let place = 0; there.table[page] * onward.table[page] > 0 && place < pageLength; place++) {
            const cost = there.costs[there.table[page] + place] + onward.costs[onward.table[page] + place];
            const cell = (page << PAGE_BITS) + place;
            if (cost <= limit && excessOf(cost) < labels.at(cell)) labels.set(cell, excessOf(cost));
          }
        }
      });
    }
  }

  /** Counts one more route on each of its cells. */
  count(path: readonly Point[]): void {
    const { blocks } = this.raster;
    for (let rank = 0; rank < path.length; ) {
      const block = blocks.ownerOf(path[rank].x, path[rank].y);
      this.raster.edit(GATHERED, block, (labels) => {
        for (; rank < path.length && blocks.ownerOf(path[rank].x, path[rank].y) === block; rank++) {
          const cell = blocks.cellOf(path[rank].x, path[rank].y);
          labels.set(cell, labels.at(cell) === Infinity ? 1 : labels.at(cell) + 1);
        }
      });
    }
  }

  /** All the counts. An open cell that no route uses has 0 `withZeros`, and otherwise nothing. */
  density(withZeros: boolean): Promise<Heat> {
    return largeHeatOf(this.raster, { kind: withZeros ? 'counts' : 'costs', store: GATHERED }, 'routes');
  }

  private widened(place: RasterPlace, reach: number): Region {
    const atlas = this.raster.atlas();
    const cells = complete(withinReach(atlas, allCellsOf(atlas, place, 'to'), reach));
    return regionOf(cells.map((cell) => atlas.shape.point(cell)));
  }
}
