import { type Board, SOLID } from '../../grid/board.js';
import { DX, DY } from '../../grid/shape.js';
import { type Labels, labelsOf } from '../labels.js';
import { CLOSED, SOURCE, STEPPED } from '../marks.js';
import { emptyBuckets } from '../queues/buckets.js';
import type { Queue } from '../queues/queue.js';
import type { Query, Search } from '../search.js';
import { type BitLines, bitLinesOf, LONGEST_SCAN } from './bit-lines.js';

/** Whether `JumpPoints` can answer the query. */
export function costsAreUniform({ census, shape, evenTravel }: Board, { sources, targets }: Query): boolean {
  const even = evenTravel > 0 && census.tolled === 0;
  const single = targets.length === 1 && sources.cells.length === 1;
  return even && single && shape.moves === 8 && shape.corners === 'avoid';
}

/** The diagonal direction that goes `dx` across and `dy` down. */
function diagonal(dx: number, dy: number): number {
  return (dx === dy ? 4 : 6) + (dy > 0 ? 0 : 1);
}

/**
 * Jump point search (Harabor and Grastien): A* where all that counts is length. Of all equally short
 * ways it follows only the one that takes its diagonals first. That way turns only where a wall
 * alongside ends, so the cells in between are skipped, 31 at a time, and never queued.
 */
export class JumpPoints implements Omit<Search, 'costs'> {
  cost = Infinity;
  /** Lengths in cells. A mark holds the direction of the last step. */
  private readonly labels: Labels;
  private readonly queue: Queue = emptyBuckets(0.25, true);
  private readonly rows: BitLines;
  private readonly columns: BitLines;
  private readonly target: number;
  private readonly targetX: number;
  private readonly targetY: number;
  /** What a step along a row costs. */
  private readonly unit: number;
  /** The longest way worth finding. */
  private longest: number;
  /** The longest jump. Unbounded, a short trip over open ground would scan to the edges of the grid. */
  private readonly reach: number;

  constructor(
    private readonly board: Board,
    private readonly query: Query,
  ) {
    const { shape } = board;
    const [source] = query.sources.cells;
    ({ rows: this.rows, columns: this.columns } = bitLinesOf(board));
    this.labels = labelsOf(board).clear();
    this.target = query.targets[0];
    this.targetX = shape.x(this.target) + 1;
    this.targetY = shape.y(this.target) + 1;
    this.unit = board.evenTravel;
    this.longest = (query.limit - query.sources.costs[0]) / this.unit;
    const gap = this.estimate(shape.x(source) + 1, shape.y(source) + 1);
    this.reach = Math.min(LONGEST_SCAN, Math.max(16, Math.ceil(gap)));
    this.offer(shape.x(source) + 1, shape.y(source) + 1, 0, SOURCE);
  }

  advance(work: number): boolean {
    const { queue } = this;
    const { costs, marks } = this.labels;
    // A jump point takes about as long as four cells.
    for (let done = 0; done < work; done += 4) {
      const cell = queue.pop();
      if (cell < 0 || queue.floor > this.longest) return true;
      if (marks[cell] & CLOSED) continue;
      marks[cell] |= CLOSED;
      if (cell !== this.target) this.expand(cell, costs[cell], marks[cell]);
      else {
        this.cost = this.query.sources.costs[0] + costs[cell] * this.unit;
        this.longest = costs[cell] * (1 - 2 ** -44);
      }
    }
    return false;
  }

  /** Each jump is undone a step at a time, until a labelled cell accounts for the length left. */
  path(): number[] {
    const { labels } = this;
    const { offsets } = this.board.shape;
    const path = [this.target];
    for (let cell = this.target; labels.marks[cell] & STEPPED; ) {
      const direction = labels.marks[cell] & 7;
      const step = direction < 4 ? 1 : Math.SQRT2;
      const length = labels.costs[cell] * (1 + 2 ** -44);
      let steps = 0;
      do {
        cell -= offsets[direction];
        path.push(cell);
      } while (labels.at(cell) + ++steps * step > length);
    }
    return path.reverse();
  }

  private expand(cell: number, length: number, mark: number): void {
    const { codes, shape } = this.board;
    const y = (cell / shape.stride) | 0;
    const x = cell - y * shape.stride;
    const direction = mark & 7;
    if ((mark & STEPPED) === 0) {
      for (let any = 0; any < 8; any++) this.jump(x, y, length, any);
      return;
    }
    this.jump(x, y, length, direction);
    if (direction >= 4) {
      this.jump(x, y, length, DX[direction] > 0 ? 0 : 1);
      this.jump(x, y, length, DY[direction] > 0 ? 2 : 3);
      return;
    }
    for (let side = ~direction & 2, end = side + 2; side < end; side++) {
      const beside = cell + shape.offsets[side];
      if (codes[beside] >= SOLID || codes[beside - shape.offsets[direction]] < SOLID) continue;
      this.jump(x, y, length, side);
      this.jump(x, y, length, diagonal(DX[direction] + DX[side], DY[direction] + DY[side]));
    }
  }

  private jump(x: number, y: number, length: number, direction: number): void {
    const dx = DX[direction];
    const dy = DY[direction];
    const steps = direction < 4 ? this.straight(x, y, dx, dy) : this.slanted(x, y, dx, dy);
    if (steps === 0) return;
    this.offer(
      x + steps * dx,
      y + steps * dy,
      length + (direction < 4 ? steps : steps * Math.SQRT2),
      STEPPED | direction,
    );
  }

  /** How far a straight jump goes, or 0 if it ends at a wall with nothing found. */
  private straight(x: number, y: number, dx: number, dy: number): number {
    const { reach, targetX, targetY } = this;
    const found = dy === 0 ? this.rows.scan(y, x, dx, reach) : this.columns.scan(x, y, dy, reach);
    const free = Math.min(reach, found < 0 ? -found - 1 : found);
    if (dy === 0 ? y === targetY : x === targetX) {
      const ahead = (targetX - x) * dx + (targetY - y) * dy;
      if (ahead > 0 && ahead <= free) return ahead;
    }
    return found < 0 && -found <= reach + 1 ? 0 : free;
  }

  /** How far a diagonal jump goes: to the first cell from which a straight jump finds something. */
  private slanted(x: number, y: number, dx: number, dy: number): number {
    const { codes, shape } = this.board;
    const down = dy * shape.stride;
    let cell = y * shape.stride + x;
    for (let steps = 1; ; steps++) {
      if ((codes[cell + dx] | codes[cell + down] | codes[cell + dx + down]) >= SOLID) return 0;
      cell += dx + down;
      if (cell === this.target || steps === this.reach) return steps;
      const column = x + steps * dx;
      const row = y + steps * dy;
      if (this.straight(column, row, dx, 0) > 0 || this.straight(column, row, 0, dy) > 0) return steps;
    }
  }

  private offer(x: number, y: number, length: number, mark: number): void {
    const { labels } = this;
    const cell = y * this.board.shape.stride + x;
    const key = length + this.estimate(x, y);
    if (key > this.longest) return;
    if (labels.marks[cell] === 0) labels.touch(cell);
    else if (labels.costs[cell] <= length * (1 + 2 ** -44)) return;
    labels.costs[cell] = length;
    labels.marks[cell] = mark;
    this.queue.push(key, cell);
  }

  private estimate(x: number, y: number): number {
    const dx = Math.abs(x - this.targetX);
    const dy = Math.abs(y - this.targetY);
    return Math.max(dx, dy) + Math.min(dx, dy) * (Math.SQRT2 - 1);
  }
}
