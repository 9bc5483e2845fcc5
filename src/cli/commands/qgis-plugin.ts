import type { Command } from 'commander';
import { examples } from '../help.js';

const HELP = `
In QGIS, choose Plugins > Manage and Install Plugins > Install from ZIP. The
Processing Toolbox then has an algorithm for each command that takes a raster.
The plugin runs this installation, so write it again after moving or updating
Breachway or Node.`;

export function addQgisPlugin(program: Command): void {
  program
    .command('qgis-plugin')
    .description('write a plugin that puts the raster commands in QGIS')
    .argument('<file>', 'the .zip to write')
    .addHelpText('after', `${HELP}\n${examples(['Write the plugin', 'qgis-plugin breachway.zip'])}`)
    // The build puts this module in command.js, and the plugin's own files beside that.
    .action(async (file: string) =>
      (await import('../qgis/archive.js')).writePlugin(file, program, new URL('.', import.meta.url)),
    );
}
