import { InvalidArgumentError, Option } from 'commander';
import { InputError } from '../base/checks.js';
import { boardOf, type Grid } from '../grid/grid.js';
import type { Place } from '../grid/types.js';
import type { Route } from '../queries/describe-route.js';
import { type RouteOptions, route } from '../queries/route.js';
import { routeOnGround } from '../queries/route-on-ground.js';
import { leastToTurnRound } from '../search/engines/turns/ground-turns.js';
import { amount } from './arguments.js';
import { tell } from './console.js';

export interface Turning {
  turnCost?: number;
  maxTurn?: number;
}

/** A straightened line turns at other places and angles than its route. */
export function turningOptions(): Option[] {
  return [
    new Option('--turn-cost <cost>', 'the cost of each change of direction').argParser(amount),
    new Option('--max-turn <degrees>', 'bar any sharper change of direction').argParser(degrees),
  ].map((option) => option.conflicts('straighten'));
}

/** The same options for a command that cannot have them, so that it says why. */
export function refusedTurning(command: string): Option[] {
  return turningOptions().map((option) =>
    option.hideHelp().argParser(() => {
      throw new InputError(`${command} cannot price turns or bar them: ${option.long} is for route alone`);
    }),
  );
}

/** `route`, with the command's options for turning. */
export function turningRoute(
  grid: Grid,
  from: Place,
  to: Place,
  { turnCost, maxTurn, ...options }: RouteOptions & Turning,
): Route | null {
  if (maxTurn === undefined) return route(grid, from, to, { ...options, turn: turnCost });
  const { shape } = boardOf(grid);
  const price = turnCost ?? 0;
  if (shape.moves === 6)
    return route(grid, from, to, { ...options, turn: (angle) => (angle > maxTurn ? Infinity : price) });
  const least = leastToTurnRound(shape);
  if (maxTurn > 0 && maxTurn < least) {
    const finer = shape.moves < 16 ? ', and --moves 16 has finer ones' : '';
    tell(
      `on these cells, --max-turn ${maxTurn} bars some turns from one of the ${shape.moves} directions to the next: ` +
        `${Math.ceil(least)} allows them all${finer}`,
    );
  }
  return routeOnGround(grid, from, to, { ...options, turn: price }, maxTurn);
}

function degrees(text: string): number {
  const angle = Number(text);
  if (text.trim() !== '' && angle >= 0 && angle <= 180) return angle;
  throw new InvalidArgumentError('It must be a number of degrees from 0 to 180.');
}
