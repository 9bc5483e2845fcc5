import { CATCHMENTS } from './palette.js';
import type { Heat } from './scene.js';
import type { Tiling } from './tiling.js';

/** By source, the sources whose catchments touch its own. */
type Neighbours = Map<number, Set<number>>;

/** Whether each source of an allocation has a colour to itself, which is `CATCHMENTS[source - 1]`. */
export function hasOwnColours(allocation: Heat): boolean {
  return allocation.most <= CATCHMENTS.length;
}

/** Gives each tile that has a source an index into `CATCHMENTS`. */
export function colourCatchments(
  allocation: Heat,
  tiling: Tiling,
  paint: (tile: number, colour: number) => void,
): void {
  const sources = new Int32Array(tiling.count);
  tiling.forEach((tile, x, y) => {
    const source = allocation.at({ x, y });
    if (source < Infinity) sources[tile] = source;
  });
  const shared = hasOwnColours(allocation) ? undefined : shareColours(neighboursOf(sources, tiling));
  sources.forEach((source, tile) => {
    if (source > 0) paint(tile, shared?.get(source) ?? (source - 1) % CATCHMENTS.length);
  });
}

/** Tiles that meet at a corner count, which covers every neighbour of a hexagon too. */
function neighboursOf(sources: Int32Array, { columns, rows }: Tiling): Neighbours {
  const neighbours: Neighbours = new Map();
  const meet = (source: number, other: number): void => {
    if (source === other || source === 0 || other === 0) return;
    neighbours.set(source, (neighbours.get(source) ?? new Set<number>()).add(other));
    neighbours.set(other, (neighbours.get(other) ?? new Set<number>()).add(source));
  };
  for (let row = 0, tile = 0; row < rows; row++) {
    for (let column = 0; column < columns; column++, tile++) {
      if (column > 0) meet(sources[tile], sources[tile - 1]);
      if (row === 0) continue;
      meet(sources[tile], sources[tile - columns]);
      if (column > 0) meet(sources[tile], sources[tile - columns - 1]);
      if (column < columns - 1) meet(sources[tile], sources[tile - columns + 1]);
    }
  }
  return neighbours;
}

/**
 * Greedy colouring, the most neighbours first (Welsh and Powell). Each takes the colour that the fewest of its
 * neighbours have, and of those the least used.
 */
function shareColours(neighbours: Neighbours): Map<number, number> {
  const colours = new Map<number, number>();
  const uses = CATCHMENTS.map(() => 0);
  for (const [source, others] of [...neighbours].sort((a, b) => b[1].size - a[1].size)) {
    const penalties = [...uses];
    for (const other of others) {
      const colour = colours.get(other);
      if (colour !== undefined) penalties[colour] += neighbours.size;
    }
    const chosen = penalties.indexOf(Math.min(...penalties));
    colours.set(source, chosen);
    uses[chosen]++;
  }
  return colours;
}
