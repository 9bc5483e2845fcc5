/** Tells how much of the work is done, from 0 to 1, and a few words on it: by default, that it is searching. */
export type Report = (share: number, status?: string) => void;

type Work<T> = (report: Report) => T | Promise<T>;

/** Work that ends sooner than this many milliseconds shows no bar. Lines of progress are this far apart. */
const PATIENCE = 400;

/** The time left is told once the share has grown for this many milliseconds. */
const STEADY = 3000;

/** Runs `work`, and shows its progress on standard error: as lines if they are asked for, or as a bar on a terminal. */
export async function withProgress<T>(work: Work<T>): Promise<T> {
  if (process.env.BREACHWAY_PROGRESS === 'lines') return withLines(work);
  return process.stderr.isTTY ? withBar(work) : work(() => {});
}

function withLines<T>(work: Work<T>): T | Promise<T> {
  const timeLeft = estimator();
  let last = -Infinity;
  return work((share, status = 'searching') => {
    const now = performance.now();
    if (now - last < PATIENCE) return;
    last = now;
    process.stderr.write(`progress: ${Math.floor(100 * share) || 0}% ${status}${timeLeft(share, now)}\n`);
  });
}

async function withBar<T>(work: Work<T>): Promise<T> {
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
  const timeLeft = estimator();
  const start = performance.now();
  let waiting: NodeJS.Timeout | undefined;
  try {
    return await work((share, words = 'searching') => {
      const now = performance.now();
      const status = words + timeLeft(share, now);
      if (bar.isActive) return bar.update(share, { status });
      const show = (): void => bar.start(1, share, { status });
      const left = PATIENCE - (now - start);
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

/**
 * Words such as `, about 3 min left`, from the mean pace so far, or none while that is unknown. A share that falls starts
 * another stage. The bar's own estimate is from its last few updates, which here may be microseconds apart.
 */
export function estimator(): (share: number, now: number) => string {
  let first = { share: 0, now: 0 };
  let latest = Infinity;
  return (share, now) => {
    if (share < latest) first = { share, now };
    latest = share;
    const elapsed = now - first.now;
    if (elapsed < STEADY || !(share > first.share && share < 1)) return '';
    const seconds = ((elapsed / 1000) * (1 - share)) / (share - first.share);
    return `, about ${spanOf(seconds)} left`;
  };
}

function spanOf(seconds: number): string {
  if (seconds < 90) return `${Math.ceil(seconds)} s`;
  const minutes = seconds / 60;
  return minutes < 90 ? `${Math.round(minutes)} min` : `${(minutes / 60).toFixed(1)} h`;
}
