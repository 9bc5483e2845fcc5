import type { Command } from 'commander';
import { InputError } from '../../base/checks.js';
import { CONTESTS, type Contest, type Options as Solving } from '../../contest/judge.js';
import { shared } from '../arguments.js';
import { printLines, screen } from '../console.js';
import { inFile, readText } from '../files.js';
import { examples } from '../help.js';

interface Options extends Solving {
  show?: boolean;
}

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
    .addArgument(shared.contest())
    .argument('[file]', 'the input; by default, standard input')
    .option('--show', 'draw each case under its answer')
    .addOption(shared.method())
    .addOption(shared.engine())
    .addHelpText('after', HELP)
    .action((contest: Contest, file: string | undefined, options: Options) =>
      judge(contest, file ?? '-', options),
    );
}

async function judge(contest: Contest, file: string, options: Options): Promise<void> {
  if (contest === 'algospot' && options.method) throw new InputError('--method applies only to jailbreak');
  const terminal = options.show ? await import('../../draw/terminal.js') : undefined;
  // Nothing is printed until the whole input has proved sound.
  const answers: string[] = [];
  await inFile(file, async () => {
    for (const { cost, scene } of CONTESTS[contest](await readText(file), options)) {
      const least = cost();
      answers.push(`${least < Infinity ? least : -1}`);
      if (terminal === undefined) continue;
      const room = { ...screen(), rows: 1000 };
      const shown = scene();
      // A drawing that was asked for may be wider than the terminal.
      room.columns = Math.max(room.columns, Math.min(shown.grid.width, 1000));
      answers.push(terminal.drawText(shown, room) ?? 'too large to draw: a side is over 1000', '');
    }
  });
  await printLines(answers);
}
