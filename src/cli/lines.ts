import type { Network } from '../connect/network.js';
import { formatNumber } from '../draw/numbers.js';
import { type LinePlace, type MapLine, mapLinesOf } from '../formats/map-lines.js';
import type { Point } from '../grid/types.js';
import type { Route } from '../queries/describe-route.js';
import type { Answer } from './answer.js';
import { type AnyMap, viewOf } from './maps/loaded-map.js';
import type { NamedPlace } from './places.js';
import { inScene } from './scene.js';

/** What `withLines` draws. A network's places are all in `from`. */
export interface Ways {
  result: Route | readonly Route[] | Network;
  from: readonly NamedPlace[];
  to?: readonly NamedPlace[];
  straighten?: boolean;
  /** Moves a line that does not run through the centres of its cells. */
  drawnAs?(path: Point[]): Point[];
}

/** The answer with its lines for a GIS. Straight ones go in its pictures too, and it says what they come to. */
export function withLines(map: AnyMap, answer: Answer, ways: Ways): Answer {
  const { result, from, to, straighten, drawnAs = (path) => path } = ways;
  const placesOf = (named: readonly NamedPlace[]): LinePlace[] =>
    named.map(({ id, place }) => ({ id, region: place }));
  const options = { straighten, from: placesOf(from), to: to && placesOf(to) };
  const draw = (): MapLine[] =>
    mapLinesOf(viewOf(map), result, options).map((line) => ({ ...line, path: drawnAs(line.path) }));
  if (!straighten) return { ...answer, lines: () => [draw()] };
  const lines = draw();
  const [cost, length] = (['cost', 'length'] as const).map(
    (column) =>
      formatNumber(lines.reduce((sum, { properties }) => sum + properties[column], 0)) + map.units[column],
  );
  return {
    ...answer,
    summary: [...answer.summary, `straightened: cost ${cost}, length ${length}`],
    scene: () => ({ ...answer.scene(), lines: lines.map(({ path }) => inScene(map, path)) }),
    lines: () => [lines],
  };
}
