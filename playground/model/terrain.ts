import { checkSize, InputError } from '../../src/base/checks.js';
import type { Cell, Point } from '../../src/grid/types.js';

/** The largest map that the page takes: 2048 x 2048 cells, with no side too long for a canvas. */
export const MAX_CELLS: number = 2 ** 22;
const MAX_SIDE = 4096;

/** In place of a friction: whatever plain floor has. */
export const PLAIN = -1;
/** The friction of mud, unless the user gives another. */
export const MUD = 5;

export type Kind = Required<Cell>;

/** A map's cells. It is never changed: an edit makes a new one, so undo only has to keep the old. */
export interface Terrain {
  readonly width: number;
  readonly height: number;
  /** Row-major indices into `tolls` and `frictions`. */
  readonly cells: Uint32Array;
  /** For each kind of cell. A solid kind has the toll Infinity. */
  readonly tolls: Float64Array;
  readonly frictions: Float64Array;
}

/** Refuses a size that the page cannot hold. */
export function checkFits(width: number, height: number): void {
  checkSize(width, height);
  if (width * height <= MAX_CELLS && Math.max(width, height) <= MAX_SIDE) return;
  throw new InputError(
    `${width} x ${height} is past the playground's limit of 2048 x 2048 cells, or ${MAX_SIDE} on a side; ` +
      'the breachway command takes larger maps',
  );
}

export function terrainOf(width: number, height: number, kindAt: (point: Point) => Kind): Terrain {
  checkFits(width, height);
  const cells = new Uint32Array(width * height);
  const tolls: number[] = [];
  const frictions: number[] = [];
  const known = new Map<number | string, number>();
  for (let index = 0; index < cells.length; index++) {
    const { toll, friction } = kindAt(pointAt({ width }, index));
    const key = friction === PLAIN ? toll : `${toll} ${friction}`;
    let kind = known.get(key);
    if (kind === undefined) {
      kind = tolls.push(toll) - 1;
      frictions.push(friction);
      known.set(key, kind);
    }
    cells[index] = kind;
  }
  return { width, height, cells, tolls: Float64Array.from(tolls), frictions: Float64Array.from(frictions) };
}

export function pointAt({ width }: Pick<Terrain, 'width'>, index: number): Point {
  return { x: index % width, y: Math.floor(index / width) };
}

export function indexOf({ width }: Pick<Terrain, 'width'>, { x, y }: Point): number {
  return y * width + x;
}

export function contains({ width, height }: Pick<Terrain, 'width' | 'height'>, { x, y }: Point): boolean {
  return x >= 0 && y >= 0 && x < width && y < height;
}

export function kindAt(terrain: Terrain, point: Point): Kind {
  const kind = terrain.cells[indexOf(terrain, point)];
  return { toll: terrain.tolls[kind], friction: terrain.frictions[kind] };
}

/** The terrain with `points` made of this kind. It is the same object if that changes nothing. */
export function painted(terrain: Terrain, points: readonly Point[], { toll, friction }: Kind): Terrain {
  let { tolls, frictions } = terrain;
  let kind = tolls.findIndex((other, index) => other === toll && frictions[index] === friction);
  const indices = points.filter((point) => contains(terrain, point)).map((point) => indexOf(terrain, point));
  if (indices.every((index) => terrain.cells[index] === kind)) return terrain;
  if (kind < 0) {
    kind = tolls.length;
    tolls = Float64Array.from([...tolls, toll]);
    frictions = Float64Array.from([...frictions, friction]);
  }
  const cells = terrain.cells.slice();
  for (const index of indices) cells[index] = kind;
  return { ...terrain, cells, tolls, frictions };
}
