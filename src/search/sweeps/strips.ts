import type { Shape } from '../../grid/shape.js';
import { Heap } from '../queues/heap.js';

/** Rows in a strip. */
const ROWS = 96;

/**
 * Schedules a search by strips of rows and bands of cost. On a large grid the front of a search is
 * longer than the caches hold, and taking cells in strict order of cost makes each a cache miss.
 * Instead one strip at a time is taken to the end of the band. A strip that is later offered a cheaper
 * way in is taken again, so the costs come out the same.
 */
export class Strips {
  /** The band runs from `start` to just before `end`. All lower costs are final. */
  start = -Infinity;
  end = -Infinity;
  /** Of this band: the cells expanded, and those that were then offered a cheaper way. */
  expanded = 0;
  reopened = 0;
  private band: number;
  readonly cellsPerStrip: number;
  /** For each strip, its cells that wait within the band. */
  private readonly due: number[][] = [];
  /** The strips that have such cells, by the cost of the first. */
  private readonly turns = new Heap();
  /** The cells that wait in the next band, and those beyond it. */
  private soon: number[] = [];
  private readonly far = new Heap();

  constructor(
    shape: Shape,
    private readonly costs: Float64Array,
    private readonly widest: number,
  ) {
    this.band = widest / 8;
    this.cellsPerStrip = Math.min(ROWS * shape.stride, shape.size);
    for (let first = 0; first < shape.size; first += this.cellsPerStrip) this.due.push([]);
  }

  /** Sets aside a cell that is not for the present strip and band. */
  defer(cell: number): void {
    const cost = this.costs[cell];
    if (cost < this.end) {
      const strip = (cell / this.cellsPerStrip) | 0;
      if (this.due[strip].push(cell) === 1) this.turns.push(cost, strip);
    } else if (cost < this.end + this.band) {
      this.soon.push(cell);
    } else {
      this.far.push(cost, cell);
    }
  }

  /** The waiting cells of the strip whose turn it is; none when the search is over. */
  take(): number[] {
    // A band that has just been narrowed may hold none of the cells that wait.
    while (this.turns.size === 0 && this.soon.length + this.far.size > 0) this.nextBand();
    const strip = this.turns.pop();
    return strip < 0 ? [] : this.due.splice(strip, 1, [])[0];
  }

  private nextBand(): void {
    const { soon, far } = this;
    // Where the front runs far in one band, as over free floor, much is done twice. A narrower band mends that.
    const wasteful = 8 * this.reopened > this.expanded;
    this.band = wasteful
      ? Math.max(this.band / 2, this.widest / 256)
      : Math.min(1.25 * this.band, this.widest);
    this.expanded = this.reopened = 0;
    const start = soon.length > 0 ? this.end : far.keys[0];
    this.start = start;
    // Beside a vast cost, the band's width can round away to nothing.
    this.end = Math.max(start + this.band, start * (1 + 2 ** -50));
    this.soon = [];
    for (const cell of soon) this.defer(cell);
    while (far.size > 0 && far.keys[0] < this.end) this.defer(far.pop());
  }
}
