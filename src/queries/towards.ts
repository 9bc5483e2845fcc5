// On a plain grid with 4 moves and no friction, the way to a place costs what the way from it does, but for the tolls of
// its ends. So the quickest engines, which search only forwards, serve both.
import type { Board } from '../grid/board.js';
import type { Sources } from '../grid/places.js';
import type { Shape } from '../grid/shape.js';
import type { Costs } from '../search/search.js';

/** The goals as sources, each with its own toll paid. */
export function entered(board: Board, { cells, costs }: Sources): Sources {
  return { cells, costs: costs.map((cost, rank) => cost + board.toll(cells[rank])) };
}

/**
 * The costs to some goals, from those of a search that `entered` them. Each of those is a cell's toll plus its cost to the
 * goals, so the cost from a cell is the least of its neighbours'. That needs no grid, whatever has been edited since.
 */
export class Towards implements Costs {
  private readonly goals = new Map<number, number>();

  constructor(
    private readonly shape: Shape,
    private readonly forwards: Costs,
    { cells, costs }: Sources,
  ) {
    cells.forEach((cell, rank) => {
      this.goals.set(cell, Math.min(costs[rank], this.goals.get(cell) ?? Infinity));
    });
  }

  at(cell: number): number {
    const { forwards } = this;
    if (forwards.at(cell) === Infinity) return Infinity;
    let least = this.goals.get(cell) ?? Infinity;
    for (let direction = 0; direction < 4; direction++)
      least = Math.min(least, forwards.at(cell + this.shape.offsets[direction]));
    return least;
  }

  get parts(): number {
    return this.forwards.parts;
  }

  forEach(visit: (cell: number, cost: number) => void, from?: number, to?: number): void {
    const visitOwn = (cell: number): void => visit(cell, this.at(cell));
    this.forwards.forEach(visitOwn, from, to);
  }

  toArray(): Float64Array {
    const { width, height } = this.shape;
    const costs = this.forwards.toArray();
    // Each row is kept as it was, for the one below.
    let above = new Float64Array(width).fill(Infinity);
    for (let y = 0; y < height; y++) {
      const row = costs.slice(y * width, (y + 1) * width);
      for (let x = 0; x < width; x++) {
        if (row[x] === Infinity) continue;
        const below = y + 1 < height ? costs[(y + 1) * width + x] : Infinity;
        const beside = Math.min(x > 0 ? row[x - 1] : Infinity, x + 1 < width ? row[x + 1] : Infinity);
        costs[y * width + x] = Math.min(above[x], below, beside);
      }
      above = row;
    }
    for (const cell of this.goals.keys()) costs[this.shape.index(cell)] = this.at(cell);
    return costs;
  }
}
