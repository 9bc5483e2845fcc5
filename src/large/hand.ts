// The tasks that any thread can do. They and their results are plain data.
import { type EncodedSquare, encodeSquare } from '../formats/raster/geotiff/tiled.js';
import { applyIds } from '../formats/raster/surface.js';
import type { RasterWindow } from '../geo/types.js';
import type { Plan } from '../raster/surface/plan.js';
import { Blocks, type Cutting } from './blocks.js';
import { Grounds, type SharedGrounds } from './grounds.js';
import type { Store } from './store.js';
import { addToTally, type Formula, type Tally, Values } from './values.js';
import { type Outcome, type Visit, Visitor } from './visit.js';

/** What the threads have in common. */
export interface Shared {
  cutting: Cutting;
  grounds: SharedGrounds;
  stores: Store[];
}

export interface Tasks {
  visit: [task: Visit, result: Outcome];
  tally: [task: { formula: Formula; blocks: number[] }, result: Tally];
  encode: [task: { formula: Formula; square: RasterWindow; ids: number[] | null }, result: EncodedSquare];
}

export class Hand {
  private readonly blocks: Blocks;
  private readonly visitor: Visitor;
  private values = new Float64Array(0);

  constructor(
    private readonly plan: Plan,
    private readonly shared: Shared,
  ) {
    this.blocks = new Blocks(shared.cutting);
    this.visitor = new Visitor(this.blocks, new Grounds(plan, this.blocks, shared.grounds), shared.stores);
  }

  do<Kind extends keyof Tasks>(kind: Kind, task: Tasks[Kind][0]): Tasks[Kind][1] {
    return (this[kind] as (task: Tasks[Kind][0]) => Tasks[Kind][1])(task);
  }

  visit(visit: Visit): Outcome {
    return this.visitor.visit(visit);
  }

  tally({ formula, blocks }: Tasks['tally'][0]): Tally {
    const values = this.valuesOf(formula);
    const tally = { cells: 0, least: Infinity, most: 0 };
    for (const block of blocks) {
      const owned = this.blocks.ownedBy(block);
      addToTally(tally, values.read(owned, this.roomFor(owned.width * owned.height)));
    }
    return tally;
  }

  encode({ formula, square, ids }: Tasks['encode'][0]): EncodedSquare {
    const values = this.valuesOf(formula).read(square, this.roomFor(square.width * square.height));
    applyIds(values, ids);
    return encodeSquare(this.plan.frame, square, values);
  }

  /** A store may have changed since the last task, so nothing that was read of it is kept. */
  private valuesOf(formula: Formula): Values {
    return new Values(this.plan, this.blocks, this.shared.stores, formula);
  }

  private roomFor(count: number): Float64Array {
    if (this.values.length < count) this.values = new Float64Array(count);
    return this.values.subarray(0, count);
  }
}
