import { kindAt, PLAIN, painted, pointAt, type Terrain } from './terrain.js';

/** The terrain with a door of toll 1 on each of some row-major cells. A door that is there keeps its own toll. */
export function withDoors(terrain: Terrain, cells: Int32Array): Terrain {
  const gaps = Array.from(cells, (cell) => pointAt(terrain, cell)).filter(
    (cell) => kindAt(terrain, cell).toll === 0,
  );
  return painted(terrain, gaps, { toll: 1, friction: PLAIN });
}
