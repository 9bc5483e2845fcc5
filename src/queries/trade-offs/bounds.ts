import type { Board } from '../../grid/board.js';
import { Distance } from '../../grid/distance.js';
import { perBoard } from '../../search/per-board.js';
import { Heap } from '../../search/queues/heap.js';
import { LeastByCell } from './least-by-cell.js';

const tollsOf = /* @__PURE__ */ perBoard((board) => new LeastByCell(board.shape));
const walksOf = /* @__PURE__ */ perBoard((board) => new LeastByCell(board.shape));

/**
 * Lower bounds on the toll, walk and length still to come between a cell and the targets. However
 * tight they are, none drops by more than a step adds, as A* needs.
 *
 * A walk is measured by its travel. Where friction is even, that ranks walks as their length does or
 * not at all, so the length stands in for it.
 */
export class Bounds {
  readonly walkIsLength: boolean;
  readonly targets: ReadonlySet<number>;
  private readonly distance: Distance;
  private readonly leastWalkPerLength: number;
  private readonly tolls: Backward;
  private readonly walks: Backward;

  constructor(
    private readonly board: Board,
    targets: readonly number[],
  ) {
    const { census } = board;
    this.walkIsLength = census.evenFriction;
    this.targets = new Set(targets);
    this.distance = new Distance(board.shape, targets);
    this.leastWalkPerLength = this.walkIsLength ? 1 : census.leastFriction;
    this.tolls = new Backward(board, tollsOf(board), targets, (cell) => board.toll(cell));
    this.walks = new Backward(board, walksOf(board), targets, (cell, way) => this.stepWalk(cell, way));
  }

  /** What a step adds to the walk. It is the same both ways. */
  stepWalk(cell: number, direction: number): number {
    return this.walkIsLength ? this.board.shape.length(cell, direction) : this.board.travel(cell, direction);
  }

  /** Makes the bounds on toll and walk exact for about `work` more cells. True once they are for all. */
  tighten(work: number): boolean {
    this.tolls.advance(work);
    this.walks.advance(work);
    return this.tolls.floor === Infinity && this.walks.floor === Infinity;
  }

  toll(cell: number): number {
    return this.tolls.atLeast(cell);
  }

  length(cell: number): number {
    return this.distance.fromCell(cell);
  }

  /** `length` is the bound on the length from `cell`. */
  walk(cell: number, length: number): number {
    return Math.max(this.walks.atLeast(cell), length * this.leastWalkPerLength);
  }
}

/** Dijkstra's search back from the targets, by one measure alone. It can stop and go on. */
class Backward {
  /** Every cell below this has its exact value. */
  floor = 0;
  private readonly heap = new Heap();

  /** `step` measures the step into a cell from its neighbour in a direction. */
  constructor(
    private readonly board: Board,
    private readonly least: LeastByCell,
    targets: readonly number[],
    private readonly step: (cell: number, direction: number) => number,
  ) {
    least.clear();
    for (const cell of targets) this.offer(cell, 0);
  }

  atLeast(cell: number): number {
    return Math.min(this.least.at(cell), this.floor);
  }

  advance(work: number): void {
    const { board, heap, least } = this;
    const { moves, offsets } = board.shape;
    for (let done = 0; done < work && heap.size > 0; done++) {
      const cell = heap.pop();
      const value = heap.floor;
      if (value > least.at(cell)) continue;
      for (let direction = 0; direction < moves; direction++) {
        const before = cell + offsets[direction];
        if (least.at(before) > value && board.canStep(cell, direction)) {
          this.offer(before, value + this.step(cell, direction));
        }
      }
    }
    this.floor = heap.size > 0 ? heap.keys[0] : Infinity;
  }

  private offer(cell: number, value: number): void {
    if (value >= this.least.at(cell)) return;
    this.least.lower(cell, value);
    this.heap.push(value, cell);
  }
}
