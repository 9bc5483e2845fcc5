import { type Command, InvalidArgumentError } from 'commander';
import type { Contest } from '../../contest/judge.js';
import { amount, shared } from '../arguments.js';
import type { Options } from '../check/check.js';
import { examples } from '../help.js';

/** In seconds. */
const LONGEST_LIMIT = 3600;

const HELP = `
The program reads an input from standard input and prints its answers, as it
would for the judge. It is run many times, with no shell. Put -- before it.

Exit codes: 0 no failure found, 1 a failure, 2 the program could not be started.
${examples(
  ['A compiled solution', 'check jailbreak -- ./a.out'],
  ['A script, saving the input that it fails on', 'check algospot --out failing.txt -- python3 sol.py'],
)}`;

export function addCheck(program: Command): void {
  program
    .command('check')
    .description('find an input on which your contest solution fails')
    .usage('<contest> [options] -- <program> [argument ...]')
    .addArgument(shared.contest())
    .argument('<program...>', 'your solution, and its arguments')
    .option('--out <file>', 'save the input that it fails on')
    .option('--time-limit <seconds>', 'how long each run of the program may take', seconds, 2)
    .option('--inputs <count>', 'how many inputs to try', whole(1), 200)
    .option('--seed <number>', 'another seed gives other inputs', whole(0), 1)
    .addHelpText('after', HELP)
    .action(async (contest: Contest, command: string[], options: Options) =>
      (await import('../check/check.js')).check(contest, command, options),
    );
}

function seconds(text: string): number {
  const limit = amount(text);
  if (limit > 0 && limit <= LONGEST_LIMIT) return limit;
  throw new InvalidArgumentError(`It must be above 0 and at most ${LONGEST_LIMIT}.`);
}

function whole(least: number): (text: string) => number {
  return (text) => {
    if (/^\d{1,9}$/.test(text) && Number(text) >= least) return Number(text);
    throw new InvalidArgumentError(`It must be a whole number from ${least} to 999999999.`);
  };
}
