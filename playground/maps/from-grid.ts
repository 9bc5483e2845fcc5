import { InputError } from '../../src/base/checks.js';
import { quote } from '../../src/formats/lines.js';
import { boardOf } from '../../src/grid/grid.js';
import type { Grid, Link, Point } from '../../src/index.js';
import { pinsOf } from '../model/places.js';
import { MAX_LINKS, type Pin, type Setup, setupOf } from '../model/setup.js';
import { PLAIN, pointAt, type Terrain, terrainOf } from '../model/terrain.js';
import { listOf } from '../work/words.js';

export interface Imported {
  setup: Setup;
  /** What the user cannot tell from the map. */
  note?: string;
}

/** Throws if the list, which may have gaps, names anything. */
export function refuse(unshown: readonly (string | false)[]): void {
  const names = unshown.filter((name) => name !== false);
  if (names.length === 0) return;
  throw new InputError(`the playground cannot show ${listOf(names)}; use the breachway command for this map`);
}

/** A grid's cells, rules and links. `friction` is that of plain floor. With no `pins`, it gets its first and last open cells. */
export function fromGrid(grid: Grid, friction: number, pins?: readonly Pin[]): Setup {
  const { rules, cellSize } = boardOf(grid).shape;
  refuse([
    rules.slope !== undefined && 'elevation',
    rules.wrap !== 'none' && 'edges that wrap',
    rules.charge !== 'mean' && `the rule "charge: ${rules.charge}"`,
    (rules.diagonal ?? Math.SQRT2) !== Math.SQRT2 && 'a diagonal of another length',
    cellSize !== 1 && 'a cell size',
    friction === Infinity && 'floor of infinite friction',
  ]);
  const terrain = terrainOf(grid.width, grid.height, (point) => {
    const cell = grid.get(point);
    if (cell.toll + cell.friction === Infinity) return { toll: Infinity, friction: PLAIN };
    return { toll: cell.toll, friction: cell.friction === friction ? PLAIN : cell.friction };
  });
  const { moves, corners, stagger = 'odd-r' } = rules;
  return setupOf(terrain, pins ?? cornerPins(terrain), {
    friction,
    moves,
    corners,
    stagger,
    links: linksOf(grid),
  });
}

function linksOf(grid: Grid): Required<Link>[] {
  const { links = [] } = boardOf(grid).hasLinks ? grid.toOptions() : {};
  refuse([links.length > MAX_LINKS && `more than ${MAX_LINKS} links`]);
  return links.map(({ from, to, cost, oneWay = false }) => ({ from, to, cost, oneWay }));
}

function cornerPins(terrain: Terrain): Pin[] {
  const isOpen = (kind: number): boolean => terrain.tolls[kind] < Infinity;
  const ends = new Set([terrain.cells.findIndex(isOpen), terrain.cells.findLastIndex(isOpen)]);
  return pinsOf([...ends].filter((index) => index >= 0).map((index) => pointAt(terrain, index)));
}

/** Pins for points with names, and a note of the names that are too long for a pin. */
export function namedPins(points: readonly (Point & { name: string })[]): { pins: Pin[]; note?: string } {
  const pins = pinsOf(points.map(({ x, y, name }) => ({ x, y, label: name })));
  const renamed = points.flatMap(({ name }, rank) =>
    name.length > 1 && name !== pins[rank].label ? [`${pins[rank].label} is ${quote(name)}`] : [],
  );
  if (renamed.length === 0) return { pins };
  return { pins, note: `${renamed.slice(0, 6).join(', ')}${renamed.length > 6 ? ', and so on' : ''}.` };
}
