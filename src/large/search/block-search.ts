import { justAbove } from '../../base/ties.js';
import type { Blocks } from '../blocks.js';
import type { BufferManager } from '../memory/buffer-manager.js';
import type { Pool } from '../memory/pool.js';
import { type RasterPlace, runsByBlock } from '../places.js';
import type { Reading } from '../terrain/cache.js';
import type { Executor } from '../threads/executor.js';
import { Progress } from './progress.js';
import { Schedule } from './schedule.js';
import type { Quantity } from './visit.js';

/** A limit below every key. */
export const NO_MORE: number = -Number.MAX_VALUE;

/** What a search by blocks is asked. */
export interface BlockQuery {
  quantity: Quantity;
  sources: readonly RasterPlace[];
  targets: readonly RasterPlace[];
  /** Anything dearer is unreachable. */
  limit: number;
  /** Up to what cost the labels must be final, given that of the dearest target. */
  enoughFor(cost: number): number;
  /** Told about what share of it is done. */
  onProgress(share: number): void;
}

/** What all the searches of one raster have in common. */
export interface SearchContext {
  blocks: Blocks;
  executor: Executor;
  terrains: Pool;
  onReading(block: number, reading: Reading): void;
}

/** A search by blocks, which fills a store with its labels. */
export class BlockSearch {
  /** The least cost of each target so far. */
  readonly costs: number[];
  private readonly givenUp = new Set<number>();
  private readonly sources: Map<number, number[]>;
  private readonly targets: Map<number, number[]>;
  private readonly schedule: Schedule;
  private readonly progress: Progress;
  private limit: number;

  constructor(
    private readonly context: SearchContext,
    private readonly manager: BufferManager,
    private readonly asked: BlockQuery,
  ) {
    const { blocks, terrains } = context;
    this.costs = asked.targets.map(() => Infinity);
    this.sources = runsByBlock(blocks, asked.sources);
    this.targets = runsByBlock(blocks, asked.targets);
    this.schedule = new Schedule(blocks, [manager.clear().pool, terrains], this.sources.keys());
    this.progress = new Progress(blocks, [...this.targets.keys()], asked.limit);
    this.limit = asked.limit;
  }

  /** Goes on until it has come to so many blocks, and then lets the visits end. True if the search has ended. */
  advance(mostBlocks = Infinity): Promise<boolean> {
    const { schedule, manager } = this;
    return new Promise((resolve, reject) => {
      let hasFailed = false;
      const fail = (error: unknown): void => {
        hasFailed = true;
        reject(error);
      };
      const deal = (): void => {
        const mayGoOn = (): boolean => !hasFailed && manager.blocks.length < mostBlocks;
        while (mayGoOn() && schedule.running.size < this.context.executor.size) {
          const block = schedule.next(justAbove(this.limit));
          if (block < 0) break;
          this.visit(block).then(deal).catch(fail);
        }
        if (schedule.running.size === 0) resolve(mayGoOn());
      };
      deal();
    });
  }

  /** For a target that is known to be out of reach. */
  giveUp(target: number): void {
    this.givenUp.add(target);
    if (this.givenUp.size === this.costs.length) this.limit = NO_MORE;
    else this.lowerLimit();
  }

  /** What goes wrong before the visit has begun is thrown at once, so that no other is begun. */
  private visit(block: number): Promise<void> {
    const { context, schedule, manager, limit } = this;
    const fetch = manager.plan(block, schedule.isBusy);
    const offers = schedule.begin(block, fetch.evicted);
    const terrainSlot = context.terrains.lease(block, schedule.isBusy).slot;
    const own = { sources: this.sources.get(block) ?? [], targets: this.targets.get(block) ?? [] };
    this.sources.delete(block);
    this.asked.onProgress(
      this.progress.at(block, schedule.running.get(block) as number, manager.blocks.length),
    );
    const visit = { quantity: this.asked.quantity, fetch, terrainSlot, offers, limit, ...own };
    return context.executor.run('visit', visit).then((outcome) => {
      schedule.end(block, fetch.evicted);
      if (outcome.reading !== undefined) context.onReading(block, outcome.reading);
      for (const offer of outcome.offers) schedule.offer(offer);
      for (const [target, cost] of outcome.arrivals) this.costs[target] = Math.min(this.costs[target], cost);
      if (outcome.arrivals.size > 0) this.lowerLimit();
    });
  }

  private lowerLimit(): void {
    const dearest = this.costs.reduce(
      (most, cost, target) => (this.givenUp.has(target) ? most : Math.max(most, cost)),
      0,
    );
    this.limit = Math.min(this.limit, this.asked.enoughFor(dearest));
  }
}
