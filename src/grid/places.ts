import { InputError, show } from '../base/checks.js';
import { EAST } from './directions.js';
import { forEachRun } from './region.js';
import type { Shape } from './shape.js';
import type { Place, Point } from './types.js';
import type { View } from './view.js';

const SOURCE_KEYS = ['x', 'y', 'z', 'cost'];

/** A point that a field starts from, and what has been spent on arriving there. */
export interface Source extends Point {
  /** Default 0. It may be negative. */
  cost?: number | undefined;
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

  constructor(private readonly view: View) {}

  get cells(): readonly number[] {
    return this.list().cells;
  }

  get costs(): readonly number[] {
    return this.list().costs;
  }

  private list(): Sources {
    if (this.listed === undefined) {
      const cells = cellsOf(this.view, 'outside', 'outside');
      this.listed = { cells, costs: cells.map((cell) => this.view.entryToll(cell)) };
    }
    return this.listed;
  }
}

/** A caller's place, checked and copied. What is open, and where the border is, are left for the view that is searched. */
export type ReadPlace = readonly number[] | 'outside';

export function readPlace(view: View, place: Place, name: string): ReadPlace {
  return place === 'outside' ? place : allCellsOf(view, place, name);
}

/** Solid ones too. */
export function cellsIn(view: View, place: ReadPlace): readonly number[] {
  return place === 'outside' ? borderOf(view) : place;
}

/** The cells of a caller's place, solid ones too. Throws, calling the place `name`, if it is not one. */
export function allCellsOf(view: View, place: Place, name: string): number[] {
  if (place === 'outside') return borderOf(view);
  if (typeof place !== 'object' || place === null) {
    throw new InputError(`${name} must be { x, y }, a list of them or "outside", got ${show(place)}`);
  }
  const { shape } = view;
  if (!Array.isArray(place) && !('runs' in place)) return [shape.cellAt(place as Point, name)];
  const cells: number[] = [];
  if (!('runs' in place)) {
    for (const point of place) cells.push(shape.cellAt(point, name));
    return cells;
  }
  forEachRun(place, (y, left, right) => {
    shape.cellAt({ x: right - 1, y }, name);
    for (let x = left, cell = shape.cellAt({ x, y }, name); x < right; x++, cell = shape.step(cell, EAST))
      cells.push(cell);
  });
  return cells;
}

/** The open cells of a caller's place. For `'outside'`, those on the border. */
export function cellsOf(view: View, place: Place, name: string): number[] {
  return allCellsOf(view, place, name).filter((cell) => view.isOpen(cell));
}

/** A caller's place as a start. */
export function sourcesOf(view: View, place: Place, name: string): Sources {
  return sourcesIn(view, readPlace(view, place, name));
}

export function sourcesIn(view: View, place: ReadPlace): Sources {
  return place === 'outside' ? new Outside(view) : freeSources(openAmong(view, place));
}

export function openAmong(view: View, cells: readonly number[]): readonly number[] {
  return cells.length === 1 && view.isOpen(cells[0]) ? cells : cells.filter((cell) => view.isOpen(cell));
}

export function inReadingOrder(shape: Shape, cells: readonly number[]): readonly number[] {
  return cells.length < 2
    ? cells
    : [...cells].sort((first, second) => shape.index(first) - shape.index(second));
}

/** Cells as a start that costs nothing. */
export function freeSources(cells: readonly number[]): Sources {
  return { cells, costs: cells.map(() => 0) };
}

/** The starting cost of each of a place's points, checked. A region has none. */
export function startingCostsOf(place: Place): number[] {
  if (place === 'outside' || 'runs' in place) return [];
  return (Array.isArray(place) ? place : [place]).map(startingCostOf);
}

function startingCostOf(source: Source): number {
  const { x, y, cost } = source;
  if (cost === undefined) return 0;
  // A game's own object may well have a `cost` that is its price.
  const other = Object.keys(source).find((key) => !SOURCE_KEYS.includes(key));
  if (other !== undefined) {
    throw new InputError(
      `the source at ${x},${y} has a cost beside ${show(other)}, so it may be no starting cost: give { x, y } or { x, y, cost }`,
    );
  }
  // Adding 0 turns -0 into 0.
  if (typeof cost === 'number' && cost > -Infinity) return cost + 0;
  throw new InputError(`cost at ${x},${y} must be a finite number or Infinity, got ${show(cost)}`);
}

/** Row by row, on every floor. An edge that wraps is no border. A large unit is on the border when its square is. */
function borderOf({ shape, size }: View): number[] {
  const { wrapsX, wrapsY } = shape;
  const overhang = size - 1;
  const width = shape.width - (wrapsX ? 0 : overhang);
  const height = shape.height - (wrapsY ? 0 : overhang);
  const cells: number[] = [];
  for (let line = 0; line < shape.lines; line++) {
    const y = line % shape.height;
    const whole = !wrapsY && (y === 0 || y === height - 1);
    if (y >= height || (!whole && wrapsX)) continue;
    const gap = whole ? 1 : Math.max(1, width - 1);
    for (let x = 0; x < width; x += gap) cells.push(shape.cellOnLine(x, line));
  }
  return cells;
}
