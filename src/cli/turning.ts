import { InvalidArgumentError, Option } from 'commander';
import { InputError } from '../base/checks.js';
import type { TripOptions } from '../queries/options.js';
import { amount } from './arguments.js';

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

/** The library's `turn`. */
export function turnOf({ turnCost, maxTurn }: Turning): TripOptions['turn'] {
  return maxTurn === undefined ? turnCost : (angle) => (angle > maxTurn ? Infinity : (turnCost ?? 0));
}

function degrees(text: string): number {
  const angle = Number(text);
  if (text.trim() !== '' && angle >= 0 && angle <= 180) return angle;
  throw new InvalidArgumentError('It must be a number of degrees from 0 to 180.');
}
