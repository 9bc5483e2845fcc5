import { complete } from '../base/job.js';
import type { Shape } from '../grid/shape.js';
import type { Point } from '../grid/types.js';
import type { Costs, Tree } from '../search/search.js';
import { reachedSpan } from './reached-span.js';
import { rowReaders } from './rows.js';

/** The least cost to every cell. It answers for the grid as it was when the field was made. */
export interface Field {
  /** The least cost from a source to `point`; Infinity where unreachable. */
  at(point: Point): number;
  /** A new row-major array of all costs. */
  toArray(): Float64Array;
  /** One step toward the source, along a cheapest way. Null on the source and where unreachable. It never loops. */
  next(point: Point): Point | null;
  /** The source where following `next` ends. Null where unreachable. */
  source(point: Point): Point | null;
  /** The walk that `next` takes from `point`, both ends included. Null where unreachable. */
  path(point: Point): Point[] | null;
  /** The reached cells, in no set order and in time proportional to their number. */
  cells(): Iterable<Point & { cost: number }>;
}

export class KeptField implements Field {
  readonly #shape: Shape;
  readonly #costs: Costs;
  readonly #tree: Tree;
  /** From cell `first` on, the source of each cell on a walk that `source` has followed, and 0 elsewhere. */
  #known: { first: number; roots: Int32Array } | undefined;

  constructor(shape: Shape, costs: Costs, tree: Tree) {
    this.#shape = shape;
    this.#costs = costs;
    this.#tree = tree;
    if (costs.readRow) rowReaders.set(this, costs.readRow.bind(costs));
  }

  at(point: Point): number {
    return this.#costs.at(this.#shape.cellAt(point));
  }

  toArray(): Float64Array {
    return this.#costs.toArray();
  }

  next(point: Point): Point | null {
    const cell = this.#tree.previous(this.#shape.cellAt(point));
    return cell < 0 ? null : this.#shape.point(cell);
  }

  path(point: Point): Point[] | null {
    const start = this.#shape.cellAt(point);
    if (this.#costs.at(start) === Infinity) return null;
    const path: Point[] = [];
    for (let cell = start; cell >= 0; cell = this.#tree.previous(cell)) path.push(this.#shape.point(cell));
    return path;
  }

  *cells(): Generator<Point & { cost: number }> {
    const cells: number[] = [];
    this.#costs.forEach((cell) => {
      cells.push(cell);
    });
    for (const cell of cells) {
      const { x, y } = this.#shape.point(cell);
      yield { x, y, cost: this.#costs.at(cell) };
    }
  }

  source(point: Point): Point | null {
    const start = this.#shape.cellAt(point);
    if (this.#costs.at(start) === Infinity) return null;
    if (this.#known === undefined) {
      const { first, length } = complete(reachedSpan(this.#costs));
      this.#known = { first, roots: new Int32Array(length) };
    }
    const { first, roots } = this.#known;
    let last = start;
    while (roots[last - first] === 0 && this.#tree.previous(last) >= 0) last = this.#tree.previous(last);
    const root = roots[last - first] || last;
    for (let cell = start; cell !== last; cell = this.#tree.previous(cell)) roots[cell - first] = root;
    return this.#shape.point(root);
  }
}
