import { type Job, QUANTUM } from '../../base/job.js';
import { rounding } from '../../base/ties.js';
import type { Board } from '../../grid/board.js';
import { SOLID } from '../../grid/codes.js';
import { DX, DY } from '../../grid/directions.js';
import { evenTravel, isPlain } from '../../steps/traits.js';
import type { Labels } from '../memory/labels.js';
import { CLOSED, SLOT, SOURCE, STEPPED } from '../memory/marks.js';
import { labelsOf } from '../memory/shared-labels.js';
import type { Workspace } from '../memory/workspace.js';
import { bucketsOf } from '../queues/buckets.js';
import type { Queue } from '../queues/queue.js';
import type { Query, Search } from '../search.js';
import { type BitLines, bitLinesOf, LONGEST_SCAN } from './bit-lines.js';

/** Every jump looks at each target. */
const MOST_TARGETS = 16;

/** For a straight step along a row, and along a column: the two straight directions that are square to it. */
const SIDES_OF_ROW = [2, 3];
const SIDES_OF_COLUMN = [0, 1];

/** What jump point search lacks to serve this query, or null. */
export function jumpNeeds(board: Board, { want, sources, targets }: Query): string | null {
  if (board.shape.moves !== 8 || board.shape.corners !== 'avoid') return '8 moves with corners "avoid"';
  if (!isPlain(board) || (board.shape.rules.diagonal ?? Math.SQRT2) !== Math.SQRT2)
    return 'diagonals of √2, and no wrapping, links or elevation';
  if (board.census.tolled > 0 || !(evenTravel(board) > 0))
    return 'square cells of one friction above 0, and no tolls';
  if (want === 'costs' || want === 'tree') return 'a target';
  return sources.cells.length > 1 || targets.length > MOST_TARGETS
    ? `one start and up to ${MOST_TARGETS} targets`
    : null;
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
export class JumpPoints implements Search {
  cost = Infinity;
  private arrival = -1;
  /** The jump points and the diagonal steps of this `advance`. */
  private done = 0;
  private readonly board: Board;
  /** Lengths in cells. A mark holds the direction of the last step. */
  private readonly labels: Labels;
  private readonly queue: Queue;
  private readonly rows: BitLines;
  private readonly columns: BitLines;
  /** Like every x and y here, these count the ring. */
  private readonly targets: { x: number; y: number }[];
  /** A bit for each of their columns and rows, modulo 32, which rules most cells out at once. */
  private targetColumns = 0;
  private targetRows = 0;
  /** What a step along a row costs. */
  private readonly unit: number;
  /** The longest way worth finding. */
  private longest = 0;
  /** The longest jump. Unbounded, a short trip over open ground would scan to the edges of the grid. */
  private readonly reach: number = 0;

  constructor(
    workspace: Workspace,
    private readonly query: Query,
  ) {
    const { board } = workspace;
    const { shape } = board;
    this.board = board;
    ({ rows: this.rows, columns: this.columns } = bitLinesOf(board));
    this.labels = labelsOf(workspace).clear();
    this.queue = bucketsOf(workspace).reset(0.25, true);
    this.targets = query.targets.map((cell) => ({ x: shape.x(cell) + 1, y: shape.y(cell) + 1 }));
    for (const { x, y } of this.targets) {
      this.targetColumns |= 1 << x;
      this.targetRows |= 1 << y;
    }
    this.unit = evenTravel(board);
    const [source] = query.sources.cells;
    if (source === undefined) return;
    this.longest = (query.limit - query.sources.costs[0]) / this.unit;
    const gap = this.estimate(shape.x(source) + 1, shape.y(source) + 1);
    this.reach = Math.min(LONGEST_SCAN, Math.max(16, Math.ceil(gap))) | 0;
    this.offer(shape.x(source) + 1, shape.y(source) + 1, 0, SOURCE);
  }

  advance(work: number): boolean {
    const { queue, query } = this;
    const { stride } = this.board.shape;
    const { strips, costs, marks } = this.labels;
    // A jump point takes about half as long as a cell of the other searches.
    for (this.done = 0; this.done < 2 * work; this.done++) {
      const cell = queue.pop();
      if (cell < 0 || queue.bound > this.longest) return true;
      const y = (cell / stride) | 0;
      const x = cell - y * stride;
      const index = strips.indexAt(x, y);
      if (marks[index] & CLOSED) continue;
      marks[index] |= CLOSED;
      const length = costs[index];
      if (!this.isTarget(x, y)) this.expand(x, y, length, marks[index]);
      else if (length <= this.longest) {
        this.arrival = cell;
        this.cost = query.sources.costs[0] + length * this.unit;
        this.longest = length - 2 * rounding(length);
      }
    }
    return false;
  }

  /** Each jump is undone a step at a time, until a labelled cell accounts for the length left. */
  *path(): Job<number[]> {
    const { labels } = this;
    const { offsets } = this.board.shape;
    const path = [this.arrival];
    const markOf = (cell: number): number => labels.marks[labels.strips.indexOf(cell)];
    for (let cell = this.arrival; markOf(cell) & STEPPED; ) {
      const direction = markOf(cell) & SLOT;
      const step = direction < 4 ? 1 : Math.SQRT2;
      const length = labels.at(cell) + rounding(labels.at(cell));
      let steps = 0;
      do {
        cell -= offsets[direction];
        path.push(cell);
        steps++;
      } while (labels.at(cell) + steps * step > length);
      if (path.length % (4 * QUANTUM) < steps) yield;
    }
    return path.reverse();
  }

  private expand(x: number, y: number, length: number, mark: number): void {
    const { codes, shape } = this.board;
    const cell = y * shape.stride + x;
    const direction = mark & SLOT;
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
    for (const side of DY[direction] === 0 ? SIDES_OF_ROW : SIDES_OF_COLUMN) {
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
    const { reach } = this;
    const found = dy === 0 ? this.rows.scan(y, x, dx, reach) : this.columns.scan(x, y, dy, reach);
    const free = Math.min(reach, found < 0 ? -found - 1 : found);
    if (dy === 0 ? this.targetRows & (1 << y) : this.targetColumns & (1 << x)) {
      const ahead = this.targetAhead(x, y, dx, dy);
      if (ahead <= free) return ahead;
    }
    return found < 0 && -found <= reach + 1 ? 0 : free;
  }

  /** How far a diagonal jump goes: to the first cell from which a straight jump finds something. */
  private slanted(x: number, y: number, dx: number, dy: number): number {
    const { codes, shape } = this.board;
    const down = dy * shape.stride;
    let cell = y * shape.stride + x;
    let column = x;
    let row = y;
    for (let steps = 1; ; steps++, this.done++) {
      if ((codes[cell + dx] | codes[cell + down] | codes[cell + dx + down]) >= SOLID) return 0;
      cell += dx + down;
      column += dx;
      row += dy;
      if (steps === this.reach || this.isTarget(column, row)) return steps;
      if (this.straight(column, row, dx, 0) > 0 || this.straight(column, row, 0, dy) > 0) return steps;
    }
  }

  private offer(x: number, y: number, length: number, mark: number): void {
    const { labels } = this;
    const cell = y * this.board.shape.stride + x;
    const index = labels.strips.indexAt(x, y);
    if (labels.marks[index] !== 0 && labels.costs[index] <= length + rounding(length)) return;
    const bound = this.query.bound?.from(x - 1, y - 1, Infinity) ?? 0;
    const key = length + Math.max(this.estimate(x, y), bound / this.unit);
    if (key > this.longest || key === Infinity) return;
    labels.touch(index);
    labels.costs[index] = length;
    labels.marks[index] = mark;
    this.queue.push(key, cell);
  }

  /** The steps to the nearest target straight ahead, or more than any jump. */
  private targetAhead(x: number, y: number, dx: number, dy: number): number {
    let nearest = LONGEST_SCAN + 1;
    for (const target of this.targets) {
      const ahead = Math.imul(target.x - x, dx) + Math.imul(target.y - y, dy);
      if (ahead > 0 && (dy === 0 ? y === target.y : x === target.x)) nearest = Math.min(nearest, ahead);
    }
    return nearest;
  }

  private isTarget(x: number, y: number): boolean {
    return (this.targetColumns & (1 << x)) !== 0 && this.estimate(x, y) === 0;
  }

  private estimate(x: number, y: number): number {
    const { targets } = this;
    let least = Infinity;
    for (let rank = 0; rank < targets.length; rank++) {
      const dx = Math.abs(x - targets[rank].x);
      const dy = Math.abs(y - targets[rank].y);
      least = Math.min(least, Math.max(dx, dy) + Math.min(dx, dy) * (Math.SQRT2 - 1));
    }
    return least;
  }
}
