// Where catchments touch, from their rows.
import { Cover } from '../../geo/cover.js';
import { DX, DY, FIRST_DIAGONAL, FIRST_KNIGHT } from '../../grid/directions.js';
import { forEachRun } from '../../grid/region.js';
import type { Shape } from '../../grid/shape.js';
import type { Region } from '../../grid/types.js';
import type { RowReader } from '../../queries/rows.js';
import type { Report } from '../progress.js';

/** How a map's cells are joined. Only hexagons need `directionsAt`. */
export type Lattice = Pick<Shape, 'width' | 'height' | 'wrapsX' | 'wrapsY' | 'moves' | 'corners'> &
  Partial<Pick<Shape, 'directionsAt'>>;

export interface Territory {
  lattice: Lattice;
  isOpen(x: number, y: number): boolean;
  /** For each cell, the number from 1 of its cheapest place, or Infinity. */
  readOwners: RowReader;
  /** The owners at the two ends of each link. */
  linked?: readonly (readonly [number, number])[];
}

type Meet = (first: number, second: number) => void;

/**
 * For each place, the indices of those whose catchments touch its own, or that share an open cell that is its own.
 * It reads each row once, from the top, and holds three.
 */
export function neighboursIn(territory: Territory, regions: readonly Region[], report: Report): number[][] {
  const neighbours = regions.map(() => new Set<number>());
  const meet: Meet = (first, second) => {
    if (first === second || first === Infinity || second === Infinity) return;
    neighbours[first - 1].add(second - 1);
    neighbours[second - 1].add(first - 1);
  };
  const cover = new Cover(regions);
  regions.forEach((region, index) => {
    forEachRun(region, (y, from, to) =>
      cover.forEachIn(y, from, to, (left, right, first) => {
        for (let x = left; x < right && first !== index && !neighbours[index].has(first); x++)
          if (territory.isOpen(x, y)) meet(first + 1, index + 1);
      }),
    );
  });
  forEachBorder(territory, meet, report);
  for (const [first, second] of territory.linked ?? []) meet(first, second);
  return neighbours.map((others) => [...others].sort((a, b) => a - b));
}

/** Visits the owners of two cells that share a side, or a corner that solid cells leave open to a step. */
function forEachBorder({ lattice, isOpen, readOwners }: Territory, meet: Meet, report: Report): void {
  const { width, height, wrapsX, wrapsY, moves, corners } = lattice;
  const sidesNeeded = moves === 6 ? 0 : { avoid: 2, cut: 1, squeeze: 0 }[corners];
  const directions = moves === 4 ? FIRST_DIAGONAL : FIRST_KNIGHT;
  // A cell that has an owner is open, which is quicker to see.
  const countOpen = (owners: Float64Array, x: number, y: number): number =>
    Number(owners[x] < Infinity || isOpen(x, y));
  const compare = (y: number, row: Float64Array, below: Float64Array): void => {
    // The odd directions are the opposites of the even ones, none of which leads up.
    for (let direction = 0; direction < directions; direction += 2) {
      const others = DY[direction] === 0 ? row : below;
      for (let x = 0; x < width; x++) {
        let otherX = x + DX[direction];
        if (otherX < 0 || otherX === width) {
          if (!wrapsX) continue;
          otherX = (otherX + width) % width;
        }
        const owner = row[x];
        const other = others[otherX];
        if (owner === other || owner === Infinity || other === Infinity) continue;
        if (lattice.directionsAt && !(lattice.directionsAt(x, y) & (1 << direction))) continue;
        if (
          direction < FIRST_DIAGONAL ||
          countOpen(row, otherX, y) + countOpen(below, x, (y + 1) % height) >= sidesNeeded
        )
          meet(owner, other);
      }
    }
  };

  let row = new Float64Array(width);
  let below = new Float64Array(width);
  readOwners(0, row);
  const belowLast = wrapsY ? row.slice() : new Float64Array(width).fill(Infinity);
  for (let y = 0; y + 1 < height; y++) {
    report(y / height, 'borders');
    readOwners(y + 1, below);
    compare(y, row, below);
    [row, below] = [below, row];
  }
  compare(height - 1, row, belowLast);
}
