import type { Board } from './board.js';
import { InputError, show } from './checks.js';
import { checkCell, costAt, LAYERS, readLayers, readRows } from './layers.js';
import { checkOptions } from './options.js';
import { Shape } from './shape.js';
import type { Cell, GridOptions, MoveOptions, Point } from './types.js';

export const MOVE_OPTIONS: readonly string[] = ['moves', 'corners', 'cellSize'];
const GRID_OPTIONS = ['width', 'height', ...LAYERS, ...MOVE_OPTIONS];

/** The board behind a caller's grid. Not public. */
export let boardOf: (grid: Grid) => Board;

/**
 * A rectangle of cells, each with a toll and a friction. A step from `a` to `b` costs
 * `toll[b] + length * (friction[a] + friction[b]) / 2`.
 *
 * Queries leave no trace on a grid, so it never needs cloning or disposing.
 *
 * @example
 * const grid = new Grid({ width: 3, height: 1, toll: [0, 1, 0] });
 */
export class Grid {
  readonly width: number;
  readonly height: number;
  readonly #board: Board;

  static {
    boardOf = (grid) => {
      if (!(grid instanceof Grid)) throw new InputError(`grid must be a Grid, got ${show(grid)}`);
      return grid.#board;
    };
  }

  /** Copies the layers, in O(cells). At most 2^28 cells. */
  constructor(options: GridOptions) {
    checkOptions('Grid', options, GRID_OPTIONS);
    const { toll = 0, friction = 0 } = options;
    this.#board = readLayers(new Shape(options), toll, friction);
    this.width = options.width;
    this.height = options.height;
  }

  /**
   * A grid from nested arrays, `rows[y][x]`. A layer that `toCell` leaves out is 0.
   *
   * @example
   * Grid.fromRows([[0, 1], [0, 0]], (tile) => ({ toll: tile ? Infinity : 0, friction: 1 }), { moves: 8 });
   */
  static fromRows<T>(
    rows: ArrayLike<ArrayLike<T>>,
    toCell: (value: T, point: Point) => Cell,
    options: MoveOptions = {},
  ): Grid {
    checkOptions('Grid.fromRows', options, MOVE_OPTIONS);
    const grid = new Grid({ ...options, width: rows[0]?.length ?? 0, height: rows.length, toll: Infinity });
    readRows(grid.#board, rows, toCell);
    return grid;
  }

  /** Both layers at `point`. */
  get(point: Point): Required<Cell> {
    const cell = this.#board.shape.cellAt(point);
    return { toll: this.#board.toll(cell), friction: this.#board.friction(cell) };
  }

  /** Changes the layers that `cell` names and keeps the other, in constant time. The next query sees it. */
  set(point: Point, cell: Cell): void {
    const board = this.#board;
    const index = board.shape.cellAt(point);
    const { x, y } = point;
    checkCell(cell, x, y);
    const { toll = board.toll(index), friction = board.friction(index) } = cell;
    board.edit(index, costAt('toll', x, y, toll), costAt('friction', x, y, friction));
  }
}
