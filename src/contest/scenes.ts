import { connect } from '../connect/connect.js';
import type { Scene } from '../draw/scene.js';
import { readAlgospot } from '../formats/contest/algospot.js';
import { readJailbreak } from '../formats/contest/jailbreak.js';
import { route } from '../queries/route.js';
import type { Contest, Options } from './judge.js';

/** For each contest, a right way through each case of an input, to be drawn. */
export const SCENES: Record<Contest, (text: string, options?: Options) => Iterable<Scene>> = {
  algospot,
  jailbreak,
};

function* algospot(text: string, { engine }: Options = {}): Generator<Scene> {
  const grid = readAlgospot(text);
  const from = { x: 0, y: 0 };
  const to = { x: grid.width - 1, y: grid.height - 1 };
  const found = route(grid, from, to, { engine });
  const pins = [
    { point: from, label: 'S' },
    { point: to, label: 'E' },
  ];
  yield { grid, paths: found ? [found.path] : [], opened: found?.opened, pins };
}

function* jailbreak(text: string, { method, engine }: Options = {}): Generator<Scene> {
  for (const { grid, prisoners } of readJailbreak(text)) {
    const network = connect(grid, [...prisoners, 'outside'], { method, engine });
    yield { grid, ...network, pins: prisoners.map((point) => ({ point, label: '$' })) };
  }
}
