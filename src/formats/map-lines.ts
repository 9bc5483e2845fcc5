import type { Network } from '../connect/network.js';
import { stretchesOf } from '../connect/stretches.js';
import type { Board } from '../grid/board.js';
import type { Point } from '../grid/types.js';
import { describeRoute, type Route } from '../queries/describe-route.js';
import { checkStraightens } from '../queries/straighten/index.js';
import { pull } from '../queries/straighten/pull.js';
import type { Way } from '../steps/steps.js';

/** A line on a map, and the columns of its row in an attribute table. */
export interface MapLine {
  path: Point[];
  properties: { cost: number; toll: number; travel: number; length: number } & Record<
    string,
    string | number | boolean
  >;
}

/** The lines of a route, of some routes, or of a network, which has one for each stretch between junctions. */
export function mapLinesOf(
  board: Board,
  result: Route | readonly Route[] | Network,
  straight: boolean,
): MapLine[] {
  if (straight) checkStraightens(board);
  if (!('paths' in result)) {
    return [result].flat().map(({ path, toll, partial }) => {
      const line = lineOf(
        board,
        path.map((point) => board.shape.cellAt(point)),
        toll,
        'forwards',
        straight,
      );
      if (partial) line.properties.partial = true;
      return line;
    });
  }
  const whole = { network_cost: result.cost, lower_bound: result.lowerBound, optimal: result.optimal };
  return stretchesOf(board, result).map(({ cells, toll }) => {
    const { path, properties } = lineOf(board, cells, toll, 'both', straight);
    return { path, properties: { ...properties, ...whole } };
  });
}

function lineOf(board: Board, cells: number[], toll: number, way: Way, straight: boolean): MapLine {
  const { travel, length, ...drawn } = straight
    ? pull(board, cells, way)
    : { ...describeRoute(board, cells, false, way), cells };
  return {
    path: drawn.cells.map((cell) => board.shape.point(cell)),
    properties: { cost: toll + travel, toll, travel, length },
  };
}
