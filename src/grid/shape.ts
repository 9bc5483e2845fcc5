import { InputError, show } from '../base/checks.js';
import { IN_PAGE } from './codes.js';
import { DX, DY, FIRST_KNIGHT } from './directions.js';
import { Layout } from './layout.js';
import { readSizes, stepLengths } from './lengths.js';
import { type Metric, walkingMetric } from './metrics.js';
import { EXTRAS, type Extra } from './page.js';
import { type Rules, rulesOf } from './rules.js';
import type { CellSize, Corners, GridOptions, Moves, Point } from './types.js';

/** A hexagon's directions: the four straight ones, and the diagonals on the side to which its line is shifted. */
const SHIFTED_RIGHT = 0b1001_1111;
const SHIFTED_DOWN = 0b0101_1111;
const DIAGONALS = 0b1111_0000;

/** What never changes about a grid: its layout, its moves and their lengths. */
export class Shape extends Layout {
  readonly rules: Rules;
  /** The layers that it has besides toll and friction. */
  readonly extras: Extra[];
  readonly moves: Moves;
  readonly corners: Corners;
  readonly cellSize: CellSize;
  /** How many directions are in use. Each hexagon has six of eight. */
  readonly directions: number;
  readonly wrapsX: boolean;
  readonly wrapsY: boolean;
  readonly staggersRows: boolean;
  readonly staggersColumns: boolean;
  /** The length of a step from row `y` is `lengths[y * lengthsPerRow + direction]`. */
  readonly lengths: Float64Array;
  /** `directions`, or 0 where every row has the same lengths. */
  readonly lengthsPerRow: number;
  /** The least width and height of any cell. */
  readonly leastWidth: number;
  readonly leastHeight: number;
  /** Whether all cells are squares, or hexagons, of one size. */
  readonly square: boolean;
  /** Whether every step is a whole number long. */
  readonly whole: boolean;
  /** For each point of a slope table, its grade, its factor and the gradient of the line on from it. And its least factor. */
  readonly segments: Float64Array;
  readonly leastFactor: number;
  /** 1 where the even lines of hexagons are the shifted ones. */
  private readonly parity: number;
  private metric: Metric | undefined;

  constructor(options: GridOptions) {
    const { width, height, cellSize = 1 } = options;
    super(width, height, options.moves === 16 ? 2 : 1);
    const widths = readSizes(cellSize, 'x', height);
    const heights = readSizes(cellSize, 'y', height);
    const byRow = widths.length > 1 || heights.length > 1;
    this.leastWidth = widths.reduce((a, b) => Math.min(a, b));
    this.leastHeight = heights.reduce((a, b) => Math.min(a, b));
    this.square = !byRow && this.leastWidth === this.leastHeight;
    const [x, y] = [widths, heights].map((sizes) => (sizes.length > 1 ? sizes : sizes[0]));
    this.cellSize = this.square ? this.leastWidth : { x, y };

    this.rules = rulesOf(options, this.square);
    const { moves, corners, stagger = '', wrap, diagonal, slope } = this.rules;
    this.extras = EXTRAS.filter((name) => options[name] !== undefined);
    this.moves = moves;
    this.corners = corners;
    this.directions = moves === 6 ? 8 : moves;
    this.wrapsX = wrap.includes('x');
    this.wrapsY = wrap.includes('y');
    this.staggersRows = stagger.endsWith('r');
    this.staggersColumns = stagger.endsWith('q');
    this.parity = stagger.startsWith('even') ? 1 : 0;

    const table = typeof slope === 'object' ? slope : [];
    this.segments = Float64Array.from(
      table.flatMap(([grade, factor], rank) => {
        const [nextGrade, nextFactor] = table[rank + 1] ?? [Infinity, factor];
        return [grade, factor, (nextFactor - factor) / (nextGrade - grade)];
      }),
    );
    this.leastFactor = table.reduce((least, [, factor]) => Math.min(least, factor), Infinity);

    this.lengths = stepLengths(widths, heights, this.directions, moves === 6 ? 1 : diagonal);
    this.lengthsPerRow = byRow ? this.directions : 0;
    this.whole = this.lengths.every(Number.isInteger);
  }

  /** The length of the shortest walk over the empty grid. */
  get walking(): Metric {
    this.metric ??= walkingMetric(this);
    return this.metric;
  }

  /** Whether `cell` is on the grid, and not in the ring. */
  holds(cell: number): boolean {
    const { x, y } = this.point(cell);
    return x >= 0 && y >= 0 && x < this.width && y < this.height;
  }

  /** Where `cell` is in a caller's row-major array. */
  index(cell: number): number {
    return this.y(cell) * this.width + this.x(cell);
  }

  point(cell: number): Point {
    return { x: this.x(cell), y: this.y(cell) };
  }

  /** The cell at a caller's point. Throws, calling the point `name`, unless it is whole and on the grid. */
  cellAt(point: Point, name = 'point'): number {
    if (typeof point !== 'object' || point === null) {
      throw new InputError(`${name} must be { x, y }, got ${show(point)}`);
    }
    const { x, y } = point;
    if (!Number.isInteger(x) || !Number.isInteger(y)) {
      throw new InputError(`${name} must have a whole x and y, got ${show(x)},${show(y)}`);
    }
    if (x < 0 || y < 0 || x >= this.width || y >= this.height) {
      throw new InputError(`${name} ${x},${y} is off the ${this.width} x ${this.height} grid`);
    }
    return this.cell(x, y);
  }

  /** The length of the step from `cell` in `direction`. */
  length(cell: number, direction: number): number {
    return this.lengths[this.lengthsPerRow === 0 ? direction : this.y(cell) * this.lengthsPerRow + direction];
  }

  /** The cell at a column and a row, round any edge that wraps. Off the grid, it is a cell of the ring. */
  cellRound(x: number, y: number): number {
    const { width, height } = this;
    if (x >= 0 && y >= 0 && x < width && y < height) return this.cell(x, y);
    const column = this.wrapsX ? ((x % width) + width) % width : Math.max(-1, Math.min(x, width));
    const row = this.wrapsY ? ((y % height) + height) % height : Math.max(-1, Math.min(y, height));
    return this.cell(column, row);
  }

  /** `step`, round any edge that wraps. */
  neighbour(cell: number, direction: number): number {
    if (!this.wrapsX && !this.wrapsY) return this.step(cell, direction);
    return this.cellRound(this.x(cell) + DX[direction], this.y(cell) + DY[direction]);
  }

  /** A bit for each direction in which a cell has a neighbour. */
  directionsAt(x: number, y: number): number {
    if (this.moves !== 6) return (1 << this.directions) - 1;
    const shifted = this.staggersRows ? SHIFTED_RIGHT : SHIFTED_DOWN;
    return this.shift(this.staggersRows ? y : x) === 1 ? shifted : shifted ^ DIAGONALS;
  }

  /** The direction of the step to `other` that crosses no edge, or -1. */
  directionTo(cell: number, other: number): number {
    const { offsets } = this;
    for (let direction = 0; direction < this.directions; direction++) {
      const next =
        direction < FIRST_KNIGHT
          ? cell + offsets[8 * (cell & IN_PAGE) + direction]
          : this.step(cell, direction);
      if (next !== other) continue;
      return this.moves !== 6 || this.directionsAt(this.x(cell), this.y(cell)) & (1 << direction)
        ? direction
        : -1;
    }
    return -1;
  }

  areNeighbours(cell: number, other: number): boolean {
    const present = this.directionsAt(this.x(cell), this.y(cell));
    return DX.some((_, direction) => present & (1 << direction) && this.neighbour(cell, direction) === other);
  }

  /** Where a cell's centre is. Along staggered lines of hexagons, these count in half cells. */
  across(x: number, y: number): number {
    return this.staggersRows ? 2 * x + this.shift(y) : x;
  }

  down(x: number, y: number): number {
    return this.staggersColumns ? 2 * y + this.shift(x) : y;
  }

  /** 1 for a staggered line that is shifted by half a cell. */
  private shift(line: number): number {
    return (line + this.parity) & 1;
  }
}
