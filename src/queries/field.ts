import { checkChoice } from '../grid/checks.js';
import { boardOf, type Grid } from '../grid/grid.js';
import { checkOptions } from '../grid/options.js';
import { cellsOf, costedSourcesOf, freeSources, type Source } from '../grid/places.js';
import type { Shape } from '../grid/shape.js';
import type { Point, Region } from '../grid/types.js';
import { searchAll } from '../search/run.js';
import type { Costs, Tree } from '../search/search.js';
import { isPlain } from '../steps/traits.js';
import { avoiding } from './avoid.js';
import { SEARCH_OPTIONS, type SearchOptions } from './options.js';
import { reachedSpan } from './reached-span.js';
import { rowReaders } from './rows.js';
import { fromCosts, rootsOf, shortestTree } from './shortest-tree.js';
import { entered, Towards } from './towards.js';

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

/** The options of `field`. */
export interface FieldOptions extends SearchOptions {
  /** Gives the cost from each cell to the place, so that `next` is the step that a unit takes. */
  towards?: boolean;
}

const FIELD_OPTIONS = /* @__PURE__ */ SEARCH_OPTIONS.concat('towards');

/**
 * The least cost from `place` to every cell or, with `towards`, from every cell to it. A source point may carry a starting `cost`.
 *
 * O(cells reached) when every step costs 0 or 1, otherwise at most a logarithm more.
 *
 * @example
 * const { grid } = parseMap('.#.');
 * field(grid, { x: 0, y: 0 }).toArray(); // Float64Array [0, 1, 1]
 */
export function field(
  grid: Grid,
  place: Source | readonly Source[] | Region | 'outside',
  options: FieldOptions = {},
): Field {
  const board = boardOf(grid);
  const { shape } = board;
  checkOptions('field', options, FIELD_OPTIONS);
  const towards = checkChoice('towards', options.towards ?? false, [true, false]);
  const name = towards ? 'to' : 'from';
  return avoiding(board, options, { [name]: place }, (settings) => {
    const way = towards ? 'backwards' : 'forwards';
    // Going out is free.
    const sources =
      towards && place === 'outside'
        ? freeSources(cellsOf(board, place, name))
        : costedSourcesOf(board, place, name);
    // A search wanders over free floor, so with 4 moves and no friction the direct ways are found apart.
    const direct = shape.moves === 4 && board.frictionless;
    // A limit would cut off the cells whose own toll takes them over it. And each goal takes an entry in a map.
    if (
      towards &&
      direct &&
      isPlain(board) &&
      settings.limit === Infinity &&
      sources.cells.length < 2 ** 20
    ) {
      const forwards = searchAll(board, entered(board, sources), settings);
      const costs = new Towards(shape, forwards, sources);
      return new KeptField(shape, costs, fromCosts(board, forwards, rootsOf(costs, sources)));
    }
    const costs = searchAll(board, sources, { ...settings, way }, direct ? 'costs' : 'tree');
    return new KeptField(
      shape,
      costs,
      direct ? shortestTree(board, costs, sources, way) : (costs.tree as Tree),
    );
  });
}

class KeptField implements Field {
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
      const { first, length } = reachedSpan(this.#costs);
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
