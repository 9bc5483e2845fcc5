#!/usr/bin/env node
import { readFileSync } from 'node:fs';
import { Command, CommanderError } from 'commander';
import { InputError } from '../base/checks.js';
import { isOutOfMemory } from '../formats/memory.js';
import { addCheck } from './commands/check.js';
import { addConnect } from './commands/connect.js';
import { addCorridor } from './commands/corridor.js';
import { addField } from './commands/field.js';
import { addJudge } from './commands/judge.js';
import { addMatrix } from './commands/matrix.js';
import { addPlay } from './commands/play.js';
import { addRoute } from './commands/route.js';
import { addScen } from './commands/scen.js';
import { addTradeOffs } from './commands/trade-offs.js';
import { EXIT, fail } from './console.js';
import { causeOf } from './files.js';
import { withFlags } from './flags.js';
import { PROGRAM_HELP } from './help.js';

const { version } = JSON.parse(readFileSync(new URL('../package.json', import.meta.url), 'utf8'));

const program = new Command('breachway')
  .description('Exact least-cost routes on grids where walls can be broken and doors opened at a price.')
  .version(version)
  .addHelpText('after', PROGRAM_HELP)
  .configureHelp({ subcommandTerm: (command) => command.name() })
  .configureOutput({
    outputError: (text) =>
      fail(
        text
          .replace(/^error: /, '')
          .trim()
          .replace(/\n/g, ' '),
        EXIT.badInput,
      ),
  })
  .exitOverride();
for (const add of [
  addRoute,
  addTradeOffs,
  addField,
  addCorridor,
  addConnect,
  addMatrix,
  addJudge,
  addCheck,
  addScen,
  addPlay,
])
  add(program);

process.stdout.on('error', (error: NodeJS.ErrnoException) => {
  // A reader such as `head` may leave once it has what it wants.
  if (error.code !== 'EPIPE') fail(`standard output: ${causeOf(error)}`, EXIT.badInput);
  process.exit();
});
// With standard error closed there is nobody to tell, and the exit code still holds.
process.stderr.on('error', () => {});
// A limit on file size then fails the write, which is reported, instead of ending the process unexplained.
process.on('SIGXFSZ', () => {});

try {
  await program.parseAsync();
} catch (error) {
  if (error instanceof CommanderError) process.exitCode = error.exitCode === 0 ? 0 : EXIT.badInput;
  else if (error instanceof InputError) fail(withFlags(error.message), EXIT.badInput);
  else if (isOutOfMemory(error)) {
    fail('there is not enough memory for this map', EXIT.badInput);
  } else {
    console.error(error);
    process.exitCode = EXIT.bug;
  }
}
