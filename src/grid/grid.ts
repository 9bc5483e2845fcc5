import { checkChoice, checkCost, checkWhole, InputError, show } from '../base/checks.js';
import { checkOptions } from '../base/options.js';
import type { Board } from './board.js';
import { fillArea } from './fill.js';
import { readExtra, readLayers, readRows, writeExtras } from './layers.js';
import { markWrappedEdges, setLink } from './links.js';
import type { Extra } from './page.js';
import { Shape } from './shape.js';
import { optionsOf } from './to-options.js';
import type {
  Area,
  CellWithElevation,
  GridOptions,
  Layers,
  LinkOptions,
  Point,
  RowsOptions,
} from './types.js';
import { type CellCosts, checkCell } from './values.js';
import { mappedBoard, type ToCell } from './views/mapped.js';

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
  'links',
];
const ROWS_OPTIONS = ['kind', 'levelKind', 'origin', 'depth', 'climb', ...MOVE_OPTIONS];
const GRID_OPTIONS = ['width', 'height', 'toll', 'friction', ...ROWS_OPTIONS];

type CellLayers = CellCosts & { [Name in Extra]?: number };

/** The board behind a caller's grid. Not public. */
export let boardOf: (grid: Grid) => Board;
/** For a view, the function that brings that board up to date and gives it. */
export let viewBoardsOf: (grid: Grid) => (() => Board) | null;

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
  /** 1 on a grid without floors. */
  readonly depth: number;
  readonly origin: Point;
  readonly #board: Board;
  #viewBoards: (() => Board) | null = null;

  static {
    viewBoardsOf = (grid) => grid.#viewBoards;
    boardOf = (grid) => {
      if (!(grid instanceof Grid)) throw new InputError(`grid must be a Grid, got ${show(grid)}`);
      if (#board in grid) return grid.#viewBoards?.() ?? grid.#board;
      throw new InputError(
        "a Grid cannot be used through a proxy: keep it out of the reactive store, as with Vue's markRaw",
      );
    };
  }

  /** Copies the layers, in O(cells). At most 2^28 cells. */
  constructor(options: GridOptions) {
    checkOptions('Grid', options, GRID_OPTIONS);
    const { toll = 0, elevation, friction = elevation === undefined ? 0 : 1, links = [] } = options;
    const board = readLayers(new Shape(options), toll, friction);
    this.#board = board;
    this.width = options.width;
    this.height = options.height;
    this.depth = board.shape.depth;
    this.origin = board.shape.origin;
    for (const name of board.shape.extras)
      readExtra(board, name, options[name] === undefined ? Infinity : options[name]);
    markWrappedEdges(board);
    if (!Array.isArray(links)) throw new InputError(`links must be a list, got ${show(links)}`);
    for (const link of links) {
      checkOptions('a link', link, ['from', 'to', 'cost', 'oneWay']);
      this.link(link.from, link.to, { cost: link.cost, oneWay: link.oneWay });
    }
    // Now, and not in the frame of the first query. A board of one friction may yet be written to by a reader.
    if (typeof friction !== 'number') board.ownFrictions();
  }

  /**
   * A grid from nested arrays, `rows[y][x]`, floor after floor. A layer that `toCell` leaves out has its default.
   * With a `slope`, it gives each cell's `elevation` too. If it gives any `kind`, the grid has that layer.
   *
   * @example
   * Grid.fromRows([[0, 1], [0, 0]], (tile) => ({ toll: tile ? Infinity : 0, friction: 1 }), { moves: 8 });
   */
  static fromRows<T>(
    rows: ArrayLike<ArrayLike<T>>,
    toCell: (value: T, point: Point) => CellWithElevation,
    options: RowsOptions = {},
  ): Grid {
    checkOptions('Grid.fromRows', options, ROWS_OPTIONS);
    const { elevation = (options.slope ?? options.maxGrade) === undefined ? undefined : 0 } = options;
    const grid = new Grid({
      ...options,
      elevation,
      width: rows[0]?.length ?? 0,
      height: rows.length / checkWhole('depth', options.depth ?? 1, 1),
      toll: Infinity,
      friction: 0,
    });
    readRows(grid.#board, rows, toCell);
    return grid;
  }

  /** The layers at `point`. */
  get(point: Point): CellLayers {
    const board = boardOf(this);
    const cell = board.shape.cellAt(point);
    const layers: CellLayers = { toll: board.toll(cell), friction: board.friction(cell) };
    for (const name of board.shape.extras) layers[name] = board[name](cell);
    return layers;
  }

  /** Changes the layers that `cell` names and keeps the others, in constant time. The next query sees it. */
  set(point: Point, cell: CellWithElevation): void {
    const board = Grid.#editable(this);
    const index = board.shape.cellAt(point);
    const { toll, friction } = checkCell(board.shape, index, cell, board.toll(index), board.friction(index));
    board.rewrite(index, toll, friction);
    writeExtras(board, index, cell);
  }

  /**
   * `set` for every cell of an area, by default the whole grid. Each layer is a number or a row-major array for the area.
   * If any value is refused, nothing changes.
   *
   * @example
   * grid.fill({ toll: Infinity }, { x: 2, y: 0, width: 1, height: 3 }); // a wall
   */
  fill(layers: Layers, area?: Area): void {
    fillArea(Grid.#editable(this), layers, area);
  }

  /**
   * The grid as one sort of unit sees it. It follows this grid's edits, and cannot be edited itself.
   * `toCell` must go by its argument alone. O(cells) now, and later in time by what was edited.
   *
   * @example
   * const boats = grid.view(({ kind }) => ({ friction: kind === WATER ? 1 : Infinity }));
   */
  view(toCell: ToCell): Grid {
    const { width, height, depth, origin } = this;
    const view = Object.assign(new Grid({ width: 1, height: 1 }), { width, height, depth, origin });
    view.#viewBoards = mappedBoard(() => boardOf(this), toCell);
    return view;
  }

  /**
   * Adds a step between any two cells, in constant time. It costs `cost` and the toll of the cell entered.
   * It replaces any link or ordinary step that there is in its direction, which is both unless it is `oneWay`.
   *
   * @example
   * grid.link({ x: 2, y: 0 }, { x: 3, y: 0 }, { cost: Infinity }); // a thin wall
   */
  link(from: Point, to: Point, options: LinkOptions): void {
    const board = Grid.#editable(this);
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
    const board = Grid.#editable(this);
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

  static #editable(grid: Grid): Board {
    const board = boardOf(grid);
    if (grid.#viewBoards) throw new InputError('a view cannot be edited; edit the grid that it is a view of');
    board.lineage.checkEditable();
    return board;
  }
}

function endsOf(board: Board, from: Point, to: Point): [number, number] {
  const start = board.shape.cellAt(from, "a link's from");
  const end = board.shape.cellAt(to, "a link's to");
  if (start === end) throw new InputError(`a link needs two cells, got ${from.x},${from.y} twice`);
  return [start, end];
}
