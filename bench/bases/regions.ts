import { type Point, regions } from 'breachway';
import { seeded } from '../../playground/maps/families.js';
import { agree, median, race, timed } from '../support/measure.js';
import { figure, ratio, table } from '../support/report.js';
import { gridOf, ROCK } from './maps.js';

const LOOKS = 200_000;
const EDITS = 2000;

/** A plain flood fill on 4 moves: the first cell of each cell's region, or -1. */
function flood(rock: Float32Array, side: number): Int32Array {
  const labels = new Int32Array(rock.length).fill(-1);
  const stack = new Int32Array(rock.length);
  let height = 0;
  const visit = (cell: number, first: number): void => {
    if (rock[cell] !== 0 || labels[cell] >= 0) return;
    labels[cell] = first;
    stack[height++] = cell;
  };
  for (let first = 0; first < rock.length; first++) {
    visit(first, first);
    while (height > 0) {
      const cell = stack[--height];
      if (cell >= side) visit(cell - side, first);
      if (cell + side < rock.length) visit(cell + side, first);
      if (cell % side > 0) visit(cell - 1, first);
      if (cell % side < side - 1) visit(cell + 1, first);
    }
  }
  return labels;
}

/** Open ground with a wall down the middle. Each edit shuts or opens its one gate. */
function halves(side: number): Float32Array {
  return new Float32Array(side * side).map((_, cell) => Number(cell % side === side >> 1));
}

export function compareRegions(side: number): void {
  const rows = Object.entries({ ...ROCK, 'two halves and a gate': halves }).map(([map, make]) => {
    const rock = make(side);
    const grid = gridOf(rock);
    const found = regions(grid);
    const random = seeded(3);
    const anywhere = (): Point => ({ x: Math.floor(random() * side), y: Math.floor(random() * side) });
    const points = Array.from({ length: LOOKS }, anywhere);
    const looks = race({
      get: () => points.reduce((sum, point) => sum + Number(grid.get(point).toll === 0), 0),
      at: () => points.reduce((sum, point) => sum + Number(found.at(point) === 0), 0),
    });
    const afresh = race({ flood: () => flood(rock, side), regions: () => regions(grid) }, 5);

    // Each second edit undoes the one before, so that in the maze all go on splitting and joining large regions.
    const edits = points.slice(0, EDITS).map((_, rank) => {
      const point = make === halves ? { x: side >> 1, y: side >> 1 } : points[(rank + 1) >> 1];
      const cell = point.y * side + point.x;
      rock[cell] = Number(rock[cell] === 0);
      const open = points.find(({ x, y }) => rock[y * side + x] === 0) as Point;
      return timed(() => {
        grid.set(point, { toll: rock[cell] ? Infinity : 0 });
        return found.at(open);
      }).ms;
    });
    const labels = flood(rock, side);
    for (const point of points) agree(map, found.at(point) ?? -1, labels[point.y * side + point.x]);
    return {
      map,
      'get, ns': figure((1e6 * looks.get) / LOOKS),
      'at, ns': figure((1e6 * looks.at) / LOOKS),
      'a flood fill, ms': figure(afresh.flood),
      'regions, ms': figure(afresh.regions),
      'an edit and at, ms': figure(median(edits)),
      'against the quicker': ratio(Math.min(afresh.flood, afresh.regions) / median(edits)),
    };
  });
  table(`regions on ${side} x ${side}: at random points, labelling afresh, and the median edit`, rows);
}
