import { inSlices, type Job, QUANTUM } from '../../../base/job.js';
import { inReadingOrder, Outside, type Sources } from '../../../grid/places.js';
import type { Shape } from '../../../grid/shape.js';
import type { Workspace } from '../../memory/workspace.js';
import type { Query, Search } from '../../search.js';
import type { Kernel } from './kernel.js';
import type { KernelHandle } from './kernel-cache.js';
import { handleFor } from './resident.js';
import { sortedSources } from './sources.js';

// As in kernel/bitboard/flood.ts.
const WANTS = { cost: 0, path: 1, all: 2 };
const PAUSED = 0;
export const ARRIVED = 2;

/** Stands for the floor and the walls of the border, which the kernel can find by itself. */
const BORDER: Sources = { cells: [-1, -1], costs: [0, 1] };

/** Drives the WebAssembly kernel: feeds in each source when the flood reaches its cost, and reads the results. */
export class Bitboard implements Search {
  cost = Infinity;
  private readonly handle: KernelHandle;
  readonly shape: Shape;
  private readonly sources: Sources;
  private fed = 0;
  /** The sources to which there is no cheaper way. */
  private readonly starts: number[] = [];
  /** The last level to flood before more sources are due, or the limit is passed. */
  private last = -Infinity;

  /** With `begun`, the kernel has been started on this search already. */
  constructor(
    workspace: Workspace,
    private readonly query: Query,
    begun = false,
  ) {
    const { shape } = workspace.view;
    this.shape = shape;
    const wholeBorder =
      query.sources instanceof Outside && workspace.view.size === 1 && query.want !== 'path';
    this.sources = sortedSources(wholeBorder ? BORDER : query.sources, query.limit);
    this.handle = handleFor(workspace);
    if (!begun) this.kernel.begin(WANTS[query.want]);
    for (const cell of query.targets) this.kernel.addTarget(shape.x(cell), shape.y(cell));
  }

  get kernel(): Kernel {
    return this.handle.kernel;
  }

  advance(work: number): boolean {
    const { kernel, query } = this;
    // Another target may tie with the first to be found, and have the shorter walk.
    const ties = query.want === 'path' && query.targets.length > 1;
    while (ties || this.cost === Infinity) {
      // Four tiles take as long as the other engines take for one cell.
      const status = kernel.flood(4 * Math.min(work, 2 ** 26) - 3, this.last);
      if (status === PAUSED) return false;
      if (status === ARRIVED) this.last = this.cost = kernel.level.value;
      else if (this.cost < Infinity || !this.feed()) break;
    }
    return true;
  }

  *path(): Job<number[]> {
    const { shape } = this;
    const [start] = this.starts;
    if (this.starts.length === 1 && this.query.targets.length === 1)
      this.kernel.beginWalk(shape.x(start), shape.y(start));
    else this.kernel.beginWalk(-1, -1);
    for (const cell of this.query.targets) this.kernel.walkFrom(shape.x(cell), shape.y(cell));
    for (const cell of this.starts) this.kernel.walkTo(shape.x(cell), shape.y(cell));
    while (!this.kernel.walk(16 * QUANTUM)) yield;
    let cell = -1;
    let address = 0;
    for (cell of inReadingOrder(shape, this.query.targets)) {
      address = this.kernel.trace(shape.x(cell), shape.y(cell)) >>> 0;
      if (address !== 0) break;
    }
    const directions = new Uint8Array(
      this.kernel.memory.buffer,
      address,
      this.kernel.pathLength.value,
    ).slice();
    const path = [cell];
    yield* inSlices(directions.length, 16 * QUANTUM, (from, to) => {
      for (let rank = from; rank < to; rank++) path.push(shape.step(path[rank], directions[rank]));
    });
    return path.reverse();
  }

  /** Opens the level of the next sources. False if there are none. */
  private feed(): boolean {
    const { kernel } = this;
    const { shape } = this;
    const { cells, costs } = this.sources;
    if (this.fed === cells.length) return false;
    const level = costs[this.fed];
    kernel.openLevel(level);
    for (; this.fed < cells.length && costs[this.fed] === level; this.fed++) {
      const cell = cells[this.fed];
      if (cell < 0) kernel.addBorder(8 * level);
      else if (kernel.addSource(shape.x(cell), shape.y(cell))) this.starts.push(cell);
    }
    this.last = this.fed < cells.length ? costs[this.fed] - 1 : Math.floor(this.query.limit);
    return true;
  }
}
