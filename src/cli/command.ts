// The whole command, with every option.
import { readFileSync } from 'node:fs';
import { CommanderError } from 'commander';
import { EXIT } from './console.js';
import { createProgram } from './program.js';
import { run } from './run.js';

const { version } = JSON.parse(readFileSync(new URL('../package.json', import.meta.url), 'utf8'));

await run(async () => {
  try {
    await createProgram(version).parseAsync();
  } catch (error) {
    if (!(error instanceof CommanderError)) throw error;
    process.exitCode = error.exitCode === 0 ? 0 : EXIT.badInput;
  }
});
