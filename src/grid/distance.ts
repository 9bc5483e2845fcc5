import type { Shape } from './shape.js';

/**
 * A lower bound on the length of any walk from a cell to a set of cells: the walk to their bounding
 * box over an empty grid. It drops by no more than a step's length per step, as A* needs.
 */
export class Distance {
  private left = 2 ** 29;
  private right = -1;
  private top = 2 ** 29;
  private bottom = -1;
  private readonly across: number;
  private readonly down: number;
  /** What one diagonal step saves over a step across and a step down. */
  private readonly saving: number;

  constructor(
    private readonly shape: Shape,
    cells: readonly number[],
  ) {
    for (const cell of cells) {
      this.left = Math.min(this.left, shape.x(cell));
      this.right = Math.max(this.right, shape.x(cell));
      this.top = Math.min(this.top, shape.y(cell));
      this.bottom = Math.max(this.bottom, shape.y(cell));
    }
    this.across = shape.leastWidth;
    this.down = shape.leastHeight;
    this.saving = shape.moves === 8 ? this.across + this.down - Math.hypot(this.across, this.down) : 0;
  }

  from(x: number, y: number): number {
    const dx = Math.max(this.left - x, x - this.right, 0);
    const dy = Math.max(this.top - y, y - this.bottom, 0);
    return dx * this.across + dy * this.down - Math.min(dx, dy) * this.saving;
  }

  fromCell(cell: number): number {
    return this.from(this.shape.x(cell), this.shape.y(cell));
  }
}
