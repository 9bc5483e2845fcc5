import { type Board, SOLID } from '../../grid/board.js';
import { DX } from '../../grid/shape.js';
import { tieLimit } from '../../grid/ties.js';
import { DenseCosts } from '../costs.js';
import { CLOSED, SOURCE, STEPPED } from '../marks.js';
import { bucketWidth } from '../queues/bucket-width.js';
import { emptyBuckets } from '../queues/buckets.js';
import type { Queue } from '../queues/queue.js';
import type { Query, Search } from '../search.js';
import { shortestWalk } from '../shortest-walk.js';
import { Strips } from './strips.js';

/** Buckets in a band of cost. */
const BAND = 256;

/** A search of any costs over much of a large grid: buckets, run a strip at a time. */
export class RealSweep implements Search {
  cost = Infinity;
  /** Just past the limit until a cell is reached. -1 on solid cells, so that no step improves them. */
  private readonly labels: Float64Array;
  private readonly marks: Uint8Array;
  private readonly found: DenseCosts;
  private readonly width: number;
  private readonly strips: Strips;

  constructor(
    private readonly board: Board,
    private readonly query: Query,
  ) {
    const { shape, codes } = board;
    const { sources, limit } = query;
    const labels = new Float64Array(shape.size).fill(limit * (1 + 2 ** -52) + Number.MIN_VALUE);
    for (let cell = 0; cell < codes.length; cell++) if (codes[cell] >= SOLID) labels[cell] = -1;
    this.labels = labels;
    this.marks = new Uint8Array(shape.size);
    this.found = new DenseCosts(shape, labels, this.marks);
    this.width = bucketWidth(board);
    this.strips = new Strips(shape, labels, BAND * this.width);
    sources.cells.forEach((cell, index) => {
      if (sources.costs[index] >= labels[cell]) return;
      labels[cell] = sources.costs[index];
      this.marks[cell] = SOURCE;
      this.strips.defer(cell);
    });
  }

  advance(work: number): boolean {
    const { labels, marks, strips } = this;
    let over = false;
    for (let done = 0; done < work && !over; ) {
      const cells = strips.take();
      over = cells.length === 0;
      const queue = emptyBuckets(this.width, false);
      for (const cell of cells) if ((marks[cell] & CLOSED) === 0) queue.seed(labels[cell], cell);
      if (!over) done += this.drain(queue, cells[0] - (cells[0] % strips.cellsPerStrip));
    }
    this.cost = this.found.leastAt(this.query.targets);
    return over || tieLimit(this.cost) < strips.start;
  }

  path(): number[] {
    return shortestWalk(this.board, this.found, this.query.sources, this.query.targets, this.cost);
  }

  costs(): DenseCosts {
    return this.found;
  }

  /** Searches the strip that begins at cell `first` to the end of the band. Returns how many cells it expanded. */
  private drain(queue: Queue, first: number): number {
    const { board, labels, marks, strips } = this;
    const { census, shape } = board;
    const { stride, offsets, lengths, lengthsPerRow, moves } = shape;
    const { end } = strips;
    const last = first + strips.cellsPerStrip;
    const tolled = census.tolled > 0;
    const cornered = tolled || census.open < shape.width * shape.height;
    const uneven = board.frictions.length > 0;
    let expanded = 0;
    for (let cell = queue.pop(); cell >= 0; cell = queue.pop()) {
      const mark = marks[cell];
      if (mark & CLOSED) continue;
      marks[cell] = mark | CLOSED;
      expanded++;
      const here = labels[cell];
      const friction = board.friction(cell);
      const row = lengthsPerRow === 0 ? 0 : 8 * (((cell / stride) | 0) - 1);
      let hopeful = (uneven ? this.hopeful(cell, here, friction, row) : 255) & ((1 << moves) - 1);
      for (; hopeful !== 0; hopeful &= hopeful - 1) {
        const direction = 31 - Math.clz32(hopeful & -hopeful);
        const next = cell + offsets[direction];
        const travel = (lengths[row + direction] * (friction + board.friction(next))) / 2;
        const cost = here + (tolled ? board.toll(next) + travel : travel);
        // The ring's friction may be NaN.
        if (!(cost < labels[next])) continue;
        if (cornered && direction >= 4 && !board.clearsCorner(cell, next, DX[direction])) continue;
        labels[next] = cost;
        marks[next] = STEPPED | direction;
        if (cost < end && next >= first && next < last) queue.push(cost, next);
        else strips.defer(next);
      }
    }
    return expanded;
  }

  /**
   * A bit for each direction in which a step might improve the neighbour, by friction alone. Few do,
   * and which is hard to predict, so finding them all with no branch is quicker than asking in turn.
   */
  private hopeful(cell: number, here: number, friction: number, row: number): number {
    const { labels } = this;
    const { frictions } = this.board;
    const { stride, lengths } = this.board.shape;
    const up = cell - stride;
    const down = cell + stride;
    const across = lengths[row] / 2;
    const downward = lengths[row + 4] / 2;
    const upward = lengths[row + 5] / 2;
    return (
      +(here + across * (friction + frictions[cell + 1]) < labels[cell + 1]) |
      (+(here + across * (friction + frictions[cell - 1]) < labels[cell - 1]) << 1) |
      (+(here + (lengths[row + 2] / 2) * (friction + frictions[down]) < labels[down]) << 2) |
      (+(here + (lengths[row + 3] / 2) * (friction + frictions[up]) < labels[up]) << 3) |
      (+(here + downward * (friction + frictions[down + 1]) < labels[down + 1]) << 4) |
      (+(here + upward * (friction + frictions[up - 1]) < labels[up - 1]) << 5) |
      (+(here + downward * (friction + frictions[down - 1]) < labels[down - 1]) << 6) |
      (+(here + upward * (friction + frictions[up + 1]) < labels[up + 1]) << 7)
    );
  }
}
