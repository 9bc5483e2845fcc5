// The Seal tab: the fewest walls round all the places and, once they stand as doors, the cheapest way in.
import { isBuried } from '../../src/explain/no-way.js';
import { count } from '../../src/formats/lines.js';
import { type Grid, type Point, type Route, route, seal } from '../../src/index.js';
import { OUTSIDE, type Setup } from '../model/setup.js';
import { indexOf } from '../model/terrain.js';
import { overlayOf, type Report } from './answer.js';
import { amount, doors, namesOf, position } from './words.js';

export function sealReport(grid: Grid, setup: Setup, onProgress: (share: number) => void): Report {
  const { places } = setup;
  if (places.length === 0) {
    return {
      headline: 'Nothing to seal',
      sentence: 'Add places to the map with the Place tool.',
      overlay: {},
    };
  }
  const wall = seal(grid, places, OUTSIDE, { onProgress });
  if (wall === null) return onTheBorder(grid, setup);
  const names = namesOf(places.map(({ label }) => label));
  if (wall.cells.length === 0) {
    return {
      headline: 'Sealed',
      sentence: `No way leads from the outside to ${names}, even through doors.`,
      overlay: {},
    };
  }
  const gaps = wall.cells.filter((cell) => grid.get(cell).toll === 0);
  if (gaps.length === 0) return weakestPoint(grid, setup, wall.cells, onProgress);
  const standing = wall.cells.length - gaps.length;
  const built = standing > 0 ? ` Doors stand on ${standing} of these cells already.` : '';
  const indices = (cells: Point[]): Int32Array => Int32Array.from(cells, (cell) => indexOf(grid, cell));
  return {
    headline: `${count(wall.cells.length, 'wall')} to build`,
    sentence: `These are the fewest that keep the outside from ${names}.${built}`,
    overlay: { walls: indices(wall.cells) },
  };
}

/** Any other place has a cell between it and the outside, on which a wall could stand. */
function onTheBorder(grid: Grid, { places }: Setup): Report {
  const isOnBorder = ({ x, y }: Point): boolean =>
    x === 0 || y === 0 || x === grid.width - 1 || y === grid.height - 1;
  const [{ x, y, label }] = places.filter((pin) => isOnBorder(pin) && !isBuried(grid, pin));
  return {
    headline: 'No wall will do',
    sentence: `${label} is on the border, with no cell between it and the outside to build on. Move it inwards.`,
    overlay: { focus: { x, y, side: 1 } },
  };
}

/** Where the cheapest way in crosses `wall`, every cell of which is a door. */
function weakestPoint(
  grid: Grid,
  { places }: Setup,
  wall: Point[],
  onProgress: (share: number) => void,
): Report {
  const { cost, toll, travel, length, path, opened } = route(grid, OUTSIDE, places, { onProgress }) as Route;
  const cells = new Set(wall.map((cell) => indexOf(grid, cell)));
  // Where corners may be cut, a diagonal from a dear door can slip between two of the wall's cheaper ones.
  const breach = opened.find((cell) => cells.has(indexOf(grid, cell))) ?? opened[0];
  const end = path[path.length - 1];
  const [{ label }] = places.filter(({ x, y }) => x === end.x && y === end.y);
  return {
    headline: `Weakest at ${position(breach)}`,
    sentence:
      `The wall stands, as ${count(wall.length, 'door')}. The cheapest way in opens ${doors(opened.length)} ` +
      `to reach ${label}, and costs ${amount(cost)}. Give that door a higher toll to see the next weakest.`,
    facts: [
      ['Tolls', amount(toll)],
      ['Friction', amount(travel)],
      ['Distance', amount(length)],
    ],
    overlay: { ...overlayOf(grid, [path], opened), focus: { ...breach, side: 1 } },
  };
}
