import { type Board, SOLID } from '../grid/board.js';
import { Distance } from '../grid/distance.js';
import { DX, DY } from '../grid/shape.js';
import { tieLimit } from '../grid/ties.js';
import { type Labels, labelsOf } from './labels.js';
import { CLOSED, cameFrom, REACHED, SOURCE, STEPPED, TARGET } from './marks.js';
import type { Queue } from './queues/queue.js';
import type { Costs, Query, Search } from './search.js';
import { shortestWalk } from './shortest-walk.js';
import { sortedSources } from './sources.js';

/**
 * Dijkstra's search, on whichever queue it is given: take the cheapest waiting cell and offer its
 * neighbours a way through it.
 *
 * With an `aim` above 0 it is A*. Each unit of distance still to go adds `aim` to a cell's key,
 * which is safe while no cell has less friction than that.
 */
export class BestFirst implements Search {
  cost = Infinity;
  readonly labels: Labels;
  private readonly distance: Distance;
  /** The targets taken from the queue so far. */
  private readonly arrivals: number[] = [];
  /** The search ends when the queue's floor comes to this. */
  private enough = Infinity;
  /** Set when the way found is known to be a shortest walk too. */
  private direct: number[] | null = null;

  constructor(
    private readonly board: Board,
    private readonly query: Query,
    private readonly queue: Queue,
    private readonly aim = 0,
  ) {
    this.labels = labelsOf(board).clear();
    this.distance = new Distance(board.shape, aim > 0 ? query.targets : []);
    const { costs, marks } = this.labels;
    for (const cell of query.targets) {
      if (marks[cell] === 0) this.labels.touch(cell);
      marks[cell] = TARGET;
    }
    const sources = sortedSources(query.sources, query.limit);
    sources.cells.forEach((cell, index) => {
      if (marks[cell] & REACHED) return;
      if (marks[cell] === 0) this.labels.touch(cell);
      marks[cell] |= SOURCE;
      costs[cell] = sources.costs[index];
      queue.seed(costs[cell] + aim * this.distance.fromCell(cell), cell);
    });
  }

  advance(work: number): boolean {
    const { queue } = this;
    const { marks } = this.labels;
    for (let done = 0; done < work; done++) {
      const cell = queue.pop();
      if (cell < 0 || queue.floor >= this.enough) return true;
      const mark = marks[cell];
      if (mark & CLOSED) continue;
      marks[cell] = mark | CLOSED;
      if (mark & TARGET && this.arrive(cell)) return true;
      this.expand(cell);
    }
    return false;
  }

  path(): number[] {
    return this.direct ?? shortestWalk(this.board, this.labels, this.query.sources, this.arrivals, this.cost);
  }

  costs(): Costs {
    return this.labels.keep();
  }

  private expand(cell: number): void {
    const { board, labels, queue, aim, distance } = this;
    const { codes } = board;
    const { costs, marks } = labels;
    const { moves, offsets, stride, lengths, lengthsPerRow } = board.shape;
    const { limit } = this.query;
    const y = ((cell / stride) | 0) - 1;
    const x = cell - (y + 1) * stride - 1;
    const here = costs[cell];
    const friction = board.friction(cell);
    for (let direction = 0; direction < moves; direction++) {
      const next = cell + offsets[direction];
      const mark = marks[next];
      if (codes[next] >= SOLID || (mark & CLOSED && costs[next] <= here)) continue;
      const travel = (lengths[y * lengthsPerRow + direction] * (friction + board.friction(next))) / 2;
      const cost = here + (board.toll(next) + travel);
      // A gain that is only rounding would have A* expand the same open ground again and again.
      if (mark & REACHED && costs[next] - cost <= Math.min(cost * 2 ** -48, 0.25)) continue;
      if (direction >= 4 && !board.clearsCorner(cell, next, DX[direction])) continue;
      const key = aim > 0 ? cost + aim * distance.from(x + DX[direction], y + DY[direction]) : cost;
      if (key > limit || key === Infinity) continue;
      if (mark === 0) labels.touch(next);
      costs[next] = cost;
      marks[next] = (mark & TARGET) | STEPPED | direction;
      queue.push(key, next);
    }
  }

  /** Notes a target, and says whether the search can end here. */
  private arrive(target: number): boolean {
    const cost = this.labels.costs[target];
    this.arrivals.push(target);
    if (cost >= this.cost) return false;
    this.cost = cost;
    this.enough = cost - Math.min(cost * 2 ** -48, 0.25);
    // Plain Dijkstra has expanded all that is cheaper than the target, and the walk needs no more.
    // A* and a choice of targets leave ties unexplored, and the shortest may be among those.
    if (this.query.want === 'path' && (this.aim > 0 || this.query.targets.length > 1)) {
      this.direct = this.aim > 0 ? this.directPath(target) : null;
      if (this.direct === null) this.enough = tieLimit(cost) * (1 + 2 ** -52) + Number.MIN_VALUE;
    }
    return this.queue.floor >= this.enough;
  }

  /** The way to `target`, if no walk between the two places could be shorter. */
  private directPath(target: number): number[] | null {
    const { shape } = this.board;
    const path = [target];
    let length = 0;
    for (let cell = target; this.labels.marks[cell] & STEPPED; ) {
      const mark = this.labels.marks[cell];
      cell = cameFrom(shape, cell, mark);
      length += shape.length(cell, mark & 7);
      path.push(cell);
    }
    const bound = (cell: number): number => tieLimit(this.distance.fromCell(cell));
    return this.query.sources.cells.every((cell) => length <= bound(cell)) ? path.reverse() : null;
  }
}
