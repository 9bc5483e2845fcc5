import type { Board } from '../../grid/board.js';
import type { Sources } from '../../grid/places.js';
import type { Costs, Query, Search } from '../search.js';
import { sortedSources } from '../sources.js';
import type { Kernel } from './kernel.js';
import { kernelFor } from './resident.js';
import { TileCosts } from './tile-costs.js';

// As in kernel/flood.ts.
const WANTS = { cost: 0, path: 1, costs: 2 };
const PAUSED = 0;
const ARRIVED = 2;

/** Drives the WebAssembly kernel: feeds in each source when the flood reaches its cost, and reads the results. */
export class Bitboard implements Search {
  cost = Infinity;
  readonly kernel: Kernel;
  private readonly sources: Sources;
  private fed = 0;
  /** The sources to which there is no cheaper way. */
  private readonly starts: number[] = [];
  /** The last level to flood before more sources are due, or the limit is passed. */
  private last = -1;

  constructor(
    private readonly board: Board,
    private readonly query: Query,
  ) {
    const { shape } = board;
    this.sources = sortedSources(query.sources, query.limit);
    this.kernel = kernelFor(board);
    this.kernel.begin(WANTS[query.want]);
    for (const cell of query.targets) this.kernel.addTarget(shape.x(cell), shape.y(cell));
  }

  advance(work: number): boolean {
    const { kernel, query } = this;
    for (;;) {
      // Four tiles take as long as the other engines take for one cell.
      const status = kernel.flood(4 * Math.min(work, 2 ** 26) - 3, this.last);
      if (status === PAUSED) return false;
      if (status === ARRIVED) {
        this.last = this.cost = kernel.level.value;
        // Another target may tie, and have the shorter walk.
        if (query.want !== 'path' || query.targets.length === 1) return true;
      } else if (this.cost < Infinity || !this.feed()) {
        return true;
      }
    }
  }

  path(): number[] {
    const { kernel } = this;
    const { shape } = this.board;
    for (const cell of this.query.targets) kernel.walkFrom(shape.x(cell), shape.y(cell));
    for (const cell of this.starts) kernel.walkTo(shape.x(cell), shape.y(cell));
    const address = kernel.walk() >>> 0;
    return Array.from(new Int32Array(kernel.memory.buffer, address, kernel.pathLength.value));
  }

  costs(): Costs {
    const { kernel } = this;
    return new TileCosts(
      this.board.shape,
      kernel.memory.buffer.slice(kernel.scratch.value, kernel.allocate(0) >>> 0),
    );
  }

  /** Opens the level of the next sources. False if there are none. */
  private feed(): boolean {
    const { kernel } = this;
    const { shape } = this.board;
    const { cells, costs } = this.sources;
    if (this.fed === cells.length) return false;
    const level = costs[this.fed];
    kernel.openLevel(level);
    for (; this.fed < cells.length && costs[this.fed] === level; this.fed++) {
      const cell = cells[this.fed];
      if (kernel.addSource(shape.x(cell), shape.y(cell)) && this.query.want === 'path')
        this.starts.push(cell);
    }
    this.last = this.fed < cells.length ? costs[this.fed] - 1 : Math.floor(this.query.limit);
    return true;
  }
}
