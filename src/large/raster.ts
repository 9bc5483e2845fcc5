import { beyondTies } from '../base/ties.js';
import type { RasterWindow } from '../geo/types.js';
import { partsOf, wholeOf } from '../geo/window.js';
import { valueAt } from '../grid/layers.js';
import type { Region } from '../grid/types.js';
import type { Route } from '../queries/describe-route.js';
import { cellsIn } from '../raster/surface/cells.js';
import type { Plan } from '../raster/surface/plan.js';
import { Labels } from '../search/memory/labels.js';
import type { Way } from '../steps/steps.js';
import { type Atlas, atlasOf } from './atlas.js';
import { Blocks } from './blocks.js';
import type { Budget, Needs } from './budget.js';
import type { Crew } from './crew.js';
import { groundBytesOf, type Reading } from './grounds.js';
import type { Shared } from './hand.js';
import { searchToTargets } from './islands.js';
import { openCellsIn } from './open-cells.js';
import { cellsOf, type Place } from './places.js';
import { Pool } from './pool.js';
import { Sample } from './sample.js';
import { fetchSlot, Shelf } from './shelf.js';
import { Spread, type Spreading, type Works } from './spread.js';
import { widened } from './store.js';
import { StoreReader } from './store-reader.js';
import { addSurvey, emptySurvey } from './terrain.js';
import { routeOver } from './walk.js';

const RUN = 64;

/** The options of a search. */
export interface Searching extends Partial<Omit<Spreading, 'medium' | 'sources'>> {
  way?: Way;
}

/** A raster that is searched by blocks. Its results lie in stores, each until the next search that is given that store. */
export class LargeRaster implements Works {
  readonly blocks: Blocks;
  /** The last is a small one, for islands.ts. */
  readonly shelves: Shelf[];
  readonly grounds: Pool;
  readonly crew: Crew;
  /** Of all the blocks that have been read. */
  readonly survey = emptySurvey();
  private voids = 0;
  private readonly read: Uint8Array;
  private sampled: Sample | undefined;

  /** `room` is in bytes: what a band of rows may take, and what a walk may take at worst. */
  constructor(
    readonly plan: Plan,
    { cutting, storeSlots, groundSlots, fewestSlots }: Budget,
    { stores, hasTrees }: Needs,
    readonly room: { spare: number; walk: number },
    crewOf: (shared: Shared) => Crew,
  ) {
    const blocks = new Blocks(cutting);
    this.blocks = blocks;
    this.shelves = Array.from({ length: stores }, (_, index) => new Shelf(blocks, index, storeSlots));
    this.shelves.push(new Shelf(blocks, stores, fewestSlots));
    this.grounds = new Pool(groundSlots);
    this.read = new Uint8Array(blocks.count);
    const slots = new SharedArrayBuffer(groundSlots * groundBytesOf(plan, blocks, hasTrees));
    this.crew = crewOf({
      cutting,
      grounds: { slots, hasTrees },
      stores: this.shelves.map(({ store }) => store),
    });
  }

  onReading(block: number, { survey, voids }: Reading): void {
    if (this.read[block] === 1) return;
    this.read[block] = 1;
    this.voids += voids;
    addSurvey(this.survey, survey);
  }

  /** Of the blocks that have been read. */
  tellOfVoids(): void {
    if (this.voids > 0) this.plan.onVoids?.(this.voids);
  }

  /** Fills a store with the least costs from the sources, at least as far as the targets. Gives those of the targets. */
  search(store: number, sources: readonly Place[], options: Searching): Promise<number[]> {
    const {
      way = 'forwards',
      targets = [],
      limit = Infinity,
      enoughFor = beyondTies,
      onProgress = () => {},
    } = options;
    // Going out is free.
    const paysToEnter = way === 'forwards' && sources.includes('outside');
    const medium = { kind: 'costs', way, paysToEnter } as const;
    const asked = { medium, sources, targets, limit, enoughFor, onProgress };
    return searchToTargets(this, this.shelves[store], this.shelves[this.shelves.length - 1], asked);
  }

  /** Fills a store with the labels of owners.ts, over the costs of a search from these sources with no targets. */
  async findOwners(
    store: number,
    over: number,
    sources: readonly Region[],
    { way = 'forwards', onProgress = () => {} }: Searching,
  ): Promise<void> {
    const takesFewest = this.isFrictionless();
    const medium = { kind: 'owners', way, over, sources: sources.length, takesFewest } as const;
    const search = { medium, sources, targets: [], limit: Infinity, enoughFor: beyondTies, onProgress };
    await new Spread(this, this.shelves[store], search).advance();
  }

  /** After a search from `from` that had `to` for a target, at the cost `least`. */
  route(store: number, from: Place, to: Place, least: number): Route {
    return routeOver(this.atlas(), new StoreReader(this.blocks, this.shelves[store].store), from, to, least);
  }

  /** Changes the numbers of a block, on this thread. No search may be under way. */
  edit(store: number, block: number, work: (labels: Labels) => void): void {
    const shelf = this.shelves[store];
    const slot = fetchSlot(
      this.blocks,
      shelf.store,
      shelf.plan(block, () => false),
    );
    const labels = widened(new Labels(this.blocks.layout), this.blocks);
    slot.lendTo(labels, () => work(labels));
  }

  /** Whether a place has no open cell. */
  isBuried(place: Place): boolean {
    const { runs } = cellsOf(place, this.blocks.cutting);
    for (let at = 0; at < runs.length; at += 3) {
      const run = { x: runs[at + 1], y: runs[at], width: runs[at + 2] - runs[at + 1], height: 1 };
      for (const part of partsOf(run, this.blocks.width)) if (this.openIn(part).includes(1)) return false;
    }
    return true;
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
    return atlasOf(this.plan, this.survey, this.room.walk);
  }

  /** Only where all that was reached is free floor does it look at the rest. */
  private isFrictionless(): boolean {
    if (this.survey.mostFriction > 0) return false;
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
