import type { Shape } from './shape.js';

/** How columns and rows add up to a distance. */
interface Metric {
  across: number;
  down: number;
  /** What a diagonal step saves over one across and one down. Null for the square of the straight line. */
  saving: number | null;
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
    if (cells.length === 0 || this.isFull()) this.depth = 0;
  }

  fromCell(cell: number): number {
    const y = this.shape.y(cell);
    return this.from(cell - this.shape.cell(0, y), y);
  }

  /** Where the distance is over `enough`, it may give any number that is over it too. */
  from(x: number, y: number, enough = Infinity): number {
    return this.refine(x, y, this.toBox(x, y), enough);
  }

  private refine(x: number, y: number, toBox: number, enough: number): number {
    return this.depth === 0 || toBox > enough ? toBox : this.fromHalves(x, y, enough);
  }

  private fromHalves(x: number, y: number, enough: number): number {
    this.halves ??= this.split();
    const toFirst = this.halves[0].toBox(x, y);
    const toSecond = this.halves[1].toBox(x, y);
    const nearer = toFirst <= toSecond ? 0 : 1;
    const least = this.halves[nearer].refine(x, y, Math.min(toFirst, toSecond), enough);
    const toOther = Math.max(toFirst, toSecond);
    if (toOther >= least) return least;
    return Math.min(least, this.halves[1 - nearer].refine(x, y, toOther, Math.min(least, enough)));
  }

  private toBox(x: number, y: number): number {
    const { across, down, saving } = this.metric;
    const dx = Math.max(this.left - x, x - this.right, 0);
    const dy = Math.max(this.top - y, y - this.bottom, 0);
    if (saving === null) return dx * across * (dx * across) + dy * down * (dy * down);
    return dx * across + dy * down - Math.min(dx, dy) * saving;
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
      const beyond = wide ? 2 * shape.x(cell) > left + right : 2 * shape.y(cell) > top + bottom;
      parts[beyond ? 1 : 0].push(cell);
    }
    return parts.map((cells) => new Distance(shape, cells, this.metric, this.depth - 1));
  }
}

/** More splits than any grid needs to part all its cells. */
const FULL_DEPTH = 64;

/**
 * A lower bound on the length of any walk to `cells`, which for a few of them is the walk over an empty grid.
 * It drops by no more than a step's length a step, as A* needs.
 */
export function walkingDistance(shape: Shape, cells: readonly number[]): Distance {
  const { leastWidth: across, leastHeight: down } = shape;
  const saving = shape.moves === 8 ? across + down - Math.sqrt(across * across + down * down) : 0;
  return new Distance(shape, cells, { across, down, saving }, cells.length > 32 ? 4 : FULL_DEPTH);
}

/** The square of the straight line to the nearest of `cells`. */
export function squaredDistance(shape: Shape, cells: readonly number[]): Distance {
  return new Distance(
    shape,
    cells,
    { across: shape.leastWidth, down: shape.leastHeight, saving: null },
    FULL_DEPTH,
  );
}
