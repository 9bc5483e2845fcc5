import type { Board } from '../grid/board.js';
import { Distance } from '../grid/distance.js';
import type { Shape } from '../grid/shape.js';

/** Past this many cells, a few boxes stand for them all. */
const MANY = 32;

/**
 * A lower bound on the length of any walk between a cell and some others, in either direction, with links as of no
 * length. For a few cells on an empty grid it is exact. It drops by no more than a step's length a step, as A* needs.
 */
export class WalkingDistance {
  readonly shape: Shape;
  private readonly direct: Distance;
  /** To the nearest end of a link, and from there on at the least. */
  private readonly toLinks: Distance | null = null;
  private readonly onward: number = 0;

  constructor(board: Board, cells: readonly number[]) {
    this.shape = board.shape;
    this.direct = distanceTo(board.shape, cells);
    if (board.links.isEmpty) return;
    const { ends, distance } = passableLinksOf(board);
    if (ends.length === 0) return;
    this.toLinks = distance;
    this.onward = ends.reduce((least, end) => Math.min(least, this.direct.fromCell(end)), Infinity);
  }

  fromCell(cell: number): number {
    const { shape } = this;
    const y = shape.y(cell);
    return this.from(cell - shape.cell(0, y), y);
  }

  from(x: number, y: number): number {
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

/** The ends of the links that can be taken, kept with the board until a link changes. */
function passableLinksOf({ shape, links, derived }: Board): Passable {
  const known = derived.get(passableLinksOf) as Passable | undefined;
  if (known?.version === links.version) return known;
  const found = new Set<number>();
  for (const [from, costs] of links.leaving) {
    for (const [to, cost] of costs) if (cost < Infinity) found.add(from).add(to);
  }
  const ends = [...found];
  const passable = { version: links.version, ends, distance: distanceTo(shape, ends) };
  derived.set(passableLinksOf, passable);
  return passable;
}
