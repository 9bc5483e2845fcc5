import { type Board, OWN_FRICTION, SOLID } from '../../grid/board.js';
import { DX } from '../../grid/shape.js';
import { tieLimit } from '../../grid/ties.js';
import { DenseCosts } from '../costs.js';
import { CLOSED, SOURCE, STEPPED } from '../marks.js';
import { bucketWidth } from '../queues/bucket-width.js';
import type { Query, Search } from '../search.js';
import { shortestWalk } from '../shortest-walk.js';
import { BAND, BandQueue } from './band-queue.js';
import { Strips } from './strips.js';

/** A search of any costs over much of a large grid: buckets, run a strip at a time. */
export class RealSweep implements Search {
  cost = Infinity;
  /** Just past the limit until a cell is reached. -1 on solid cells, so that no step improves them. */
  private readonly labels: Float64Array;
  private readonly marks: Uint8Array;
  private readonly found: DenseCosts;
  /** Half of each step's length. */
  private readonly halves: Float64Array;
  private readonly offsets: Int32Array;
  private readonly queue: BandQueue;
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
    this.halves = shape.lengths.map((length) => length / 2);
    this.offsets = Int32Array.from(shape.offsets);
    const width = bucketWidth(board);
    this.queue = new BandQueue(width);
    this.strips = new Strips(shape, labels, BAND * width);
    sources.cells.forEach((cell, index) => {
      if (sources.costs[index] >= labels[cell]) return;
      labels[cell] = sources.costs[index];
      this.marks[cell] = SOURCE;
      this.strips.defer(cell);
    });
  }

  advance(work: number): boolean {
    const { labels, marks, strips, queue } = this;
    let over = false;
    for (let done = 0; done < work && !over; ) {
      const cells = strips.take();
      over = cells.length === 0;
      queue.open(strips.start);
      for (const cell of cells) if ((marks[cell] & CLOSED) === 0) queue.seed(labels[cell], cell);
      while (queue.nextRun()) done += this.expandRun(cells[0] - (cells[0] % strips.cellsPerStrip));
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

  /** Expands the queue's run, in the strip that begins at cell `first`. Returns how many cells needed it. */
  private expandRun(first: number): number {
    const { board, labels, marks, strips, halves, offsets, queue } = this;
    const { pool } = queue.lists;
    const { census, shape, codes, frictions } = board;
    const { stride, lengthsPerRow, moves } = shape;
    const base = +board.baseFriction;
    const end = +strips.end;
    const last = first + strips.cellsPerStrip;
    const tolled = census.tolled > 0;
    const cornered = tolled || census.open < shape.width * shape.height;
    const uneven = frictions.length > 0;
    let expanded = 0;
    let reopened = 0;
    for (let position = queue.head; position < queue.end; position++) {
      const cell = pool[position];
      const mark = marks[cell];
      if (mark & CLOSED) continue;
      marks[cell] = mark | CLOSED;
      expanded++;
      const here = labels[cell];
      const friction = codes[cell] & OWN_FRICTION ? frictions[cell] : base;
      const row = lengthsPerRow === 0 ? 0 : 8 * (((cell / stride) | 0) - 1);
      let hopeful =
        (uneven ? hopefulSteps(labels, frictions, halves, row, cell, stride, friction) : 255) &
        ((1 << moves) - 1);
      for (; hopeful !== 0; hopeful &= hopeful - 1) {
        const direction = 31 - Math.clz32(hopeful & -hopeful);
        const next = cell + offsets[direction];
        const travel =
          halves[row | direction] * (friction + (codes[next] & OWN_FRICTION ? frictions[next] : base));
        const cost = here + (tolled ? board.toll(next) + travel : travel);
        // The ring's friction may be NaN.
        if (!(cost < labels[next])) continue;
        if (cornered && direction >= 4 && !board.clearsCorner(cell, next, DX[direction])) continue;
        reopened += +((marks[next] & CLOSED) !== 0);
        labels[next] = cost;
        marks[next] = STEPPED | direction;
        if (cost < end && next >= first && next < last) queue.push(cost, next);
        else strips.defer(next);
      }
    }
    strips.expanded += expanded;
    strips.reopened += reopened;
    return expanded;
  }
}

/**
 * A bit for each direction in which a step might improve the neighbour, by friction alone. Few do,
 * and which is hard to predict, so finding them all with no branch is quicker than asking in turn.
 */
function hopefulSteps(
  labels: Float64Array,
  frictions: Float64Array,
  halves: Float64Array,
  row: number,
  cell: number,
  stride: number,
  friction: number,
): number {
  const here = labels[cell];
  const up = (cell - stride) | 0;
  const down = (cell + stride) | 0;
  const across = halves[row];
  const downward = halves[row | 4];
  const upward = halves[row | 5];
  return (
    +(here + across * (friction + frictions[cell + 1]) < labels[cell + 1]) |
    (+(here + across * (friction + frictions[cell - 1]) < labels[cell - 1]) << 1) |
    (+(here + halves[row | 2] * (friction + frictions[down]) < labels[down]) << 2) |
    (+(here + halves[row | 3] * (friction + frictions[up]) < labels[up]) << 3) |
    (+(here + downward * (friction + frictions[down + 1]) < labels[down + 1]) << 4) |
    (+(here + upward * (friction + frictions[up - 1]) < labels[up - 1]) << 5) |
    (+(here + downward * (friction + frictions[down - 1]) < labels[down - 1]) << 6) |
    (+(here + upward * (friction + frictions[up + 1]) < labels[up + 1]) << 7)
  );
}
