/** Tells how much of the work is done, from 0 to 1, and a few words on it: by default, that it is searching. */
export type Report = (share: number, status?: string) => void;

/** Work that ends sooner than this many milliseconds shows no bar. */
const PATIENCE = 400;

/** Runs `work` with a progress bar on standard error, if that is a terminal, and clears it after. */
export async function withProgress<T>(work: (report: Report) => T | Promise<T>): Promise<T> {
  if (!process.stderr.isTTY) return work(() => {});
  const { SingleBar, Presets } = (await import('cli-progress')).default;
  // Ctrl-C must stop a busy search at once, so there is no handler, and no terminal mode left to restore.
  const options = {
    format: '{bar} {status}',
    barsize: 20,
    clearOnComplete: true,
    linewrap: true,
    gracefulExit: false,
  };
  const bar = new SingleBar(options, Presets.shades_classic);
  const start = performance.now();
  let waiting: NodeJS.Timeout | undefined;
  try {
    return await work((share, status = 'searching') => {
      if (bar.isActive) return bar.update(share, { status });
      const show = (): void => bar.start(1, share, { status });
      const left = PATIENCE - (performance.now() - start);
      clearTimeout(waiting);
      // Work that waits for another program may not report again for a long time.
      if (left > 0) waiting = setTimeout(show, left);
      else show();
    });
  } finally {
    clearTimeout(waiting);
    bar.stop();
  }
}
