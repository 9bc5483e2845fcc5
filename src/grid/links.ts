import type { Shape } from './shape.js';

/** In `irregular`: some step from the cell is not what its offsets and the formula give. And: it is an end of a link. */
const IRREGULAR = 1;
export const LINK_END = 3;

type Costs = Map<number, Map<number, number>>;

/** A board's links, one for each direction, and where they or a wrapped edge make steps irregular. */
export class Links {
  /** By the cell that they leave and then the cell that they enter, and the other way round. */
  readonly leaving: Costs = new Map();
  readonly entering: Costs = new Map();
  /** For each cell; null where there is none. Removing a link leaves its marks, which only cost time. */
  irregular: Uint8Array | null = null;
  /** Whether any of those marks is `LINK_END`. */
  hasEnds = false;
  /** No cell has had more links than this, in and out. */
  most = 0;
  /** How many have a cost that is not a whole number. */
  fractional = 0;
  /** How many pairs of cells have a link that is not the same both ways. */
  lopsided = 0;
  /** Counts the changes. */
  version = 0;

  constructor(private readonly shape: Shape) {
    const { width, height, wrapsX, wrapsY, reach } = shape;
    for (let depth = 0; depth < reach; depth++) {
      for (let y = 0; wrapsX && depth < width && y < height; y++)
        this.markBoth(shape.cell(depth, y), shape.cell(width - 1 - depth, y));
      for (let x = 0; wrapsY && depth < height && x < width; x++)
        this.markBoth(shape.cell(x, depth), shape.cell(x, height - 1 - depth));
    }
  }

  get isEmpty(): boolean {
    return this.leaving.size === 0;
  }

  /** Undefined where there is no link. */
  cost(from: number, to: number): number | undefined {
    return this.leaving.get(from)?.get(to);
  }

  isEnd(cell: number): boolean {
    return this.leaving.has(cell) || this.entering.has(cell);
  }

  /** Adds or changes the link in one direction. A `cost` of undefined removes it. */
  set(from: number, to: number, cost: number | undefined): void {
    const { shape } = this;
    this.fractional += +isFractional(cost) - +isFractional(this.cost(from, to));
    const back = this.cost(to, from);
    this.lopsided += +(cost !== back) - +(this.cost(from, to) !== back);
    store(this.leaving, from, to, cost);
    store(this.entering, to, from, cost);
    this.version++;
    if (cost === undefined) {
      if (this.isEmpty && !shape.wrapsX && !shape.wrapsY) {
        this.irregular = null;
        this.hasEnds = false;
      }
      return;
    }
    for (const end of [from, to]) {
      this.most = Math.max(
        this.most,
        (this.leaving.get(end)?.size ?? 0) + (this.entering.get(end)?.size ?? 0),
      );
      this.setApart(end);
    }
  }

  /** Marks a cell as the end of a link is, which keeps the kernels from every step into it, out of it and past it. */
  setApart(cell: number): void {
    const { shape } = this;
    if (this.irregular?.[cell] === LINK_END) return;
    this.hasEnds = true;
    this.mark(cell, LINK_END);
    for (let direction = 0; direction < Math.max(8, shape.directions); direction++)
      this.mark(shape.neighbour(cell, direction), IRREGULAR);
  }

  private markBoth(first: number, second: number): void {
    this.mark(first, IRREGULAR);
    this.mark(second, IRREGULAR);
  }

  private mark(cell: number, bits: number): void {
    this.irregular ??= new Uint8Array(this.shape.size + 32);
    this.irregular[cell] |= bits;
  }
}

function isFractional(cost: number | undefined): boolean {
  return cost !== undefined && cost !== Math.floor(cost);
}

function store(costs: Costs, first: number, second: number, cost: number | undefined): void {
  const others = costs.get(first) ?? new Map<number, number>();
  if (cost === undefined) others.delete(second);
  else others.set(second, cost);
  if (others.size > 0) costs.set(first, others);
  else costs.delete(first);
}
