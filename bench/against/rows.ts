// The headline rows, written against the public API alone, so that they run on any release.
import { execFileSync } from 'node:child_process';
import { writeFileSync } from 'node:fs';
import { connect, field, Grid, leastCost, matrix, prepare, route } from 'breachway';
import { type FamilyName, seeded, tollsOf } from '../../playground/maps/families.js';
import { jailbreakInput, prison } from '../contest/prisons.js';
import { generatedMaps, randomTrips, shortTrips, type Trip } from '../games/maps.js';
import { scratch } from '../support/scratch.js';
import { FAMILIES, gridOf } from '../weighted/maps.js';

/** Builds its maps, and returns the work to time. That returns a number which both builds must agree on. */
type Row = () => () => number;

const WALLS: FamilyName[] = ['noise30', 'noise50', 'noise70', 'prison', 'cave'];
const START = { x: 5, y: 5 };
const END = { x: 989, y: 989 };

const sumOver = <T>(items: T[], value: (item: T) => number): number =>
  items.reduce((sum, item) => sum + value(item), 0);
const routeCost = (grid: Grid, { from, to }: Trip): number => route(grid, from, to)?.cost ?? -1;

function onWalls(query: (grid: Grid) => number): Row {
  return () => {
    const grids = WALLS.map((family) => new Grid({ width: 1000, height: 1000, toll: tollsOf(family, 1000) }));
    return () => sumOver(grids, query);
  };
}

function routesOn(grids: Grid[], count: number): () => number {
  const cases = grids.flatMap((grid) => randomTrips(grid, count).map((trip) => ({ grid, trip })));
  return () => sumOver(cases, ({ grid, trip }) => routeCost(grid, trip));
}

const weighted = (side: number): Grid[] => Object.values(FAMILIES).map((family) => gridOf(family(side)));

function onShortTrips(query: (grid: Grid, trip: Trip) => number): Row {
  return () => {
    const grid = gridOf(FAMILIES.smooth(512));
    const trips = shortTrips(grid, 2000);
    return () => sumOver(trips, (trip) => query(grid, trip));
  };
}

const placesOn = (grid: Grid, count: number): Trip['from'][] =>
  randomTrips(grid, count).map(({ from }) => from);

export const ROWS: Record<string, Row> = {
  'walls: leastCost': onWalls((grid) => leastCost(grid, START, END)),
  'walls: field': onWalls((grid) => field(grid, START).at(END)),
  'walls: route': onWalls((grid) => routeCost(grid, { from: START, to: END })),
  'weighted: field': () => {
    const grids = weighted(1000);
    return () => sumOver(grids, (grid) => field(grid, { x: 512, y: 512 }).at({ x: 0, y: 0 }));
  },
  'weighted: route': () => routesOn(weighted(512), 10),
  'weighted: route after prepare': () => {
    const grids = weighted(512);
    for (const grid of grids) prepare(grid);
    return routesOn(grids, 20);
  },
  'floor and solid cells: route': () =>
    routesOn(
      generatedMaps().map(([, grid]) => grid),
      60,
    ),
  'ten cells: leastCost': onShortTrips((grid, { from, to }) => leastCost(grid, from, to)),
  'ten cells: route': onShortTrips(routeCost),
  'a grid built, its field and toArray': () => {
    const friction = FAMILIES.smooth(2000);
    return () => field(gridOf(friction), { x: 1000, y: 1000 }).toArray()[0];
  },
  'matrix of 10 places': () => {
    const grid = gridOf(FAMILIES.smooth(700));
    const places = placesOn(grid, 10);
    return () => sumOver(matrix(grid, places).flat(), (cost) => cost);
  },
  'connect, to a proof': () => {
    const grids = WALLS.map((family) => new Grid({ width: 100, height: 100, toll: tollsOf(family, 100) }));
    const cases = grids.map((grid) => ({ grid, places: placesOn(grid, 8) }));
    return () => sumOver(cases, ({ grid, places }) => connect(grid, places, { effort: 1e6 })?.cost ?? -1);
  },
  'judge jailbreak, whole process': () => {
    const random = seeded(1);
    const file = scratch('input.txt');
    const maps = Array.from({ length: 1000 }, (_, seed) => prison(WALLS[Math.floor(5 * random())], seed));
    writeFileSync(file, jailbreakInput(maps));
    return () => {
      const words = ['dist/cli.js', 'judge', 'jailbreak', file];
      const answers = execFileSync(process.execPath, words, { encoding: 'utf8', env: {} });
      return sumOver(answers.trim().split('\n'), Number);
    };
  },
};
