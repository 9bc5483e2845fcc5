import type { Heat } from '../../draw/scene.js';
import type { Point } from '../../grid/types.js';
import type { Route } from '../../queries/describe-route.js';
import type { Result } from '../answer.js';
import type { AnyMap } from '../maps/loaded-map.js';
import { tableAsJson } from '../matrix/table.js';

/** A result as JSON in the map's coordinates. It comes in pieces, since a large field outgrows any string. */
export function* jsonOf(map: AnyMap, result: Result): Generator<string> {
  const placed = (cells: readonly Point[]): Point[] => cells.map((cell) => map.position(cell));
  const placedRoute = (route: Route): Route => ({
    ...route,
    path: placed(route.path),
    opened: placed(route.opened),
  });
  if (result.kind === 'route') yield JSON.stringify(placedRoute(result.route));
  else if (result.kind === 'trade-offs' || result.kind === 'alternatives')
    yield JSON.stringify(result.routes.map(placedRoute));
  else if (result.kind === 'seal') yield JSON.stringify({ ...result.wall, cells: placed(result.wall.cells) });
  else if (result.kind === 'matrix') yield* tableAsJson(result.table);
  else if (result.kind === 'connect') {
    const { network } = result;
    yield JSON.stringify({ ...network, paths: network.paths.map(placed), opened: placed(network.opened) });
  } else if (result.kind === 'corridor') yield* surfaceOf(map, result.heat, { best: result.best });
  else
    yield* surfaceOf(
      map,
      result.heat,
      result.kind === 'allocation' && map.surveyed ? { ids: result.ids } : {},
    );
  yield '\n';
}

function* surfaceOf(map: AnyMap, heat: Heat, more: object): Generator<string> {
  const { width, height } = map.grid;
  yield `${JSON.stringify({ width, height, ...map.placement, ...more }).slice(0, -1)},"${heat.title}":[`;
  const row = new Float64Array(width);
  for (let y = 0; y < height; y++) {
    heat.readRow(y, row);
    yield (y > 0 ? ',' : '') + JSON.stringify(Array.from(row)).slice(1, -1);
  }
  yield ']}';
}
