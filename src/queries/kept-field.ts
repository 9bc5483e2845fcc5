import { InputError } from '../base/checks.js';
import type { Shape } from '../grid/shape.js';
import type { Point } from '../grid/types.js';
import { PagedIntegers } from '../search/memory/paged-integers.js';
import { arrayOf, type Costs } from '../search/search.js';
import type { CheapestTree } from '../walk/tree.js';
import type { RowReader } from './rows.js';
import type { Startable } from './task.js';

/** The least cost to every cell. It answers for the grid as it was when the field was made. */
export interface Field {
  /** The least cost from a source to `point`; Infinity where unreachable. */
  at(point: Point): number;
  /** All costs, row-major: in a new array, or in yours, which must have an entry for each cell. */
  toArray(): Float64Array;
  toArray<T extends Float64Array | Float32Array | number[]>(array: T): T;
  /** One step toward the source, along a cheapest way. Null on the source and where unreachable. It never loops. */
  next(point: Point): Point | null;
  /** The source where following `next` ends. Null where unreachable. */
  source(point: Point): Point | null;
  /** The walk that `next` takes from `point`, both ends included. Null where unreachable. */
  path(point: Point): Point[] | null;
  /** The reached cells, row by row and in time by their number. */
  cells(): Iterable<Point & { cost: number }>;
  /**
   * A new field for the same query on the grid as it is now, equal to a fresh one, in time by what changed.
   * This one stays as it is. `update.start()` gives a task.
   */
  readonly update: Startable<[], Field>;
}

export class KeptField implements Field {
  readonly #shape: Shape;
  readonly #costs: Costs;
  readonly #tree: CheapestTree;
  readonly #update: Field['update'];
  /** The source of each cell on a walk that `source` has followed. */
  #roots: PagedIntegers | undefined;
  /** Room for the cells of such a walk. */
  readonly #trail: number[] = [];

  constructor(shape: Shape, costs: Costs, tree: CheapestTree, update: Field['update']) {
    this.#update = update;
    this.#shape = shape;
    this.#costs = costs;
    this.#tree = tree;
  }

  at(point: Point): number {
    return this.#costs.at(this.#shape.cellAt(point));
  }

  get update(): Field['update'] {
    return this.#update;
  }

  toArray(array?: Float64Array | Float32Array | number[]): Float64Array {
    const { width, lines } = this.#shape;
    const holdsFloats =
      array instanceof Float64Array || array instanceof Float32Array || Array.isArray(array);
    if (array !== undefined && !(holdsFloats && array.length === width * lines))
      throw new InputError(
        `toArray takes a Float64Array, a Float32Array or an array of ${width * lines} numbers`,
      );
    // The readers only write to it by index.
    return arrayOf(this.#costs, this.#shape, array as Float64Array | undefined);
  }

  /** It reads a band of rows at a time, since the pages of one row lie far apart. */
  rowReader(): RowReader {
    const { width, lines, pageHeight, reach } = this.#shape;
    const band = new Float64Array(width * pageHeight);
    let top = -Infinity;
    return (y, row) => {
      if (y < top || y >= top + pageHeight) {
        top = y - ((y + reach) % pageHeight);
        this.#costs.readRows(
          Math.max(top, 0),
          Math.min(top + pageHeight, lines),
          band,
          Math.max(-top, 0) * width,
        );
      }
      row.set(band.subarray((y - top) * width, (y - top + 1) * width));
    };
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
    const shape = this.#shape;
    const indices: number[] = [];
    this.#costs.forEach((cell) => {
      indices.push(shape.index(cell));
    });
    for (const index of Int32Array.from(indices).sort()) {
      const cell = shape.cellOnLine(index % shape.width, Math.floor(index / shape.width));
      yield Object.assign(shape.point(cell), { cost: this.#costs.at(cell) });
    }
  }

  source(point: Point): Point | null {
    const start = this.#shape.cellAt(point);
    if (this.#costs.at(start) === Infinity) return null;
    this.#roots ??= new PagedIntegers(this.#shape);
    const roots = this.#roots;
    const trail = this.#trail;
    let root = roots.get(start);
    let length = 0;
    for (let cell = start; root === 0; ) {
      trail[length++] = cell;
      const previous = this.#tree.previous(cell);
      root = previous < 0 ? cell : roots.get(previous);
      cell = previous;
    }
    while (length > 0) roots.set(trail[--length], root);
    return this.#shape.point(root);
  }
}
