import { Argument, type Command } from 'commander';
import { connect } from '../../connect/connect.js';
import { connectCost } from '../../connect/connect-cost.js';
import type { ConnectOptions } from '../../connect/options.js';
import type { Scene } from '../../draw/scene.js';
import { readAlgospot } from '../../formats/contest/algospot.js';
import { readJailbreak } from '../../formats/contest/jailbreak.js';
import { InputError } from '../../grid/checks.js';
import type { Place } from '../../grid/types.js';
import { leastCost } from '../../queries/least-cost.js';
import { route } from '../../queries/route.js';
import { shared } from '../arguments.js';
import { print, screen } from '../console.js';
import { inFile, readText } from '../files.js';
import { examples } from '../help.js';

interface Options extends Pick<ConnectOptions, 'method' | 'engine'> {
  show?: boolean;
}

/** One case of a contest. Its cost alone is much quicker to find than its scene. */
interface Case {
  cost(): number;
  scene(): Scene;
}

const CONTESTS = { algospot, jailbreak };

const HELP = `
algospot   "width height", then rows of 0 and 1. Prints the fewest 1s to break
           from the top left to the bottom right.
jailbreak  A count of cases, each "height width" and rows of . floor, * wall,
           # door and two $ prisoners. Prints the fewest doors to open so that
           both get outside, or -1 if they cannot.
${examples(
  ['Solve and draw', 'judge jailbreak examples/jailbreak.txt --show'],
  ['As a judge would run it, on a textbook heap', 'judge algospot --engine heap < examples/algospot.txt'],
)}`;

export function addJudge(program: Command): void {
  program
    .command('judge')
    .description('solve an Algospot or Jailbreak contest input')
    .addArgument(new Argument('<contest>', 'the problem').choices(Object.keys(CONTESTS)))
    .argument('[file]', 'the input; by default, standard input')
    .option('--show', 'draw each case under its answer')
    .addOption(shared.method())
    .addOption(shared.engine())
    .addHelpText('after', HELP)
    .action((contest: keyof typeof CONTESTS, file: string | undefined, options: Options) =>
      judge(contest, file ?? '-', options),
    );
}

async function judge(contest: keyof typeof CONTESTS, file: string, options: Options): Promise<void> {
  if (contest === 'algospot' && options.method) throw new InputError('--method applies only to jailbreak');
  const terminal = options.show ? await import('../../draw/terminal.js') : undefined;
  // Nothing is printed until the whole input has proved sound.
  const answers: string[] = [];
  await inFile(file, async () => {
    for (const { cost, scene } of CONTESTS[contest](await readText(file), options)) {
      const least = cost();
      answers.push(`${least < Infinity ? least : -1}\n`);
      if (terminal === undefined) continue;
      const room = { ...screen(), rows: 1000 };
      const shown = scene();
      // A drawing that was asked for may be wider than the terminal.
      room.columns = Math.max(room.columns, Math.min(shown.grid.width, 1000));
      answers.push(`${terminal.drawText(shown, room) ?? 'too large to draw: a side is over 1000'}\n\n`);
    }
  });
  await print(terminal ? answers : [answers.join('')]);
}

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
