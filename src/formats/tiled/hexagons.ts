import type { Point, Stagger } from '../../grid/types.js';
import { type Area, enclosing } from './area.js';
import { type Lattice, MOST_SPANNED } from './lattice.js';
import { centreFrom, forEachSpan, heldRuns, merged, middleOf, runOf } from './scan.js';
import type { Outline } from './shapes.js';
import { SQUARES } from './squares.js';

const KINDS: readonly Point[] = [
  { x: 0, y: 0 },
  { x: 1, y: 1 },
];

/** The tiles of a hexagonal map. `aspect` is the distance between staggered lines over that between tiles in one. */
export function hexagons(stagger: Stagger, aspect: number): Lattice {
  const rows = new StaggeredRows(stagger.startsWith('even') ? 0 : 1, aspect);
  return stagger.endsWith('r') ? rows : transposed(rows);
}

/** Hexagons whose centres are those of squares, but for every other row, which lies half a tile to the right. */
class StaggeredRows implements Lattice {
  readonly kinds = KINDS;

  constructor(
    private readonly shiftedKind: number,
    private readonly aspect: number,
  ) {}

  kindOf(_x: number, y: number): number {
    return y & 1;
  }

  centreOf({ x, y }: Point): Point {
    return { x: x + 0.5 + this.shiftOf(y), y: y + 0.5 };
  }

  /** As in Tiled, the tile whose centre is nearest on the screen. */
  tileAt(point: Point): Point {
    const distance = (tile: Point): number => {
      const centre = this.centreOf(tile);
      return Math.hypot(centre.x - point.x, (centre.y - point.y) * this.aspect);
    };
    const row = Math.floor(point.y - 0.5);
    const [upper, lower] = [row, row + 1].map((y) => ({ x: Math.floor(point.x - this.shiftOf(y)), y }));
    return distance(upper) < distance(lower) ? upper : lower;
  }

  areaAround(outline: Outline): Area {
    const { x, y, width, height } = SQUARES.areaAround(outline);
    const loose = { x: x - 1, y: y - 1, width: width + 2, height: height + 2 };
    if (Math.max(width, height) > MOST_SPANNED) return loose;
    // A spare row would be floor, and so a way round the edge of an infinite map.
    const covered = this.coveredBy(outline, loose);
    return covered.length > 0 ? enclosing(covered) : loose;
  }

  centresIn(outline: Outline, area: Area): Area[] {
    return merged(
      heldRuns(outline, area, (y) => this.shiftOf(y)),
      area,
    );
  }

  coveredBy(outline: Outline, area: Area): Area[] {
    const { points, closed } = outline;
    const runs = closed ? this.centresIn(outline, area) : [];
    const addTile = (point: Point): void => {
      const { x, y } = this.tileAt(point);
      runs.push(runOf(y, x, x + 1));
    };
    if (!closed) points.forEach(addTile);
    forEachSpan(outline, area, (y, start, end) => {
      const shift = this.shiftOf(y);
      if (centreFrom(start - shift) === centreFrom(end - shift))
        addTile({ x: (start + end) / 2, y: y + 0.5 });
    });
    for (const lean of [-0.5, 0.5]) this.nearestOnDiagonals(outline, area, lean).forEach(addTile);
    const around = SQUARES.areaAround(outline);
    if (runs.length === 0 && around.width <= 2 && around.height <= 2) addTile(middleOf(points));
    return merged(runs, area);
  }

  /** The nearer centre wherever an outline passes between two on a diagonal that goes `lean` to the right with each row. */
  private nearestOnDiagonals({ points, closed }: Outline, area: Area, lean: number): Point[] {
    const corner = this.centreOf(area);
    // Sheared and transposed, diagonal `n` is the centre line of row `n`, and the one through `corner` is 0.
    const sheared = points.map(({ x, y }) => ({ x: y, y: x - corner.x - lean * (y - corner.y) + 0.5 }));
    const diagonals = { y: -area.height, height: area.width + 2 * area.height };
    const centres: Point[] = [];
    forEachSpan({ points: sheared, closed }, diagonals, (diagonal, start, end) => {
      if (centreFrom(start) !== centreFrom(end)) return;
      const y = Math.floor((start + end) / 2) + 0.5;
      centres.push({ x: corner.x + diagonal + lean * (y - corner.y), y });
    });
    return centres;
  }

  private shiftOf(y: number): number {
    return (y & 1) === this.shiftedKind ? 0.5 : 0;
  }
}

/** The same lattice with x and y exchanged. */
function transposed(lattice: Lattice): Lattice {
  const point = ({ x, y }: Point): Point => ({ x: y, y: x });
  const area = ({ x, y, width, height }: Area): Area => ({ x: y, y: x, width: height, height: width });
  const outline = ({ points, closed }: Outline): Outline => ({ points: points.map(point), closed });
  return {
    kinds: lattice.kinds.map(point),
    kindOf: (x, y) => lattice.kindOf(y, x),
    centreOf: (tile) => point(lattice.centreOf(point(tile))),
    tileAt: (at) => point(lattice.tileAt(point(at))),
    areaAround: (shape) => area(lattice.areaAround(outline(shape))),
    centresIn: (shape, within) => lattice.centresIn(outline(shape), area(within)).map(area),
    coveredBy: (shape, within) => lattice.coveredBy(outline(shape), area(within)).map(area),
  };
}
