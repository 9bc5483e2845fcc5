import { connect } from '../connect/connect.js';
import { connectCost } from '../connect/connect-cost.js';
import type { ConnectOptions } from '../connect/options.js';
import type { Scene } from '../draw/scene.js';
import { readAlgospot } from '../formats/contest/algospot.js';
import { readJailbreak } from '../formats/contest/jailbreak.js';
import type { Place } from '../grid/types.js';
import { leastCost } from '../queries/least-cost.js';
import { route } from '../queries/route.js';

export type Options = Pick<ConnectOptions, 'method' | 'engine'>;

/** One case of a contest. Its cost alone is much quicker to find than its scene. */
export interface Case {
  cost(): number;
  scene(): Scene;
}

/** For each contest, the cases of an input. */
export const CONTESTS = { algospot, jailbreak };

export type Contest = keyof typeof CONTESTS;

function* algospot(text: string, { engine }: Options): Generator<Case> {
  const grid = readAlgospot(text);
  const from = { x: 0, y: 0 };
  const to = { x: grid.width - 1, y: grid.height - 1 };
  yield {
    cost: () => leastCost(grid, from, to, { engine }),
    scene: () => {
      const found = route(grid, from, to, { engine });
      const pins = [
        { point: from, label: 'S' },
        { point: to, label: 'E' },
      ];
      return { grid, paths: found ? [found.path] : [], opened: found?.opened, pins };
    },
  };
}

function* jailbreak(text: string, { method, engine }: Options): Generator<Case> {
  for (const { grid, prisoners } of readJailbreak(text)) {
    const places: Place[] = [...prisoners, 'outside'];
    yield {
      cost: () => connectCost(grid, places, { method, engine }),
      scene: () => ({
        grid,
        ...connect(grid, places, { method, engine }),
        pins: prisoners.map((point) => ({ point, label: '$' })),
      }),
    };
  }
}
