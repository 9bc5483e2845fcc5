import { InputError, show } from '../base/checks.js';
import { checkOptions } from '../base/options.js';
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
  readonly origin: Point;
  /** Whether points have a `z`. */
  readonly hasFloors: boolean;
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
    const { width, height, depth = 1, cellSize = 1, origin = { x: 0, y: 0 } } = options;
    super(width, height, depth, options.moves === 16 ? 2 : 1);
    checkOptions('origin', origin, ['x', 'y']);
    this.origin = Object.freeze({ x: origin.x | 0, y: origin.y | 0 });
    if (this.origin.x !== origin.x || this.origin.y !== origin.y)
      throw new InputError(
        `origin must have a whole x and y within ±2^31, got ${show(origin.x)},${show(origin.y)}`,
      );
    this.hasFloors = options.depth !== undefined;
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
    this.extras = EXTRAS.filter((name) => (name === 'climb' ? this.hasFloors : options[name] !== undefined));
    this.moves = moves;
    this.corners = corners;
    this.directions = moves === 6 ? 8 : moves;
    this.wrapsX = wrap.includes('x');
    this.wrapsY = wrap.includes('y');
    this.staggersRows = stagger.endsWith('r');
    this.staggersColumns = stagger.endsWith('q');
    this.parity = ((stagger.startsWith('even') ? 1 : 0) + (this.staggersRows ? origin.y : origin.x)) & 1;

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
    return cell >= 0 && cell < this.size && this.contains(this.x(cell), this.y(cell));
  }

  /** Where `cell` is in a caller's row-major array. */
  index(cell: number): number {
    return (this.z(cell) * this.height + this.y(cell)) * this.width + this.x(cell);
  }

  /** In a caller's terms. Everywhere else, columns and rows count from 0. */
  point(cell: number): Point {
    const x = this.x(cell) + this.origin.x;
    const y = this.y(cell) + this.origin.y;
    return this.hasFloors ? { x, y, z: this.z(cell) } : { x, y };
  }

  /** A cell's point as text, for a message. */
  where(cell: number): string {
    return Object.values(this.point(cell)).join();
  }

  /** The cell at a caller's point. Throws, calling the point `name`, unless it is whole and on the grid. */
  cellAt(point: Point, name = 'point'): number {
    if (typeof point !== 'object' || point === null) {
      throw new InputError(`${name} must be { x, y }, got ${show(point)}`);
    }
    const { x, y, z } = point;
    if (!Number.isInteger(x) || !Number.isInteger(y)) {
      throw new InputError(`${name} must have a whole x and y, got ${show(x)},${show(y)}`);
    }
    const column = x - this.origin.x;
    const row = y - this.origin.y;
    if (!this.contains(column, row)) {
      const corner = this.origin.x || this.origin.y ? ` that begins at ${this.where(this.cell(0, 0))}` : '';
      throw new InputError(`${name} ${x},${y} is off the ${this.width} x ${this.height} grid${corner}`);
    }
    if (z === undefined && !this.hasFloors) return this.cell(column, row);
    if (this.hasFloors && Number.isInteger(z) && (z as number) >= 0 && (z as number) < this.depth)
      return this.cell(column, row) + (z as number) * this.floorSize;
    const wanted = this.hasFloors ? `a whole z from 0 to ${this.depth - 1}` : 'no z on a grid with no depth';
    throw new InputError(`${name} must have ${wanted}, got ${show(z)}`);
  }

  private contains(x: number, y: number): boolean {
    return x >= 0 && y >= 0 && x < this.width && y < this.height;
  }

  /** The length of the step from `cell` in `direction`. */
  length(cell: number, direction: number): number {
    return this.lengths[this.lengthsPerRow === 0 ? direction : this.y(cell) * this.lengthsPerRow + direction];
  }

  /** The cell at a column and a row, round any edge that wraps, on the floor of the cell `near`. Off the grid, it is a cell of the ring. */
  cellRound(x: number, y: number, near = 0): number {
    const { width, height } = this;
    if (this.contains(x, y)) return this.cell(x, y) + this.floorOf(near);
    const column = this.wrapsX ? ((x % width) + width) % width : Math.max(-1, Math.min(x, width));
    const row = this.wrapsY ? ((y % height) + height) % height : Math.max(-1, Math.min(y, height));
    return this.cell(column, row) + this.floorOf(near);
  }

  /** `step`, round any edge that wraps. */
  neighbour(cell: number, direction: number): number {
    if (!this.wrapsX && !this.wrapsY) return this.step(cell, direction);
    return this.cellRound(this.x(cell) + DX[direction], this.y(cell) + DY[direction], cell);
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

  /** On a floor, or one above the other. */
  areNeighbours(cell: number, other: number): boolean {
    if (Math.abs(other - cell) === this.floorSize) return true;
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
  shift(line: number): number {
    return (line + this.parity) & 1;
  }
}
