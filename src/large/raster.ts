import { beyondTies } from '../base/ties.js';
import type { RasterWindow } from '../geo/types.js';
import { partsOf, wholeOf } from '../geo/window.js';
import { valueAt } from '../grid/layers.js';
import type { Region } from '../grid/types.js';
import type { Route } from '../queries/describe-route.js';
import { isPartlyOpen } from '../raster/areas.js';
import { cellsIn } from '../raster/surface/cells.js';
import type { Plan } from '../raster/surface/plan.js';
import { Labels } from '../search/memory/labels.js';
import type { Way } from '../steps/steps.js';
import { Blocks } from './blocks.js';
import type { Budget, Needs } from './memory/budget.js';
import { BufferManager, fetchSlot } from './memory/buffer-manager.js';
import { Pool } from './memory/pool.js';
import { widened } from './memory/store.js';
import { StoreReader } from './memory/store-reader.js';
import { cellsOf, type RasterPlace } from './places.js';
import { Sample } from './results/sample.js';
import { routeOver } from './results/walk.js';
import { type BlockQuery, BlockSearch, type SearchContext } from './search/block-search.js';
import { searchToTargets } from './search/islands.js';
import { type Atlas, atlasOf } from './terrain/atlas.js';
import { type Reading, terrainSlotBytesOf } from './terrain/cache.js';
import { openCellsIn } from './terrain/open-cells.js';
import { addSummary, emptySummary } from './terrain/terrain.js';
import type { Executor } from './threads/executor.js';
import type { Shared } from './threads/tasks.js';

/** The cells of a row that are read to tell whether one is open. */
const RUN = 64;

/** The options of a search. */
export interface Searching extends Partial<Omit<BlockQuery, 'quantity' | 'sources'>> {
  way?: Way;
}

/** A raster that is searched by blocks. Its results lie in stores, each until the next search that is given that store. */
export class LargeRaster implements SearchContext {
  readonly blocks: Blocks;
  /** The last is a small one, for islands.ts. */
  readonly managers: BufferManager[];
  readonly terrains: Pool;
  readonly executor: Executor;
  /** Of all the blocks that have been read. */
  readonly summary = emptySummary();
  private voids = 0;
  private readonly read: Uint8Array;
  private sampled: Sample | undefined;

  /** `room` is in bytes: what a band of rows may take, and what a walk may take at worst. */
  constructor(
    readonly plan: Plan,
    { cutting, storeSlots, terrainSlots, fewestSlots }: Budget,
    { stores, hasTrees }: Needs,
    readonly room: { spare: number; walk: number },
    executorOf: (shared: Shared) => Executor,
  ) {
    const blocks = new Blocks(cutting);
    this.blocks = blocks;
    this.managers = Array.from(
      { length: stores },
      (_, index) => new BufferManager(blocks, index, storeSlots),
    );
    this.managers.push(new BufferManager(blocks, stores, fewestSlots));
    this.terrains = new Pool(terrainSlots);
    this.read = new Uint8Array(blocks.count);
    const slots = new SharedArrayBuffer(terrainSlots * terrainSlotBytesOf(plan, blocks, hasTrees));
    this.executor = executorOf({
      cutting,
      terrains: { slots, hasTrees },
      stores: this.managers.map(({ store }) => store),
    });
  }

  onReading(block: number, { summary, voids }: Reading): void {
    if (this.read[block] === 1) return;
    this.read[block] = 1;
    this.voids += voids;
    addSummary(this.summary, summary);
  }

  /** Of the blocks that have been read. */
  tellOfVoids(): void {
    if (this.voids > 0) this.plan.onVoids?.(this.voids, !this.read.includes(0));
  }

  /** Fills a store with the least costs from the sources, at least as far as the targets. Gives those of the targets. */
  search(store: number, sources: readonly RasterPlace[], options: Searching): Promise<number[]> {
    const {
      way = 'forwards',
      targets = [],
      limit = Infinity,
      enoughFor = beyondTies,
      onProgress = () => {},
    } = options;
    // Going out is free.
    const paysToEnter = way === 'forwards' && sources.includes('outside');
    const quantity = { kind: 'costs', way, paysToEnter } as const;
    const asked = { quantity, sources, targets, limit, enoughFor, onProgress };
    return searchToTargets(this, this.managers[store], this.managers[this.managers.length - 1], asked);
  }

  /** Fills a store with the labels of owners.ts, over the costs of a search from these sources with no targets. */
  async findOwners(
    store: number,
    over: number,
    sources: readonly Region[],
    { way = 'forwards', onProgress = () => {} }: Searching,
  ): Promise<void> {
    const takesFewest = this.isFrictionless();
    const quantity = { kind: 'owners', way, over, sources: sources.length, takesFewest } as const;
    const search = { quantity, sources, targets: [], limit: Infinity, enoughFor: beyondTies, onProgress };
    await new BlockSearch(this, this.managers[store], search).advance();
  }

  /** After a search from `from` that had `to` for a target, at the cost `least`. */
  route(store: number, from: RasterPlace, to: RasterPlace, least: number): Route {
    return routeOver(this.atlas(), new StoreReader(this.blocks, this.managers[store].store), from, to, least);
  }

  /** Changes the numbers of a block, on this thread. No search may be under way. */
  edit(store: number, block: number, work: (labels: Labels) => void): void {
    const manager = this.managers[store];
    const slot = fetchSlot(
      this.blocks,
      manager.store,
      manager.plan(block, () => false),
    );
    const labels = widened(new Labels(this.blocks.layout), this.blocks);
    slot.lendTo(labels, () => work(labels));
  }

  /** Whether a place has no open cell. */
  isBuried(place: RasterPlace): boolean {
    return !isPartlyOpen(this, cellsOf(place, this.blocks.cutting), this.blocks.width);
  }

  /** Row-major, 1 for each cell of a window that is not solid. */
  openIn(window: RasterWindow): Uint8Array {
    return openCellsIn(this.plan, window);
  }

  /** A function that says whether a cell is open, and reads a short run of a row at a time. */
  opennessReader(): (x: number, y: number) => boolean {
    let run = { x: 0, y: 0, width: 0, height: 1 };
    let open: Uint8Array;
    return (x, y) => {
      if (y !== run.y || x < run.x || x >= run.x + run.width) {
        const left = x - (x % RUN);
        run = { x: left, y, width: Math.min(RUN, this.plan.frame.width - left), height: 1 };
        open = this.openIn(run);
      }
      return open[x - run.x] === 1;
    };
  }

  /** It reads the whole raster. */
  sample(): Sample {
    this.sampled ??= new Sample(this.plan);
    return this.sampled;
  }

  /** A new one, which holds what it reads for as long as it is kept. */
  atlas(): Atlas {
    return atlasOf(this.plan, this.summary, this.room.walk);
  }

  /** Only where all that was reached is free floor does it look at the rest. */
  private isFrictionless(): boolean {
    if (this.summary.mostFriction > 0) return false;
    for (const window of partsOf(wholeOf(this.plan.frame), 512)) {
      const { friction, toll = 0 } = cellsIn(this.plan, window, this.plan.scales.friction);
      for (let index = 0; index < window.width * window.height; index++) {
        const own = valueAt(friction, index);
        if (own > 0 && own + valueAt(toll, index) < Infinity) return false;
      }
    }
    return true;
  }
}
