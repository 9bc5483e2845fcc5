import type { Network } from '../connect/network.js';
import { allCellsOf } from '../grid/places.js';
import { forEachRun } from '../grid/region.js';
import type { Point, Region } from '../grid/types.js';
import type { View } from '../grid/view.js';
import { describeRoute, type Route } from '../queries/describe-route.js';
import { checkStraightens } from '../queries/straighten.js';
import type { Way } from '../steps/steps.js';
import { pull } from '../walk/pull.js';
import { stretchesOf } from './stretches.js';

/** What outputs call a place. */
export type Id = string | number;

/** A place that lines may end on. */
export interface LinePlace {
  id: Id;
  region: Region | 'outside';
}

/** How to make lines. */
export interface LineOptions {
  /** Draws straight lines, as `straighten` does, with their own costs and lengths. */
  straighten?: boolean | undefined;
  /** Gives each line the ids of the places at its ends, as `from` and `to`. Any other end of a network's is a junction. */
  from?: readonly LinePlace[] | undefined;
  /** By default, the same as `from`. */
  to?: readonly LinePlace[] | undefined;
}

/** A line on a map, and the columns of its row in an attribute table. */
export interface MapLine {
  path: Point[];
  properties: { cost: number; toll: number; travel: number; length: number } & Record<
    string,
    Id | boolean | null
  >;
}

type Sums = Pick<Route, 'toll' | 'travel' | 'length'>;

/** The lines of a route, of some routes, or of a network, which has one for each stretch between junctions. */
export function mapLinesOf(
  view: View,
  result: Route | readonly Route[] | Network,
  options: LineOptions,
): MapLine[] {
  const { straighten = false, from, to = from } = options;
  if (straighten) checkStraightens(view);
  const { shape } = view;
  const paths = 'paths' in result ? result.paths : [result].flat().map(({ path }) => path);
  // A network may pass through a place on its way to another.
  const asked = 'paths' in result ? paths.flat() : paths.flatMap((path) => [path[0], path[path.length - 1]]);
  const starts = idsAt(view, asked, from ?? []);
  const ends = to === from ? starts : idsAt(view, asked, to ?? []);
  const junctions = new Map<number, Id>();
  const otherEnd = (cell: number): Id | null => {
    if (!('paths' in result)) return null;
    if (!junctions.has(cell)) junctions.set(cell, `junction ${junctions.size + 1}`);
    return junctions.get(cell) as Id;
  };
  const named = (cells: number[], sums: Sums, way: Way, more: object): MapLine => {
    const drawn = straighten ? pull(view, cells, way) : { ...sums, cells };
    const { travel, length } = drawn;
    const path = drawn.cells.map((cell) => shape.point(cell));
    const properties = { cost: sums.toll + travel, toll: sums.toll, travel, length };
    const [first, last] = [cells[0], cells[cells.length - 1]];
    const ids = to && { from: starts.get(first) ?? otherEnd(first), to: ends.get(last) ?? otherEnd(last) };
    return { path, properties: { ...ids, ...properties, ...more } };
  };
  if (!('paths' in result)) {
    return [result].flat().map(({ path, partial, ...sums }) =>
      named(
        path.map((point) => shape.cellAt(point)),
        sums,
        'forwards',
        partial ? { partial } : {},
      ),
    );
  }
  const whole = { network_cost: result.cost, lower_bound: result.lowerBound, optimal: result.optimal };
  const isStop = (cell: number): boolean => starts.has(cell) && starts.get(cell) !== 'outside';
  return stretchesOf(view, result, isStop).map(({ cells, toll }) =>
    named(cells, { ...describeRoute(view, cells, false, 'both'), toll }, 'both', whole),
  );
}

/** For each of `points` that is in a place, by its cell, the id of the first such place. `'outside'` comes last. */
function idsAt(view: View, points: readonly Point[], places: readonly LinePlace[]): Map<number, Id> {
  const { shape } = view;
  const asked = new Set(points.map((point) => shape.cellAt(point)));
  const rows = new Set(points.map(({ y }) => y));
  const ids = new Map<number, Id>();
  const claim = (cell: number, id: Id): unknown => asked.delete(cell) && ids.set(cell, id);
  for (const { id, region } of places) {
    if (region === 'outside') continue;
    forEachRun(region, (y, left, right) => {
      for (let x = rows.has(y) ? left : right; x < right; x++) claim(shape.cell(x, y), id);
    });
  }
  const outside = places.find(({ region }) => region === 'outside');
  if (outside) for (const cell of allCellsOf(view, 'outside', 'outside')) claim(cell, outside.id);
  return ids;
}
