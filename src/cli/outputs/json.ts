import type { Point } from '../../grid/types.js';
import type { Route } from '../../queries/describe-route.js';
import type { Result } from '../answer.js';
import type { LoadedMap } from '../maps/loaded-map.js';

const COSTS_PER_PIECE = 2 ** 16;

/** A result as JSON in the map's coordinates. It comes in pieces, since a large field outgrows any string. */
export function* jsonOf(map: LoadedMap, result: Result): Generator<string> {
  const placed = (cells: readonly Point[]): Point[] => cells.map((cell) => map.position(cell));
  const placedRoute = (route: Route): Route => ({
    ...route,
    path: placed(route.path),
    opened: placed(route.opened),
  });
  if (result.kind === 'route') yield JSON.stringify(placedRoute(result.route));
  else if (result.kind === 'trade-offs') yield JSON.stringify(result.routes.map(placedRoute));
  else if (result.kind === 'connect') {
    const { network } = result;
    yield JSON.stringify({ ...network, paths: network.paths.map(placed), opened: placed(network.opened) });
  } else yield* surfaceOf(map, result.costs, result.kind === 'corridor' ? result.best : undefined);
  yield '\n';
}

function* surfaceOf(map: LoadedMap, costs: Float64Array, best: number | undefined): Generator<string> {
  const { width, height } = map.grid;
  const first = map.position({ x: 0, y: 0 });
  const origin = first.x === 0 && first.y === 0 ? undefined : first;
  yield `${JSON.stringify({ width, height, origin, best }).slice(0, -1)},"cost":[`;
  for (let start = 0; start < costs.length; start += COSTS_PER_PIECE) {
    const piece = JSON.stringify(Array.from(costs.subarray(start, start + COSTS_PER_PIECE)));
    yield (start > 0 ? ',' : '') + piece.slice(1, -1);
  }
  yield ']}';
}
