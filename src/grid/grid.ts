import { checkChoice, checkCost, InputError, show } from '../base/checks.js';
import { checkOptions } from '../base/options.js';
import type { Board } from './board.js';
import { checkCell, costAt, readExtra, readLayers, readRows, writeExtras } from './layers.js';
import { markWrappedEdges, setLink } from './links.js';
import type { Extra } from './page.js';
import { Shape } from './shape.js';
import { optionsOf } from './to-options.js';
import type { CellWithElevation, GridOptions, Layer, LinkOptions, MoveOptions, Point } from './types.js';

export const MOVE_OPTIONS: readonly string[] = [
  'moves',
  'corners',
  'cellSize',
  'stagger',
  'diagonal',
  'charge',
  'wrap',
  'elevation',
  'slope',
  'maxGrade',
  'kind',
  'levelKind',
  'links',
];
const GRID_OPTIONS = ['width', 'height', 'toll', 'friction', ...MOVE_OPTIONS];

type Layers = { toll: number; friction: number } & { [Name in Extra]?: number };

/** The board behind a caller's grid. Not public. */
export let boardOf: (grid: Grid) => Board;

/**
 * A rectangle of cells, each with a toll and a friction. A step from `a` to `b` costs
 * `toll[b] + length * (friction[a] + friction[b]) / 2`, times a factor for its slope where there is an elevation.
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
      if (#board in grid) return grid.#board;
      throw new InputError(
        "a Grid cannot be used through a proxy: keep it out of the reactive store, as with Vue's markRaw",
      );
    };
  }

  /** Copies the layers, in O(cells). At most 2^28 cells. */
  constructor(options: GridOptions) {
    checkOptions('Grid', options, GRID_OPTIONS);
    const { toll = 0, elevation, friction = elevation === undefined ? 0 : 1, links = [] } = options;
    this.#board = readLayers(new Shape(options), toll, friction);
    this.width = options.width;
    this.height = options.height;
    for (const name of this.#board.shape.extras) readExtra(this.#board, name, options[name] as Layer);
    markWrappedEdges(this.#board);
    if (!Array.isArray(links)) throw new InputError(`links must be a list, got ${show(links)}`);
    for (const link of links) {
      checkOptions('a link', link, ['from', 'to', 'cost', 'oneWay']);
      this.link(link.from, link.to, { cost: link.cost, oneWay: link.oneWay });
    }
  }

  /**
   * A grid from nested arrays, `rows[y][x]`. A layer that `toCell` leaves out has its default.
   * With a `slope`, it gives each cell's `elevation` too. If it gives any `kind`, the grid has that layer.
   *
   * @example
   * Grid.fromRows([[0, 1], [0, 0]], (tile) => ({ toll: tile ? Infinity : 0, friction: 1 }), { moves: 8 });
   */
  static fromRows<T>(
    rows: ArrayLike<ArrayLike<T>>,
    toCell: (value: T, point: Point) => CellWithElevation,
    options: MoveOptions = {},
  ): Grid {
    checkOptions('Grid.fromRows', options, MOVE_OPTIONS);
    const { elevation = (options.slope ?? options.maxGrade) === undefined ? undefined : 0 } = options;
    const grid = new Grid({
      ...options,
      elevation,
      width: rows[0]?.length ?? 0,
      height: rows.length,
      toll: Infinity,
      friction: 0,
    });
    readRows(grid.#board, rows, toCell);
    return grid;
  }

  /** The layers at `point`. */
  get(point: Point): Layers {
    const board = boardOf(this);
    const cell = board.shape.cellAt(point);
    const layers: Layers = { toll: board.toll(cell), friction: board.friction(cell) };
    for (const name of board.shape.extras) layers[name] = board[name](cell);
    return layers;
  }

  /** Changes the layers that `cell` names and keeps the others, in constant time. The next query sees it. */
  set(point: Point, cell: CellWithElevation): void {
    const board = boardOf(this);
    const index = board.shape.cellAt(point);
    const { x, y } = point;
    checkCell(board, cell, x, y);
    const { toll = board.toll(index), friction = board.friction(index) } = cell;
    board.lineage.checkEditable();
    board.rewrite(index, costAt('toll', x, y, toll), costAt('friction', x, y, friction));
    writeExtras(board, index, cell);
  }

  /**
   * Adds a step between any two cells, in constant time. It costs `cost` and the toll of the cell entered.
   * It replaces any link or ordinary step that there is in its direction, which is both unless it is `oneWay`.
   *
   * @example
   * grid.link({ x: 2, y: 0 }, { x: 3, y: 0 }, { cost: Infinity }); // a thin wall
   */
  link(from: Point, to: Point, options: LinkOptions): void {
    const board = boardOf(this);
    const [start, end] = endsOf(board, from, to);
    checkOptions('a link', options, ['cost', 'oneWay']);
    const { oneWay = false } = options;
    const cost = checkCost(`the cost of the link from ${from.x},${from.y}`, options.cost);
    checkChoice('oneWay', oneWay, [true, false]);
    setLink(board, start, end, cost);
    if (!oneWay) setLink(board, end, start, cost);
  }

  /** Removes any link between two cells, in both directions. */
  unlink(from: Point, to: Point): void {
    const board = boardOf(this);
    const [start, end] = endsOf(board, from, to);
    setLink(board, start, end, undefined);
    setLink(board, end, start, undefined);
  }

  /**
   * Plain data from which `new Grid` makes a copy, here or in a worker. A `slope` function is passed on as it is.
   * O(cells).
   */
  toOptions(): GridOptions {
    return optionsOf(boardOf(this));
  }
}

function endsOf(board: Board, from: Point, to: Point): [number, number] {
  const start = board.shape.cellAt(from, "a link's from");
  const end = board.shape.cellAt(to, "a link's to");
  if (start === end) throw new InputError(`a link needs two cells, got ${from.x},${from.y} twice`);
  return [start, end];
}
