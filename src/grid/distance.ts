import type { Shape } from './shape.js';

/** The distance over `across` columns and `down` rows. It never falls as either grows. */
export type Metric = (across: number, down: number) => number;

/** The length of the shortest walk over an empty grid. It drops by no more than a step's length a step. */
export function walkingMetric({ leastWidth, leastHeight, moves }: Shape): Metric {
  // What one diagonal step saves over a step across and a step down.
  const saving = moves === 8 ? leastWidth + leastHeight - Math.hypot(leastWidth, leastHeight) : 0;
  return (across, down) => across * leastWidth + down * leastHeight - Math.min(across, down) * saving;
}

/** The square of the straight line. */
export function squaredMetric({ leastWidth, leastHeight }: Shape): Metric {
  return (across, down) => (across * leastWidth) ** 2 + (down * leastHeight) ** 2;
}

/**
 * The distance from a point to the nearest of some cells: a k-d tree, whose boxes are split when first needed.
 * Past `depth` splits a box stands for all its cells, which makes the distance a lower bound.
 */
export class Distance {
  left = 2 ** 29;
  right = -1;
  top = 2 ** 29;
  bottom = -1;
  private halves: Distance[] | null = null;

  constructor(
    private readonly shape: Shape,
    private readonly cells: readonly number[],
    private readonly metric: Metric,
    private depth: number,
  ) {
    for (const cell of cells) {
      const y = shape.y(cell);
      const x = cell - shape.cell(0, y);
      this.left = Math.min(this.left, x);
      this.right = Math.max(this.right, x);
      this.top = Math.min(this.top, y);
      this.bottom = Math.max(this.bottom, y);
    }
    if (this.left >= this.right && this.top >= this.bottom) this.depth = 0;
  }

  fromCell(cell: number): number {
    const y = this.shape.y(cell);
    return this.from(cell - this.shape.cell(0, y), y);
  }

  /** Where the distance is over `enough`, it may give any number that is over it too. */
  from(x: number, y: number, enough = Infinity): number {
    const toBox = this.toBox(x, y);
    return this.depth === 0 || toBox > enough ? toBox : this.fromHalves(x, y, enough);
  }

  private toBox(x: number, y: number): number {
    return this.metric(
      Math.max(this.left - x, x - this.right, 0),
      Math.max(this.top - y, y - this.bottom, 0),
    );
  }

  private fromHalves(x: number, y: number, enough: number): number {
    this.halves ??= this.split();
    const nearer = this.halves[0].toBox(x, y) <= this.halves[1].toBox(x, y) ? 0 : 1;
    const least = this.halves[nearer].from(x, y, enough);
    return Math.min(least, this.halves[1 - nearer].from(x, y, Math.min(least, enough)));
  }

  /** Across the middle of the longer side. */
  private split(): Distance[] {
    const { shape, left, right, top, bottom } = this;
    const wide = right - left > bottom - top;
    const parts: number[][] = [[], []];
    for (const cell of this.cells) {
      const beyond = wide ? 2 * shape.x(cell) > left + right : 2 * shape.y(cell) > top + bottom;
      parts[beyond ? 1 : 0].push(cell);
    }
    return parts.map((cells) => new Distance(shape, cells, this.metric, this.depth - 1));
  }
}

/** A lower bound on the length of any walk to `cells`, as A* needs it. It is exact for a few cells on an empty grid. */
export function walkingDistance(shape: Shape, cells: readonly number[]): Distance {
  return new Distance(shape, cells, walkingMetric(shape), cells.length > 32 ? 4 : Infinity);
}
