import type { Point } from 'breachway';
import { PlainHeap } from './plain-heap.js';

const DX = [1, -1, 0, 0, 1, -1, -1, 1];
const DY = [0, 0, 1, -1, 1, -1, 1, -1];

/**
 * A* as a game would write it for itself: 8 moves on a square of frictions with no walls, the octile heuristic, a binary
 * heap, and typed arrays that are made once and stamped in place of cleared. It leaves each cell's parent.
 */
export class PlainAStar {
  private readonly side: number;
  private readonly leastFriction: number;
  private readonly costs: Float64Array;
  private readonly parents: Int32Array;
  /** `stamp` where a cell has a cost in this search, and one more once it is closed. */
  private readonly stamps: Uint32Array;
  private stamp = 0;
  private readonly heap: PlainHeap;

  constructor(private readonly friction: Float32Array) {
    this.side = Math.sqrt(friction.length) | 0;
    this.leastFriction = friction.reduce((least, value) => Math.min(least, value));
    this.costs = new Float64Array(friction.length);
    this.parents = new Int32Array(friction.length);
    this.stamps = new Uint32Array(friction.length);
    this.heap = new PlainHeap(8 * friction.length);
  }

  cost(from: Point, to: Point): number {
    const { side, friction, leastFriction, costs, parents, stamps, heap } = this;
    this.stamp += 2;
    const { stamp } = this;
    const start = from.y * side + from.x;
    const goal = to.y * side + to.x;
    costs[start] = 0;
    parents[start] = -1;
    stamps[start] = stamp;
    heap.size = 0;
    heap.push(0, start);
    while (heap.size > 0) {
      const cell = heap.pop();
      if (cell === goal) return costs[cell];
      if (stamps[cell] > stamp) continue;
      stamps[cell] = stamp + 1;
      const y = (cell / side) | 0;
      const x = cell - y * side;
      for (let direction = 0; direction < 8; direction++) {
        const nextX = x + DX[direction];
        const nextY = y + DY[direction];
        if (nextX < 0 || nextY < 0 || nextX >= side || nextY >= side) continue;
        const next = nextY * side + nextX;
        if (stamps[next] > stamp) continue;
        const length = direction < 4 ? 1 : Math.SQRT2;
        const cost = costs[cell] + (length / 2) * (friction[cell] + friction[next]);
        if (stamps[next] === stamp && costs[next] <= cost) continue;
        stamps[next] = stamp;
        costs[next] = cost;
        parents[next] = cell;
        const across = Math.abs(nextX - to.x);
        const down = Math.abs(nextY - to.y);
        const octile = Math.max(across, down) + (Math.SQRT2 - 1) * Math.min(across, down);
        heap.push(cost + leastFriction * octile, next);
      }
    }
    return Infinity;
  }

  route(from: Point, to: Point): { cost: number; path: Point[] } {
    const { side, parents } = this;
    const cost = this.cost(from, to);
    const path: Point[] = [];
    for (let cell = to.y * side + to.x; cell >= 0; cell = parents[cell])
      path.push({ x: cell % side, y: (cell / side) | 0 });
    return { cost, path: path.reverse() };
  }
}
