import { cellCentre, cellCorners, extentOf, LINE_PITCH } from '../../src/draw/geometry.js';
import { Shape } from '../../src/grid/shape.js';
import type { Point } from '../../src/grid/types.js';
import type { Setup } from './setup.js';

export interface Size {
  width: number;
  height: number;
}

export const distance = (a: Point, b: Point): number => Math.hypot(a.x - b.x, a.y - b.y);
export const isSame = (a: Point, b: Point): boolean => a.x === b.x && a.y === b.y;

/** Where the cells of a map lie, as squares or hexagons. A position counts in straight steps from the top left. */
export class Lattice {
  readonly hexagonal: boolean;
  /** Of the whole map. */
  readonly extent: Size;
  /** Of a cell, from its centre. */
  readonly corners: Point[];

  constructor(readonly shape: Shape) {
    this.hexagonal = shape.moves === 6;
    this.extent = extentOf(shape);
    this.corners = cellCorners(shape, 1);
  }

  centreOf(cell: Point): Point {
    return cellCentre(this.shape, cell);
  }

  /** It may be off the map. */
  cellAt(position: Point): Point {
    const { staggersRows, staggersColumns } = this.shape;
    const near = {
      x: Math.floor(position.x / (staggersColumns ? LINE_PITCH : 1)),
      y: Math.floor(position.y / (staggersRows ? LINE_PITCH : 1)),
    };
    if (!this.hexagonal) return near;
    const away = (cell: Point): number => distance(this.centreOf(cell), position);
    return squareAround(near, 3).reduce((best, cell) => (away(cell) < away(best) ? cell : best));
  }

  /** Whether one move leads from one cell of the map to the other. */
  areNeighbours(first: Point, second: Point): boolean {
    const { shape } = this;
    return shape.areNeighbours(shape.cell(first.x, first.y), shape.cell(second.x, second.y));
  }

  /** Whether two cells are neighbours that meet at a side or a corner, unlike those of a knight's step. */
  touch(first: Point, second: Point): boolean {
    return this.areNeighbours(first, second) && distance(first, second) < 2;
  }

  /** The cells that a brush of this size covers: a square of squares, or a disc of hexagons. */
  patch(cell: Point, size: number): Point[] {
    if (!this.hexagonal) return squareAround(cell, size);
    const centre = this.centreOf(cell);
    const isUnder = (other: Point): boolean => distance(this.centreOf(other), centre) < size / 2 + 0.01;
    return squareAround(cell, 2 * size + 1).filter(isUnder);
  }

  /** A line of cells in which each shares a side with the next, so that a painted passage can be walked. */
  line(from: Point, to: Point): Point[] {
    return this.hexagonal ? this.#lineOfHexagons(from, to) : lineOfSquares(from, to);
  }

  /** Each cell is the neighbour nearest to the end, which keeps to one of the shortest walks. */
  #lineOfHexagons(from: Point, to: Point): Point[] {
    const end = this.centreOf(to);
    const away = (cell: Point): number => distance(this.centreOf(cell), end);
    const cells = [from];
    for (let last = from; !isSame(last, to); cells.push(last)) {
      last = this.patch(last, 2).reduce((best, cell) => (away(cell) < away(best) ? cell : best));
    }
    return cells;
  }
}

function squareAround({ x, y }: Point, side: number): Point[] {
  const [left, top] = [x - (side >> 1), y - (side >> 1)];
  return Array.from({ length: side * side }, (_, rank) => ({
    x: left + (rank % side),
    y: top + Math.floor(rank / side),
  }));
}

function lineOfSquares(from: Point, to: Point): Point[] {
  const [dx, dy] = [to.x - from.x, to.y - from.y];
  const steps = Math.abs(dx) + Math.abs(dy);
  return Array.from({ length: steps + 1 }, (_, step) => {
    const across = steps === 0 ? 0 : Math.round((step * Math.abs(dx)) / steps);
    return { x: from.x + across * Math.sign(dx), y: from.y + (step - across) * Math.sign(dy) };
  });
}

export function latticeOf({ terrain: { width, height }, moves, stagger }: Setup): Lattice {
  return new Lattice(new Shape({ width, height, moves, stagger: moves === 6 ? stagger : undefined }));
}
