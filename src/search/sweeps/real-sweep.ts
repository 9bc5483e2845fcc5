import { type Board, OWN_FRICTION, SOLID } from '../../grid/board.js';
import { DX } from '../../grid/shape.js';
import { DenseCosts } from '../costs.js';
import { CLOSED, SOURCE, STEPPED } from '../marks.js';
import { bucketWidth } from '../queues/bucket-width.js';
import { emptyBuckets } from '../queues/buckets.js';
import type { Queue } from '../queues/queue.js';
import type { Costs, Query, Sweep } from '../search.js';
import { Strips } from './strips.js';

/** Buckets in a band of cost. */
const BAND = 256;

/** A field of any costs on a large grid: buckets, run a strip at a time. */
export class RealSweep implements Sweep {
  /** Just past the limit until a cell is reached. -1 on solid cells, so that no step improves them. */
  private readonly labels: Float64Array;
  private readonly marks: Uint8Array;
  private readonly width: number;
  private readonly strips: Strips;
  /** Whether any diagonal step between open cells is barred. */
  private readonly cornered: boolean;

  constructor(
    private readonly board: Board,
    { sources, limit }: Query,
  ) {
    const { shape, codes, census } = board;
    const labels = new Float64Array(shape.size).fill(limit * (1 + 2 ** -52) + Number.MIN_VALUE);
    for (let cell = 0; cell < codes.length; cell++) if (codes[cell] >= SOLID) labels[cell] = -1;
    this.labels = labels;
    this.marks = new Uint8Array(shape.size);
    this.width = bucketWidth(board);
    this.strips = new Strips(shape, labels, BAND * this.width);
    this.cornered =
      shape.corners !== 'squeeze' && (census.tolled > 0 || census.open < shape.width * shape.height);
    sources.cells.forEach((cell, index) => {
      if (sources.costs[index] >= labels[cell]) return;
      labels[cell] = sources.costs[index];
      this.marks[cell] = SOURCE;
      this.strips.defer(cell);
    });
  }

  advance(work: number): boolean {
    const { labels, marks, strips } = this;
    for (let done = 0; done < work; ) {
      const cells = strips.take();
      if (cells.length === 0) return true;
      const queue = emptyBuckets(this.width, false);
      for (const cell of cells) if ((marks[cell] & CLOSED) === 0) queue.seed(labels[cell], cell);
      const first = cells[0] - (cells[0] % strips.cellsPerStrip);
      done += this.drain(queue, first, first + strips.cellsPerStrip, strips.end);
    }
    return false;
  }

  costs(): Costs {
    return new DenseCosts(this.board.shape, this.labels, this.marks);
  }

  /** Searches the cells from `first` to before `last`, up to the cost `end`. Returns how many it expanded. */
  private drain(queue: Queue, first: number, last: number, end: number): number {
    const { board, labels, marks, strips, cornered } = this;
    const { codes, frictions, baseFriction } = board;
    const { stride, offsets, lengths, lengthsPerRow, moves } = board.shape;
    const tolled = board.census.tolled > 0;
    const uneven = frictions.length > 0;
    let expanded = 0;
    for (let cell = queue.pop(); cell >= 0; cell = queue.pop()) {
      const mark = marks[cell];
      if (mark & CLOSED) continue;
      marks[cell] = mark | CLOSED;
      expanded++;
      const here = labels[cell];
      const friction = codes[cell] & OWN_FRICTION ? frictions[cell] : baseFriction;
      const row = lengthsPerRow === 0 ? 0 : 8 * (((cell / stride) | 0) - 1);
      let hopeful = (uneven ? this.hopefulUneven(cell, here, friction, row) : 255) & ((1 << moves) - 1);
      while (hopeful !== 0) {
        const direction = 31 - Math.clz32(hopeful & -hopeful);
        hopeful &= hopeful - 1;
        const next = cell + offsets[direction];
        const travel =
          (lengths[row + direction] *
            (friction + (codes[next] & OWN_FRICTION ? frictions[next] : baseFriction))) /
          2;
        const cost = here + (tolled ? board.toll(next) + travel : travel);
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

  private hopefulUneven(cell: number, here: number, friction: number, row: number): number {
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
