// Which places are neighbours: those whose catchments touch. Linkage Mapper calls them adjacent.
import { InputError } from '../../base/checks.js';
import { tieLimit } from '../../base/ties.js';
import { DX, DY, FIRST_DIAGONAL, FIRST_KNIGHT } from '../../grid/directions.js';
import { boardOf, type Grid } from '../../grid/grid.js';
import { forEachCell, unionOf } from '../../grid/region.js';
import type { Region } from '../../grid/types.js';
import { field } from '../../queries/field.js';
import { stepsAreReversible } from '../../steps/traits.js';
import { tell } from '../console.js';
import type { AnyMap } from '../maps/loaded-map.js';
import { type NamedPlace, without } from '../places.js';
import type { Report } from '../progress.js';

/** For each place, the indices of some others, in rising order. */
export type Partners = number[][];

/** The cells of places that are to be linked. */
export function regionsOf(places: readonly NamedPlace[]): Region[] {
  if (places.length < 2)
    throw new InputError(`--at: neighbours need two places or more, got ${places.length}`);
  return places.map(({ place }) => {
    if (place === 'outside') throw new InputError('--at outside has no catchment, and so no neighbours');
    return place;
  });
}

/** Whether every way costs the same as its way back. A toll is paid at only one end. */
export function isSymmetric(grid: Grid): boolean {
  const board = boardOf(grid);
  if (!stepsAreReversible(board)) return false;
  for (let y = 0; y < grid.height; y++) {
    for (let x = 0; x < grid.width; x++) {
      const cell = board.shape.cell(x, y);
      if (board.isOpen(cell) && board.toll(cell) > 0) return false;
    }
  }
  return true;
}

/** The neighbours of each place. Places that share a cell are neighbours too. It takes one field. */
export function neighboursOf(grid: Grid, regions: readonly Region[], report: Report): Partners {
  const { width } = grid;
  const neighbours = regions.map(() => new Set<number>());
  const meet = (first: number, second: number): void => {
    if (first === second || first === 0 || second === 0) return;
    neighbours[first - 1].add(second - 1);
    neighbours[second - 1].add(first - 1);
  };
  const catchments = field(grid, unionOf(regions), { onProgress: (share) => report(share, 'catchments') });

  // For each cell, the number of its cheapest place, from 1.
  const owners = new Uint32Array(width * grid.height);
  regions.forEach((region, index) => {
    forEachCell(region, (x, y) => {
      if (catchments.at({ x, y }) === Infinity) return;
      owners[y * width + x] ||= index + 1;
      meet(owners[y * width + x], index + 1);
    });
  });
  for (let y = 0; y < grid.height; y++) {
    for (let x = 0; x < width; x++) {
      const source = catchments.source({ x, y });
      if (source !== null) owners[y * width + x] = owners[source.y * width + source.x];
    }
  }
  forEachBorder(grid, owners, meet);
  return neighbours.map((others) => [...others].sort((a, b) => a - b));
}

/** Visits the owners of two cells that share a side, a link, or a corner that solid cells leave open to a step. */
function forEachBorder(
  grid: Grid,
  owners: Uint32Array,
  visit: (first: number, second: number) => void,
): void {
  const { width, height } = grid;
  const board = boardOf(grid);
  const { shape } = board;
  const { wrapsX, wrapsY, moves, corners } = shape;
  const ownerAt = (x: number, y: number): number => {
    const column = wrapsX ? (x + width) % width : x;
    const row = wrapsY ? (y + height) % height : y;
    return column < 0 || column >= width || row < 0 || row >= height ? 0 : owners[row * width + column];
  };
  const isOpen = (x: number, y: number): number => Number(board.isOpen(shape.cellRound(x, y)));
  const sidesNeeded = moves === 6 ? 0 : { avoid: 2, cut: 1, squeeze: 0 }[corners];
  const directions = Math.min(shape.directions, FIRST_KNIGHT);
  for (let y = 0; y < height; y++) {
    for (let x = 0; x < width; x++) {
      const owner = owners[y * width + x];
      // The odd directions are the opposites of the even ones.
      for (let direction = 0; owner !== 0 && direction < directions; direction += 2) {
        const [otherX, otherY] = [x + DX[direction], y + DY[direction]];
        const other = ownerAt(otherX, otherY);
        if (other === owner || !(shape.directionsAt(x, y) & (1 << direction))) continue;
        if (direction < FIRST_DIAGONAL || isOpen(otherX, y) + isOpen(x, otherY) >= sidesNeeded)
          visit(owner, other);
      }
    }
  }
  const links = board.hasLinks ? grid.toOptions().links : undefined;
  for (const { from, to, cost } of links ?? []) {
    if (cost < Infinity) visit(ownerAt(from.x, from.y), ownerAt(to.x, to.y));
  }
}

/** Each pair once, from its earlier place. */
export function oneWay(neighbours: Partners): Partners {
  return neighbours.map((others, place) => others.filter((other) => other > place));
}

/** The same, and also each way back that has another cost. `costs` has a number for each of `neighbours`. */
export function distinctWays(neighbours: Partners, costs: readonly (readonly number[])[]): Partners {
  return neighbours.map((others, place) =>
    others.filter((other, rank) => {
      const there = costs[place][rank];
      const back = costs[other][neighbours[other].indexOf(place)];
      return other > place || Math.max(there, back) > tieLimit(Math.min(there, back));
    }),
  );
}

/** Those of `listed` to show. One at the end of none of `ways` would be missed in a list of pairs, so the user is told of it. */
export function linkedPlaces(
  map: AnyMap,
  places: readonly NamedPlace[],
  ways: readonly { from: number; to: number }[],
  listed = places,
): readonly NamedPlace[] {
  const ends = new Set(ways.flatMap(({ from, to }) => [places[from], places[to]]));
  const isAlone = (place: NamedPlace): boolean => !ends.has(place);
  if (map.skipsUnreachable) return without(listed, isAlone, 'cut off from the other places');
  for (const { name } of listed.filter(isAlone)) tell(`${name} has no way to or from a neighbour`);
  return listed;
}
