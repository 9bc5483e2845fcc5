import { connectCost } from '../connect/connect-cost.js';
import type { ConnectOptions } from '../connect/options.js';
import { readAlgospot } from '../formats/contest/algospot.js';
import { readJailbreak } from '../formats/contest/jailbreak.js';
import { leastCost } from '../queries/least-cost.js';

export type Options = Pick<ConnectOptions, 'method' | 'engine'>;

/** For each contest, the answer to each case of an input. It is Infinity where there is no way. */
export const ANSWERS = { algospot, jailbreak };

export type Contest = keyof typeof ANSWERS;

function algospot(text: string, { engine }: Options = {}): number[] {
  const grid = readAlgospot(text);
  return [leastCost(grid, { x: 0, y: 0 }, { x: grid.width - 1, y: grid.height - 1 }, { engine })];
}

function jailbreak(text: string, { method, engine }: Options = {}): number[] {
  return Array.from(readJailbreak(text), ({ grid, prisoners }) =>
    connectCost(grid, [...prisoners, 'outside'], { method, engine }),
  );
}

/** An answer as a judge expects it. */
export function spellAnswer(cost: number): string {
  return `${cost < Infinity ? cost : -1}`;
}
