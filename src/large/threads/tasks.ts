// The tasks that any thread can do. They and their results are plain data.

import { sumOfTallies, type Tally, tallyOf } from '../../draw/tally.js';
import type { Encoding } from '../../formats/raster/geotiff/pyramid.js';
import { type EncodedSquare, encodeSquare } from '../../formats/raster/geotiff/tiled.js';
import { applyIds } from '../../formats/raster/surface.js';
import type { RasterWindow } from '../../geo/types.js';
import { partsOf } from '../../geo/window.js';
import type { Plan } from '../../raster/surface/plan.js';
import { Blocks, type Cutting } from '../blocks.js';
import type { Store } from '../memory/store.js';
import { type Formula, ResultReader } from '../results/reader.js';
import { type Outcome, type Visit, Visitor } from '../search/visit.js';
import { type SharedTerrains, TerrainCache } from '../terrain/cache.js';

const BAND_ROWS = 32;

/** What the threads have in common. */
export interface Shared {
  cutting: Cutting;
  terrains: SharedTerrains;
  stores: Store[];
}

export interface BlockTasks {
  visit: [task: Visit, result: Outcome];
  tally: [task: { formula: Formula; blocks: number[] }, result: Tally];
  encode: [task: { formula: Formula; square: RasterWindow; encoding: Encoding }, result: EncodedSquare];
}

export class TaskRunner {
  private readonly blocks: Blocks;
  private readonly visitor: Visitor;
  private values = new Float64Array(0);

  constructor(
    private readonly plan: Plan,
    private readonly shared: Shared,
  ) {
    this.blocks = new Blocks(shared.cutting);
    this.visitor = new Visitor(
      this.blocks,
      new TerrainCache(plan, this.blocks, shared.terrains),
      shared.stores,
    );
  }

  do<Kind extends keyof BlockTasks>(kind: Kind, task: BlockTasks[Kind][0]): BlockTasks[Kind][1] {
    return (this[kind] as (task: BlockTasks[Kind][0]) => BlockTasks[Kind][1])(task);
  }

  visit(visit: Visit): Outcome {
    return this.visitor.visit(visit);
  }

  tally({ formula, blocks }: BlockTasks['tally'][0]): Tally {
    const values = this.valuesOf(formula);
    // A few rows at a time stay in the processor's cache.
    const bands = blocks.flatMap((block) => [
      ...partsOf(this.blocks.ownedBy(block), this.blocks.width, BAND_ROWS),
    ]);
    return sumOfTallies(
      bands.map((band) => tallyOf(values.read(band, this.roomFor(band.width * band.height)))),
    );
  }

  encode({ formula, square, encoding: { ids, room } }: BlockTasks['encode'][0]): EncodedSquare {
    const values = this.valuesOf(formula).read(square, this.roomFor(square.width * square.height));
    applyIds(values, ids);
    return encodeSquare(this.plan.frame, square, values, square.width, room);
  }

  /** A store may have changed since the last task, so nothing that was read of it is kept. */
  private valuesOf(formula: Formula): ResultReader {
    return new ResultReader(this.plan, this.blocks, this.shared.stores, formula);
  }

  private roomFor(count: number): Float64Array {
    if (this.values.length < count) this.values = new Float64Array(count);
    return this.values.subarray(0, count);
  }
}
