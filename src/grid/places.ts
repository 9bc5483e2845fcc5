import { InputError, show } from '../base/checks.js';
import type { Board } from './board.js';
import { forEachRun } from './region.js';
import type { Place, Point } from './types.js';

/** A point that a field starts from, and what has been spent on arriving there. */
export interface Source extends Point {
  /** Default 0. It may be negative. */
  cost?: number;
}

/** Open cells to search from, with their starting costs. In any order; a cell may repeat. */
export interface Sources {
  cells: readonly number[];
  costs: readonly number[];
}

/**
 * The border as a start. Coming in pays the border cell's toll. Its cells are listed only when asked
 * for, since the bitboard has no need of that.
 */
export class Outside implements Sources {
  private listed: Sources | undefined;

  constructor(private readonly board: Board) {}

  get cells(): readonly number[] {
    return this.list().cells;
  }

  get costs(): readonly number[] {
    return this.list().costs;
  }

  /** Fixes the list, so that later edits do not change it. */
  list(): Sources {
    if (this.listed === undefined) {
      const cells = cellsOf(this.board, 'outside', 'outside');
      const { footprints } = this.board;
      this.listed = { cells, costs: cells.map((cell) => (footprints ?? this.board).toll(cell)) };
    }
    return this.listed;
  }
}

/** A caller's place, checked and copied. What is open, and where the border is, are left for the board that is searched. */
export type ReadPlace = readonly number[] | 'outside';

export function readPlace(board: Board, place: Place, name: string): ReadPlace {
  return place === 'outside' ? place : allCellsOf(board, place, name);
}

/** Solid ones too. */
export function cellsIn(board: Board, place: ReadPlace): readonly number[] {
  return place === 'outside' ? borderOf(board) : place;
}

/** The cells of a caller's place, solid ones too. Throws, calling the place `name`, if it is not one. */
export function allCellsOf(board: Board, place: Place, name: string): number[] {
  if (place === 'outside') return borderOf(board);
  if (typeof place !== 'object' || place === null) {
    throw new InputError(`${name} must be { x, y }, a list of them or "outside", got ${show(place)}`);
  }
  const { shape } = board;
  if (!('runs' in place)) return Array.from(pointsOf(place), (point) => shape.cellAt(point, name));
  const cells: number[] = [];
  forEachRun(place, (y, left, right) => {
    const last = shape.cellAt({ x: right - 1, y }, name);
    for (let cell = shape.cellAt({ x: left, y }, name); cell <= last; cell++) cells.push(cell);
  });
  return cells;
}

/** The open cells of a caller's place. For `'outside'`, those on the border. */
export function cellsOf(board: Board, place: Place, name: string): number[] {
  return allCellsOf(board, place, name).filter((cell) => board.isOpen(cell));
}

/** A caller's place as a start. */
export function sourcesOf(board: Board, place: Place, name: string): Sources {
  return sourcesIn(board, readPlace(board, place, name));
}

export function sourcesIn(board: Board, place: ReadPlace): Sources {
  if (place !== 'outside') return freeSources(place.filter((cell) => board.isOpen(cell)));
  // The bitboard finds the border by itself, but not that of a large unit.
  return board.footprints === null ? new Outside(board) : new Outside(board).list();
}

/** Cells as a start that costs nothing. */
export function freeSources(cells: readonly number[]): Sources {
  return { cells, costs: cells.map(() => 0) };
}

/** The starting cost of each of a place's points, checked. A region has none. */
export function startingCostsOf(place: Place): number[] {
  if (place === 'outside' || 'runs' in place) return [];
  return pointsOf(place).map(({ x, y, cost = 0 }: Source) => {
    if (typeof cost === 'number' && cost > -Infinity) return cost;
    throw new InputError(`cost at ${x},${y} must be a finite number or Infinity, got ${show(cost)}`);
  });
}

function pointsOf(place: Point | readonly Point[]): readonly Point[] {
  return Array.isArray(place) ? place : [place as Point];
}

/** In ascending order. An edge that wraps is no border. A large unit is on the border when its square is. */
function borderOf({ shape, footprints }: Board): number[] {
  const { wrapsX, wrapsY } = shape;
  const overhang = (footprints?.size ?? 1) - 1;
  const width = shape.width - (wrapsX ? 0 : overhang);
  const height = shape.height - (wrapsY ? 0 : overhang);
  const cells: number[] = [];
  for (let y = 0; y < height; y++) {
    const whole = !wrapsY && (y === 0 || y === height - 1);
    if (!whole && wrapsX) continue;
    const gap = whole ? 1 : Math.max(1, width - 1);
    for (let x = 0; x < width; x += gap) cells.push(shape.cell(x, y));
  }
  return cells;
}
