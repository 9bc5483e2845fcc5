import type { Command } from 'commander';
import { shared } from '../arguments.js';
import { examples } from '../help.js';
import type { Options } from '../scenarios.js';

export function addScen(program: Command): void {
  program
    .command('scen')
    .description('run a Moving AI scenario file and check its lengths')
    .argument('<file>', 'a .scen file, or - for standard input')
    .option('--map <file>', 'the .map file (default: the one that the scenarios name)')
    .addOption(shared.engine())
    .addOption(shared.json())
    .addHelpText('after', '\nExits with 1 if a route is longer or shorter than the published length.')
    .addHelpText('after', examples(['Check and time every scenario', 'scen examples/keep.map.scen']))
    .action(async (file: string, options: Options) => (await import('../scenarios.js')).scen(file, options));
}
