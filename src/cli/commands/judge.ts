import type { Command } from 'commander';
import { InputError } from '../../base/checks.js';
import { ANSWERS, type Contest, type Options as Solving, spellAnswer } from '../../contest/judge.js';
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
    .argument('[file]', 'the input (default: standard input)')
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
  // Nothing is printed until the whole input has proved sound.
  const lines = await inFile(file, async () => {
    const text = await readText(file);
    const answers = ANSWERS[contest](text, options).map(spellAnswer);
    if (!options.show) return answers;
    return (await drawings(contest, text, options)).flatMap((drawing, rank) => [answers[rank], drawing, '']);
  });
  await printLines(lines);
}

async function drawings(contest: Contest, text: string, options: Solving): Promise<string[]> {
  const { SCENES } = await import('../../contest/scenes.js');
  const { drawText } = await import('../../draw/terminal.js');
  return Array.from(SCENES[contest](text, options), (scene) => {
    const room = { ...screen(), rows: 1000 };
    // A drawing that was asked for may be wider than the terminal.
    room.columns = Math.max(room.columns, Math.min(scene.grid.width, 1000));
    return drawText(scene, room) ?? 'too large to draw: a side is over 1000';
  });
}
