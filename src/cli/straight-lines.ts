import type { Network } from '../connect/network.js';
import { formatNumber } from '../draw/numbers.js';
import { mapLinesOf } from '../formats/map-lines.js';
import { boardOf } from '../grid/grid.js';
import type { Route } from '../queries/describe-route.js';
import type { Answer } from './answer.js';
import type { LoadedMap } from './maps/loaded-map.js';

/** The answer with its paths as straight lines too, and a word on what those come to. */
export function withStraightLines(map: LoadedMap, answer: Answer, result: Route | Network): Answer {
  const lines = mapLinesOf(boardOf(map.grid), result, true);
  const [cost, length] = (['cost', 'length'] as const).map((column) =>
    formatNumber(lines.reduce((sum, { properties }) => sum + properties[column], 0)),
  );
  return {
    ...answer,
    summary: [...answer.summary, `straightened: cost ${cost}, length ${length}`],
    scene: { ...answer.scene, lines: lines.map(({ path }) => path) },
  };
}
