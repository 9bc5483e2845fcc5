// A result on a large raster: a value for each cell, worked out from one or two stores as it is read.
import type { RasterWindow } from '../../geo/types.js';
import { partsOf } from '../../geo/window.js';
import type { Point } from '../../grid/types.js';
import type { Plan } from '../../raster/surface/plan.js';
import type { Blocks } from '../blocks.js';
import type { Store } from '../memory/store.js';
import { StoreReader } from '../memory/store-reader.js';
import { openCellsIn } from '../terrain/open-cells.js';

/** Plain data. Each `store` is an index. */
export type Formula =
  | { kind: 'costs'; store: number }
  /** A number from 1, from the labels of owners.ts. With one source, its costs will do for those. */
  | { kind: 'owners'; store: number; sources: number }
  | { kind: 'corridor'; store: number; onward: number; best: number; limit: number }
  /** Counts, and 0 on the other open cells. */
  | { kind: 'counts'; store: number };

export class ResultReader {
  private readonly reader: StoreReader;
  private readonly onward: StoreReader | undefined;
  private spare = new Float64Array(0);

  constructor(
    private readonly plan: Plan,
    private readonly blocks: Blocks,
    stores: readonly Store[],
    private readonly formula: Formula,
  ) {
    this.reader = new StoreReader(blocks, stores[formula.store]);
    this.onward = formula.kind === 'corridor' ? new StoreReader(blocks, stores[formula.onward]) : undefined;
  }

  /** False only if all that it owns is Infinity. */
  has(block: number): boolean {
    return this.formula.kind === 'counts' || (this.reader.has(block) && this.onward?.has(block) !== false);
  }

  reaches(window: RasterWindow): boolean {
    const { blocks } = this;
    for (const { x, y } of partsOf(window, blocks.width, blocks.height))
      if (this.has(blocks.ownerOf(x, y))) return true;
    return false;
  }

  at({ x, y }: Point): number {
    const values = Float64Array.of(this.reader.at(x, y));
    this.finish(values, { x, y, width: 1, height: 1 }, this.onward && [this.onward.at(x, y)]);
    return values[0];
  }

  /** Row-major. `into` must have just the window's size. */
  read(window: RasterWindow, into: Float64Array): Float64Array {
    this.reader.read(window, into);
    if (this.onward !== undefined && this.spare.length < into.length)
      this.spare = new Float64Array(into.length);
    this.onward?.read(window, this.spare);
    this.finish(into, window, this.spare);
    return into;
  }

  private finish(values: Float64Array, window: RasterWindow, onward: ArrayLike<number> = []): void {
    const { formula } = this;
    if (formula.kind === 'owners') {
      const { sources } = formula;
      for (let index = 0; index < values.length; index++) {
        const label = values[index];
        if (label < Infinity) values[index] = 1 + Math.floor(label) - sources * Math.floor(label / sources);
      }
    } else if (formula.kind === 'corridor') {
      const { best, limit } = formula;
      for (let index = 0; index < values.length; index++) {
        const sum = Math.max(best, values[index] + onward[index]);
        values[index] = sum <= limit ? sum : Infinity;
      }
    } else if (formula.kind === 'counts') {
      const open = openCellsIn(this.plan, window);
      for (let index = 0; index < values.length; index++)
        if (values[index] === Infinity && open[index] === 1) values[index] = 0;
    }
  }
}
