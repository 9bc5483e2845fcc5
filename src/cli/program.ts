import { Command } from 'commander';
import { refuseRepeats } from './arguments.js';
import { addAlternatives } from './commands/alternatives.js';
import { addCheck } from './commands/check.js';
import { addConnect } from './commands/connect.js';
import { addCorridor } from './commands/corridor.js';
import { addField } from './commands/field.js';
import { addJudge } from './commands/judge.js';
import { addMatrix } from './commands/matrix.js';
import { addPlay } from './commands/play.js';
import { addQgisPlugin } from './commands/qgis-plugin.js';
import { addRoute } from './commands/route.js';
import { addScen } from './commands/scen.js';
import { addSeal } from './commands/seal.js';
import { addSurface } from './commands/surface.js';
import { addTradeOffs } from './commands/trade-offs.js';
import { EXIT, fail } from './console.js';
import { groupOptions } from './groups.js';
import { PROGRAM_HELP } from './help.js';

/** The commands, under their headings in the help. */
const COMMANDS = {
  'Questions about a map:': [
    addRoute,
    addAlternatives,
    addTradeOffs,
    addField,
    addCorridor,
    addConnect,
    addMatrix,
    addSeal,
    addSurface,
  ],
  'Contests and benchmarks:': [addJudge, addCheck, addScen],
  'Other commands:': [addPlay, addQgisPlugin],
};

/** The definition of every command. */
export function createProgram(version: string): Command {
  const program = new Command('breachway')
    .description('Exact least-cost routes on grids where walls can be broken and doors opened at a price.')
    .version(version, '-V, --version', 'print the version')
    .helpOption('-h, --help', 'show this help')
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
  for (const [heading, commands] of Object.entries(COMMANDS)) {
    program.commandsGroup(heading);
    for (const add of commands) add(program);
  }
  program.helpCommand('help [command]', "show a command's options and examples");
  for (const command of program.commands) {
    refuseRepeats(command);
    groupOptions(command);
  }
  return program;
}
