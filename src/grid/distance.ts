import type { Metric } from './metrics.js';
import type { Shape } from './shape.js';

/**
 * The distance from a point to the nearest of some cells: a k-d tree, whose boxes are split when first needed.
 * Past `depth` splits a box stands for all its cells, which makes the distance a lower bound.
 * The boxes are in the shape's `across` and `down`.
 */
export class Distance {
  private left = 2 ** 29;
  private right = -1;
  private top = 2 ** 29;
  private bottom = -1;
  private halves: Distance[] | null = null;

  /** By default, `depth` is more than any grid needs to part all its cells. */
  constructor(
    private readonly shape: Pick<Shape, 'x' | 'y' | 'across' | 'down'>,
    private readonly cells: readonly number[],
    private readonly metric: Metric,
    private depth = 64,
  ) {
    for (const cell of cells) {
      const y = shape.y(cell);
      const x = shape.x(cell);
      const across = shape.across(x, y);
      const down = shape.down(x, y);
      this.left = Math.min(this.left, across);
      this.right = Math.max(this.right, across);
      this.top = Math.min(this.top, down);
      this.bottom = Math.max(this.bottom, down);
    }
    if (cells.length === 0 || this.isFull()) this.depth = 0;
  }

  fromCell(cell: number): number {
    return this.from(this.shape.x(cell), this.shape.y(cell));
  }

  /** Where the distance is over `enough`, it may give any number that is over it too. */
  from(x: number, y: number, enough = Infinity): number {
    const across = this.shape.across(x, y);
    const down = this.shape.down(x, y);
    return this.refine(across, down, this.toBox(across, down), enough);
  }

  private refine(across: number, down: number, toBox: number, enough: number): number {
    return this.depth === 0 || toBox > enough ? toBox : this.fromHalves(across, down, enough);
  }

  private fromHalves(across: number, down: number, enough: number): number {
    this.halves ??= this.split();
    const toFirst = this.halves[0].toBox(across, down);
    const toSecond = this.halves[1].toBox(across, down);
    const nearer = toFirst <= toSecond ? 0 : 1;
    const least = this.halves[nearer].refine(across, down, Math.min(toFirst, toSecond), enough);
    const toOther = Math.max(toFirst, toSecond);
    if (toOther >= least) return least;
    return Math.min(least, this.halves[1 - nearer].refine(across, down, toOther, Math.min(least, enough)));
  }

  private toBox(across: number, down: number): number {
    const { metric } = this;
    return metric.of(
      gapTo(across, this.left, this.right, metric.roundAcross),
      gapTo(down, this.top, this.bottom, metric.roundDown),
    );
  }

  /** Whether the cells fill their box. They may repeat, so only ascending ones are counted on. */
  private isFull(): boolean {
    const { cells } = this;
    const area = (this.right - this.left + 1) * (this.bottom - this.top + 1);
    return (
      area === 1 ||
      (cells.length === area && cells.every((cell, rank) => rank === 0 || cell > cells[rank - 1]))
    );
  }

  /** Across the middle of the longer side. */
  private split(): Distance[] {
    const { shape, left, right, top, bottom } = this;
    const wide = right - left > bottom - top;
    const parts: number[][] = [[], []];
    for (const cell of this.cells) {
      const x = shape.x(cell);
      const y = shape.y(cell);
      const beyond = wide ? 2 * shape.across(x, y) > left + right : 2 * shape.down(x, y) > top + bottom;
      parts[beyond ? 1 : 0].push(cell);
    }
    return parts.map((cells) => new Distance(shape, cells, this.metric, this.depth - 1));
  }
}

/** From `at` to the span from `low` to `high`, on an axis that comes `round` to itself after so much, unless that is 0. */
function gapTo(at: number, low: number, high: number, round: number): number {
  const gap = Math.max(low - at, at - high, 0);
  return round === 0 ? gap : Math.min(gap, round - (high - low) - gap);
}

/** The first and last columns of some cells, and the first and last rows. */
export function boxAround(
  shape: Pick<Shape, 'width' | 'height' | 'x' | 'y'>,
  cells: readonly number[],
): [left: number, right: number, top: number, bottom: number] {
  let [left, right, top, bottom] = [shape.width, 0, shape.height, 0];
  for (const cell of cells) {
    left = Math.min(left, shape.x(cell));
    right = Math.max(right, shape.x(cell));
    top = Math.min(top, shape.y(cell));
    bottom = Math.max(bottom, shape.y(cell));
  }
  return [left, right, top, bottom];
}
