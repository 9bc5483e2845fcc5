import { justAbove } from '../base/ties.js';
import type { Blocks } from './blocks.js';
import type { Crew } from './crew.js';
import type { Reading } from './grounds.js';
import { type Place, runsByBlock } from './places.js';
import type { Pool } from './pool.js';
import { Schedule } from './schedule.js';
import type { Shelf } from './shelf.js';
import type { Medium, Outcome } from './visit.js';

/** A search of a raster by blocks. */
export interface Spread {
  medium: Medium;
  sources: readonly Place[];
  targets: readonly Place[];
  /** Anything dearer is unreachable. */
  limit: number;
  /** Up to what cost the labels must be final, given that of the dearest target. */
  enoughFor(cost: number): number;
  /** Told about what share of it is done. */
  onProgress(share: number): void;
}

/** What all the searches of one raster have in common. */
export interface Works {
  blocks: Blocks;
  crew: Crew;
  grounds: Pool;
  onReading(block: number, reading: Reading): void;
}

/** Fills a shelf with the labels of a search, and gives the least cost of each target. */
export async function spread(works: Works, shelf: Shelf, search: Spread): Promise<number[]> {
  const { blocks, crew, grounds } = works;
  const { medium } = search;
  const sources = runsByBlock(blocks, search.sources);
  const targets = runsByBlock(blocks, search.targets);
  const schedule = new Schedule(blocks, [shelf.clear().pool, grounds], sources.keys());
  const progress = new Progress(blocks, [...targets.keys()], search.limit);
  const costs = search.targets.map(() => Infinity);
  let { limit } = search;

  const take = ({ offers, arrivals }: Outcome): void => {
    for (const offer of offers) schedule.offer(offer);
    if (arrivals.size === 0) return;
    for (const [target, cost] of arrivals) costs[target] = Math.min(costs[target], cost);
    limit = Math.min(limit, search.enoughFor(costs.reduce((dearest, cost) => Math.max(dearest, cost))));
  };
  const visit = async (block: number): Promise<void> => {
    const fetch = shelf.plan(block, schedule.isBusy);
    const offers = schedule.begin(block, fetch.evicted);
    const ground = grounds.lease(block, schedule.isBusy).slot;
    const own = { sources: sources.get(block) ?? [], targets: targets.get(block) ?? [] };
    sources.delete(block);
    search.onProgress(progress.at(block, schedule.running.get(block) as number, shelf.blocks.length));
    const outcome = await crew.run('visit', { medium, fetch, ground, offers, limit, ...own });
    schedule.end(block, fetch.evicted);
    if (outcome.reading !== undefined) works.onReading(block, outcome.reading);
    take(outcome);
  };

  await new Promise<void>((resolve, reject) => {
    let hasFailed = false;
    const fail = (error: unknown): void => {
      hasFailed = true;
      reject(error);
    };
    const deal = (): void => {
      while (!hasFailed && schedule.running.size < crew.size) {
        const block = schedule.next(justAbove(limit));
        if (block < 0) break;
        const before = schedule.running.size;
        visit(block).then(deal).catch(fail);
        // It failed before it began.
        if (schedule.running.size === before) return;
      }
      if (!hasFailed && schedule.running.size === 0) resolve();
    };
    deal();
  });
  return costs;
}

/** A guess: the share of all blocks, or of the circle within the limit, or of that which reaches the farthest target. */
class Progress {
  private share = 0;
  /** For some targets' blocks, the first distance to each and the least so far. */
  private readonly gaps: { target: number; first: number; least: number }[];

  constructor(
    private readonly blocks: Blocks,
    targets: readonly number[],
    private readonly limit: number,
  ) {
    const stride = Math.ceil(targets.length / 16);
    this.gaps = targets
      .filter((_, rank) => rank % stride === 0)
      .map((target) => ({ target, first: 0, least: Infinity }));
  }

  at(block: number, key: number, reached: number): number {
    const { across, count } = this.blocks;
    let radius = this.gaps.length > 0 ? 1 : 0;
    for (const gap of this.gaps) {
      const down = Math.floor(gap.target / across) - Math.floor(block / across);
      const distance = 1 + Math.hypot((gap.target % across) - (block % across), down);
      gap.first ||= distance;
      gap.least = Math.min(gap.least, distance);
      radius = Math.min(radius, 1 - gap.least / gap.first);
    }
    if (key > 0) radius = Math.max(radius, key / this.limit);
    this.share = Math.max(this.share, (reached - 1) / count, radius * radius);
    return Math.min(this.share, 1);
  }
}
