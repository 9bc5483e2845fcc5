import { InputError } from '../base/checks.js';
import { isOutOfMemory } from '../formats/memory.js';
import { EXIT, fail } from './console.js';
import { causeOf } from './files.js';
import { withFlags } from './flags.js';

/** Runs a command as the process's whole work, and turns whatever goes wrong into a message and an exit code. */
export async function run(command: () => Promise<unknown>): Promise<void> {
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
    await command();
  } catch (error) {
    if (error instanceof InputError) fail(withFlags(error.wording), EXIT.badInput);
    else if (isOutOfMemory(error)) fail('there is not enough memory for this map', EXIT.badInput);
    else {
      console.error(error);
      process.exitCode = EXIT.bug;
    }
  }
}
