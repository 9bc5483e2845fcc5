import { Distance } from '../../grid/distance.js';
import { forEachLink } from '../../grid/links.js';
import type { Metric } from '../../grid/metrics.js';
import type { Shape } from '../../grid/shape.js';
import type { View } from '../../grid/view.js';

/** Past this many cells, a few boxes stand for them all. */
const MANY = 32;

/**
 * A lower bound on the length of any walk between a cell and some others, in either direction, with links as of no
 * length. For a few cells on an empty grid it is exact. It drops by no more than a step's length a step, as A* needs.
 */
export class WalkingDistance {
  private readonly shape: Shape;
  /** Null for one square cell on a grid that does not wrap, the usual case. That is at `x` and `y`. */
  private readonly direct: Distance | null = null;
  private readonly x: number = 0;
  private readonly y: number = 0;
  private readonly metric: Metric;
  /** To the nearest end of a link, and from there on at the least. */
  private readonly toLinks: Distance | null = null;
  private readonly onward: number = 0;
  /** The lowest and the highest floor of the cells. A link could lead from any floor to them. */
  private readonly lowest: number = 0;
  private readonly highest: number;

  constructor(view: View, cells: readonly number[]) {
    const { shape } = view;
    this.shape = shape;
    this.metric = shape.walking;
    this.highest = shape.depth - 1;
    if (shape.depth > 1 && !view.hasLinks) {
      this.lowest = shape.z(cells.reduce((a, b) => Math.min(a, b), shape.size - 1));
      this.highest = shape.z(cells.reduce((a, b) => Math.max(a, b), 0));
    }
    if (cells.length === 1 && shape.moves !== 6 && shape.rules.wrap === 'none' && !view.hasLinks) {
      this.x = shape.x(cells[0]);
      this.y = shape.y(cells[0]);
      return;
    }
    const direct = distanceTo(shape, cells);
    this.direct = direct;
    if (!view.hasLinks) return;
    const { ends, distance } = passableLinksOf(view);
    if (ends.length === 0) return;
    this.toLinks = distance;
    this.onward = ends.reduce((least, end) => Math.min(least, direct.fromCell(end)), Infinity);
  }

  fromCell(cell: number): number {
    return this.priced(cell, 1, this.shape.leastWidth);
  }

  /** The same at a price for each unit of length on a floor, and for each climb. */
  priced(cell: number, rate: number, climb: number): number {
    const z = this.shape.z(cell);
    const floors = z < this.lowest ? this.lowest - z : z - this.highest;
    return rate * this.onFloor(cell) + (floors > 0 ? floors * climb : 0);
  }

  private onFloor(cell: number): number {
    const x = this.shape.x(cell);
    const y = this.shape.y(cell);
    if (this.direct === null) return this.metric.of(Math.abs(x - this.x), Math.abs(y - this.y));
    const direct = this.direct.from(x, y);
    if (this.toLinks === null || direct <= this.onward) return direct;
    return Math.min(direct, this.onward + this.toLinks.from(x, y, direct - this.onward));
  }
}

function distanceTo(shape: Shape, cells: readonly number[]): Distance {
  return new Distance(shape, cells, shape.walking, cells.length > MANY ? 4 : undefined);
}

interface Passable {
  version: number;
  ends: number[];
  distance: Distance;
}

/** The ends of the links that can be taken, kept with the grid until a link changes. */
function passableLinksOf(view: View): Passable {
  const { shape, census, cache } = view;
  const known = cache.get(passableLinksOf) as Passable | undefined;
  if (known?.version === census.linksVersion) return known;
  const found = new Set<number>();
  forEachLink(view, (from, to, cost) => {
    if (cost < Infinity) found.add(from).add(to);
  });
  const ends = [...found];
  const passable = { version: census.linksVersion, ends, distance: distanceTo(shape, ends) };
  cache.set(passableLinksOf, passable);
  return passable;
}
