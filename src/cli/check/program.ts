import { type ChildProcess, spawn } from 'node:child_process';
import { randomUUID } from 'node:crypto';
import { once } from 'node:events';
import { closeSync, openSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { InputError } from '../../base/checks.js';
import type { Run, Solution } from '../../contest/check/tester.js';
import { causeOf, inFile, isFile } from '../files.js';

/** The most bytes that a program may print. Of its standard error, about this many of the last are kept. */
export const MOST_OUTPUT: number = 2 ** 20;

/** How many milliseconds to wait for the last of the output, once a program has ended. */
const LINGER = 250;

const SIGNALS = ['SIGINT', 'SIGTERM', 'SIGHUP', 'SIGQUIT'] as const;

/** A program leads a process group, so that what it starts ends with it. Windows has none. */
const GROUPS = process.platform !== 'win32';

/** A user's program, run with no shell and one input at a time. Call `close` at the end. */
export class Program implements Solution {
  #child: ChildProcess | undefined;

  /** The terminal's Ctrl-C does not reach another group. So we end the program, and then take the signal ourselves. */
  readonly #onSignal = (signal: NodeJS.Signals): void => {
    this.close();
    process.kill(process.pid, signal);
  };

  constructor(readonly command: readonly string[]) {
    for (const signal of SIGNALS) process.on(signal, this.#onSignal);
  }

  close(): void {
    this.#kill();
    for (const signal of SIGNALS) process.off(signal, this.#onSignal);
  }

  async run(input: string, timeLimit: number): Promise<Run> {
    const child = await this.#start(input);
    const start = performance.now();
    const run: Run = { status: 0, output: '', errors: '', seconds: 0 };
    const stop = (reason: Run['stopped']): void => {
      run.stopped ??= reason;
      this.#kill();
    };
    child.stdout?.setEncoding('utf8').on('data', (text: string) => {
      if (run.output.length <= MOST_OUTPUT) run.output += text;
      if (run.output.length > MOST_OUTPUT) stop('flood');
    });
    child.stderr?.setEncoding('utf8').on('data', (text: string) => {
      run.errors += text;
      if (run.errors.length > 2 * MOST_OUTPUT) run.errors = run.errors.slice(-MOST_OUTPUT);
    });
    const closed = once(child, 'close');
    const limit = setTimeout(stop, 1000 * timeLimit, 'time-out');
    const [code, signal] = await once(child, 'exit');
    clearTimeout(limit);
    run.status = code ?? signal;
    run.seconds = (performance.now() - start) / 1000;
    this.#kill();
    // A process that has left the group may hold the pipes open for ever. They are read once more before they close.
    const lingering = setTimeout(setImmediate, LINGER, () => {
      for (const stream of child.stdio) stream?.destroy();
    });
    await closed;
    clearTimeout(lingering);
    return run;
  }

  async #start(input: string): Promise<ChildProcess> {
    const [name, ...words] = this.command;
    const file = await inFile(tmpdir(), () => namelessFile(input));
    try {
      this.#child = spawn(name, words, { stdio: [file, 'pipe', 'pipe'], detached: GROUPS });
      await once(this.#child, 'spawn');
      return this.#child;
    } catch (error) {
      throw new InputError(`cannot run "${name}": ${causeOf(error)}${adviceOn(name)}`);
    } finally {
      closeSync(file);
    }
  }

  #kill(): void {
    const pid = this.#child?.pid;
    this.#child = undefined;
    try {
      if (pid !== undefined) process.kill(GROUPS ? -pid : pid, 'SIGKILL');
    } catch {
      // All of it has ended already.
    }
  }
}

/** An open file that holds `text`. Node's pipes are sockets, which a program cannot open as /dev/stdin, as many do. */
function namelessFile(text: string): number {
  const path = join(tmpdir(), `breachway-${randomUUID()}`);
  try {
    writeFileSync(path, text, { flag: 'wx', mode: 0o600 });
    // Opened anew, it is read from its start in every runtime.
    return openSync(path, 'r');
  } finally {
    rmSync(path, { force: true });
  }
}

function adviceOn(name: string): string {
  if (!isFile(name) && /\s/.test(name)) return '; there is no shell, so give the command without quotes';
  if (/\.(c|cc|cpp|cxx|rs|go|java|kt|cs)$/.test(name))
    return '; compile it, and name the program that you get';
  if (/\.(py|[cm]?js|rb)$/.test(name)) return '; name its interpreter first, as in -- python3 sol.py';
  return isFile(name) && !/[\\/]/.test(name) ? `; for the file in this folder, write ./${name}` : '';
}
